package fiji.plugin.facerec.imagej.bridge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.scijava.command.Command;

/** What a command was given for the options of other commands, its receivers. */
public final class Forwarded {
  private final Supplier<List<? extends Command>> receivers;
  private final BiPredicate<Command, String> takes;

  /** Macro text by key, since each receiver reads it in its own way. Defaults are left out. */
  final Map<String, String> given = new LinkedHashMap<>();

  /**
   * @param receivers makes a new command of each kind, with the values that count as defaults
   * @param takes whether a receiver gets the option with this key, if it has one
   */
  public Forwarded(
      Supplier<List<? extends Command>> receivers, BiPredicate<Command, String> takes) {
    this.receivers = receivers;
    this.takes = takes;
  }

  /** Sets the options that the receiver takes. A value that does not suit it is an error. */
  public void applyTo(Command receiver) {
    given.forEach(
        (key, text) -> find(receiver, key).ifPresent(option -> option.set(receiver, text)));
  }

  /** One for each key that any receiver takes. */
  List<Option> options() {
    List<? extends Command> all = receivers.get();
    Map<String, Map<Command, Option>> byKey = new LinkedHashMap<>();
    for (Command receiver : all) {
      for (Option option : Options.of(receiver.getClass()).all()) {
        if (takes.test(receiver, option.key())) {
          byKey.computeIfAbsent(option.key(), key -> new LinkedHashMap<>()).put(receiver, option);
        }
      }
    }
    return byKey.values().stream()
        .map(owners -> ForwardedOption.of(owners, all.size()))
        .collect(Collectors.toList());
  }

  private Optional<Option> find(Command receiver, String key) {
    return Options.of(receiver.getClass()).find(key).filter(option -> takes.test(receiver, key));
  }
}

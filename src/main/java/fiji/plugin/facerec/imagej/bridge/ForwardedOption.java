package fiji.plugin.facerec.imagej.bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.scijava.command.Command;

/** An option of other commands, as a command that {@link Forwards} shows it. Its value is text. */
final class ForwardedOption extends Option {
  /** The default where the receivers' own defaults differ. */
  private static final String AUTO = "auto";

  private final Option widest;
  private final Options owner;
  private final String defaultText;
  private final boolean defaultsDiffer;
  private final String takenBy;

  private ForwardedOption(Option widest, Options owner, Set<String> defaults, String takenBy) {
    super(widest);
    this.widest = widest;
    this.owner = owner;
    this.defaultsDiffer = defaults.size() > 1;
    this.defaultText = defaultsDiffer ? AUTO : defaults.iterator().next();
    this.takenBy = takenBy;
  }

  /** {@code owners} are those of all the {@code receivers} that have the option. */
  static Option of(Map<Command, Option> owners, int receivers) {
    Map.Entry<Command, Option> widest =
        Collections.max(
            owners.entrySet(), Comparator.comparingInt(owner -> owner.getValue().choices().size()));
    Set<String> defaults = new HashSet<>();
    StringJoiner labels = new StringJoiner(", ", " For ", ".");
    owners.forEach(
        (command, option) -> {
          defaults.add(option.text(command));
          labels.add(Options.of(command.getClass()).label());
        });
    return new ForwardedOption(
        widest.getValue(),
        Options.of(widest.getKey().getClass()),
        defaults,
        2 * owners.size() > receivers ? "" : labels.toString());
  }

  @Override
  public String description() {
    return super.description() + (defaultsDiffer ? " auto is each method's own." : "") + takenBy;
  }

  @Override
  public String defaultText() {
    return defaultText;
  }

  @Override
  public List<String> choices() {
    List<String> choices = new ArrayList<>(widest.choices());
    if (defaultsDiffer && !choices.isEmpty()) {
      choices.add(0, AUTO);
    }
    return choices;
  }

  /** A value that even the receiver with the most choices refuses is an error at once. */
  @Override
  public void set(Command command, @Nullable String text) {
    if (defaultsDiffer && text != null && text.trim().equalsIgnoreCase(AUTO)) {
      assign(command, AUTO);
      return;
    }
    Command trial = owner.newCommand();
    widest.set(trial, text);
    assign(command, widest.text(trial));
  }

  @Override
  public Object value(Command command) {
    return given(command).getOrDefault(key(), defaultText);
  }

  @Override
  public void assign(Command command, @Nullable Object value) {
    String text = Values.format(value);
    if (text.equals(defaultText)) {
      given(command).remove(key());
    } else {
      given(command).put(key(), text);
    }
  }

  private static Map<String, String> given(Command command) {
    return ((Forwards) command).forwarded().given;
  }
}

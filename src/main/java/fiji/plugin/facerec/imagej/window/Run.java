package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One entry of the result window: an answer, its notes, and the items of each tab. */
public final class Run {
  final String name;
  final Headline headline;
  List<String> notes;
  double heldBytes;
  private final String prefix;
  private final Map<Tab, List<Item>> items = new EnumMap<>(Tab.class);
  private final Map<Tab, Function<Work, List<Item>>> offered = new EnumMap<>(Tab.class);

  /** Null if it was put together from other runs. */
  @Nullable Job job;

  String macroLine = "";

  private List<String> changes = Collections.emptyList();

  /** Its place in the order of all runs, from 1. */
  int number;

  /** The items' titles start with {@code prefix}. */
  public Run(String name, Headline headline, List<String> notes, String prefix, double heldBytes) {
    this.name = name;
    this.headline = headline;
    this.notes = notes;
    this.prefix = prefix;
    this.heldBytes = heldBytes;
  }

  /** Lets the user copy the job's macro line, and run it again. */
  public Run from(Job source) {
    job = source;
    macroLine = source.macroLine();
    changes = source.changes();
    return this;
  }

  /** Its changed settings, less those that all of the command's runs share. */
  List<String> differencesFrom(List<Run> runs) {
    return changes.stream()
        .filter(
            change ->
                runs.stream()
                    .anyMatch(other -> other.name.equals(name) && !other.changes.contains(change)))
        .collect(Collectors.toList());
  }

  public void add(Item item) {
    items.computeIfAbsent(item.tab(), tab -> new ArrayList<>()).add(item);
  }

  /** {@code later} is called once, on a thread of its own, when the tab is first opened. */
  public void offer(Tab tab, Function<Work, List<Item>> later) {
    items.putIfAbsent(tab, new ArrayList<>());
    offered.put(tab, later);
  }

  /** Lets go of everything but the answer and the score. */
  void release() {
    if (heldBytes > 0) {
      heldBytes = 0;
      items.clear();
      offered.clear();
      job = null;
      notes =
          Collections.singletonList(
              "Its pictures made way for later runs, to save memory. This line repeats it: "
                  + macroLine);
    }
  }

  List<Tab> tabs() {
    return new ArrayList<>(items.keySet());
  }

  List<Item> items(Tab tab) {
    return items.getOrDefault(tab, Collections.emptyList());
  }

  /** What is still to be worked out for a tab. */
  Optional<Function<Work, List<Item>>> pending(Tab tab) {
    return Optional.ofNullable(offered.get(tab));
  }

  void deliver(Tab tab, List<Item> late) {
    if (offered.remove(tab) != null) {
      late.forEach(this::add);
    }
  }

  /** The item's title, less what all titles share. */
  String label(Item item) {
    String title = item.title();
    String rest = title.startsWith(prefix) ? title.substring(prefix.length()) : title;
    return rest.isEmpty() ? title : Character.toUpperCase(rest.charAt(0)) + rest.substring(1);
  }
}

package fiji.plugin.facerec.docs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.jobs.ExperimentJob;
import fiji.plugin.facerec.jobs.RunMethod;
import fiji.plugin.facerec.options.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes the option tables of docs/commands.md from the commands' declarations. What most commands
 * or most methods share stands once, and later tables have the rest.
 */
final class OptionTables {
  /** The markers are link definitions, since the manual's window would show an HTML comment. */
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?ms)^(\\[//\\]: # \\(options of ([^\\n]+)\\)\\n).*?^(\\[//\\]: # \\(end\\))$");

  private final List<Job> methods;
  private final Map<String, String> tables = new LinkedHashMap<>();

  OptionTables(List<Job> commands) {
    methods = commands.stream().filter(job -> job instanceof RunMethod).collect(toList());
    Map<String, Option> ofCommands =
        shared(commands.stream().filter(job -> !(job instanceof ExperimentJob)).collect(toList()));
    Map<String, Option> ofMethods = shared(methods);

    tables.put("all commands", table(ofCommands.values().stream().map(OptionRow::of)));
    tables.put(
        "all methods",
        table(
            ofMethods.values().stream()
                .filter(option -> !ofCommands.containsKey(option.key()))
                .map(
                    option ->
                        defaultVaries(option)
                            ? OptionRow.withoutDefault(option)
                            : OptionRow.of(option))));
    tables.put("some methods", ofSomeMethods(ofMethods) + lackedBy(methods, ofMethods));
    for (Job job : commands) {
      if (!methods.contains(job)) {
        tables.put(
            job.label(), ofCommand(job, job instanceof ExperimentJob ? ofMethods : ofCommands));
      }
    }
  }

  /** The page with a fresh table between each pair of markers. Every table must have one pair. */
  String fill(String page) {
    Map<String, String> unused = new LinkedHashMap<>(tables);
    StringBuffer filled = new StringBuffer();
    Matcher block = BLOCK.matcher(page);
    while (block.find()) {
      String table = unused.remove(block.group(2));
      if (table == null) {
        throw new AssertionError("Unknown or repeated marker: " + block.group(1));
      }
      block.appendReplacement(filled, "$1\n" + Matcher.quoteReplacement(table) + "$3");
    }
    if (!unused.isEmpty()) {
      throw new AssertionError(
          "Add the lines '[//]: # (options of NAME)' and '[//]: # (end)' for " + unused.keySet());
    }
    return block.appendTail(filled).toString();
  }

  /** The options that more than half of the jobs have, by key, each in its commonest form. */
  private static Map<String, Option> shared(List<Job> jobs) {
    Map<String, Option> shared = new LinkedHashMap<>();
    options(jobs)
        .collect(groupingBy(Option::key, LinkedHashMap::new, toList()))
        .forEach(
            (key, forms) -> {
              if (2 * forms.size() > jobs.size()) {
                List<String> rows = forms.stream().map(OptionRow::of).collect(toList());
                Comparator<Option> byUse =
                    Comparator.comparingInt(
                        form -> Collections.frequency(rows, OptionRow.of(form)));
                shared.put(key, Collections.max(forms, byUse));
              }
            });
    return shared;
  }

  /** One row for each form of an option, which names the methods that have it in that form. */
  private String ofSomeMethods(Map<String, Option> above) {
    Map<String, List<String>> takers = new TreeMap<>();
    for (Job method : methods) {
      ownRows(method.options().all().stream(), above)
          .forEach(
              row -> takers.computeIfAbsent(row, key -> new ArrayList<>()).add(method.label()));
    }
    return table(
        takers.entrySet().stream()
            .map(
                row ->
                    OptionRow.withNote(
                        row.getKey(), "**" + String.join(", ", row.getValue()) + "**")));
  }

  /** Compare Methods takes every method's options, so it lists only those with another default. */
  private String ofCommand(Job job, Map<String, Option> above) {
    Stream<Option> own =
        job.options().all().stream()
            .filter(option -> !(job instanceof ExperimentJob && hasAMethodsDefault(option)));
    return table(ownRows(own, above)) + lackedBy(Collections.singletonList(job), above);
  }

  /** Leaves out what the table of {@code above} has said. */
  private Stream<String> ownRows(Stream<Option> options, Map<String, Option> above) {
    return options.flatMap(
        option -> {
          Option shared = above.get(option.key());
          if (shared == null || !shared.description().equals(option.description())) {
            return Stream.of(OptionRow.of(option));
          }
          return OptionRow.of(shared).equals(OptionRow.of(option)) && !defaultVaries(option)
              ? Stream.empty()
              : Stream.of(OptionRow.withoutMeaning(option));
        });
  }

  private static String lackedBy(List<Job> jobs, Map<String, Option> above) {
    StringBuilder sentences = new StringBuilder();
    for (Job job : jobs) {
      String keys =
          above.keySet().stream()
              .filter(key -> !job.options().find(key).isPresent())
              .map(OptionRow::code)
              .collect(joining(" or "));
      if (!keys.isEmpty()) {
        sentences.append(job.label()).append(" has no ").append(keys).append(".\n");
      }
    }
    return sentences.length() == 0 ? "" : sentences + "\n";
  }

  private boolean hasAMethodsDefault(Option option) {
    return inMethods(option).anyMatch(own -> own.defaultText().equals(option.defaultText()));
  }

  private boolean defaultVaries(Option option) {
    return inMethods(option).map(Option::defaultText).distinct().count() > 1;
  }

  private Stream<Option> inMethods(Option option) {
    return options(methods).filter(other -> other.key().equals(option.key()));
  }

  private static Stream<Option> options(List<Job> jobs) {
    return jobs.stream().flatMap(job -> job.options().all().stream());
  }

  private static String table(Stream<String> rows) {
    String body = rows.collect(joining());
    return body.isEmpty() ? "" : OptionRow.HEADER + body + "\n";
  }
}

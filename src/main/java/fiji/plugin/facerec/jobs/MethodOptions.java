package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.imagej.bridge.OptionStore;
import fiji.plugin.facerec.match.Classifier;
import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.options.Values;
import fiji.plugin.facerec.subspace.Installed;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Recipe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options of one or more methods and of all classifiers, as a command takes them. Each value is
 * kept as text, and goes to the recipes that have that option.
 */
final class MethodOptions implements OptionStore {
  /** The default where the methods' own defaults differ. */
  private static final String AUTO = "auto";

  private final List<Option> options = new ArrayList<>();

  /** Only the values that differ from the default. */
  private final Map<String, String> given = new LinkedHashMap<>();

  MethodOptions(List<Method> methods) {
    Map<String, List<Option>> byKey = new LinkedHashMap<>();
    Map<String, List<String>> takers = new HashMap<>();
    for (Method method : methods) {
      for (Option option : Recipe.of(method).options()) {
        byKey.computeIfAbsent(option.key(), key -> new ArrayList<>()).add(option);
        takers.computeIfAbsent(option.key(), key -> new ArrayList<>()).add(method.name());
      }
    }
    for (Classifier classifier : Installed.CLASSIFIERS.all()) {
      for (Option option : Option.allOf(classifier.getClass())) {
        byKey.putIfAbsent(
            option.key(), Collections.singletonList(option.orInGroup(Style.MATCHING)));
      }
    }
    byKey.forEach(
        (key, all) -> {
          List<String> names = takers.getOrDefault(key, Collections.emptyList());
          boolean few = !names.isEmpty() && 2 * names.size() <= methods.size();
          Option option = merged(all, few ? " For " + String.join(", ", names) + "." : "");
          // In a list of methods, each can bring its own options.
          options.add(few && names.size() == 1 ? option.withStyle(Style.RARE) : option);
        });
  }

  /** One option that offers every method's choices. */
  private static Option merged(List<Option> all, String takenBy) {
    Option widest =
        Collections.max(all, Comparator.comparingInt(option -> option.choices().size()));
    boolean differ = all.stream().map(Option::defaultText).distinct().count() > 1;
    List<String> choices =
        Stream.concat(Stream.of(widest), all.stream())
            .flatMap(option -> option.choices().stream())
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    if (differ && !choices.isEmpty()) {
      choices.add(0, AUTO);
    }
    return widest
        .withDefault(differ ? AUTO : widest.defaultText(), choices)
        .withDescription(
            widest.description() + (differ ? " auto is each method's own." : "") + takenBy);
  }

  @Override
  public List<Option> options() {
    return Collections.unmodifiableList(options);
  }

  @Override
  public String text(Option option) {
    return given.getOrDefault(option.key(), option.defaultText());
  }

  /** A value that suits no method is an error at once. */
  @Override
  public void set(Option option, @Nullable String text) {
    boolean isDefault = text != null && text.trim().equalsIgnoreCase(option.defaultText());
    String value = isDefault ? option.defaultText() : Values.format(option.parse(text));
    if (value.equals(option.defaultText())) {
      given.remove(option.key());
    } else {
      given.put(option.key(), value);
    }
  }

  /**
   * The method with the values that it takes, and its {@code own} in their place. One that does not
   * suit it is an error.
   */
  Recipe recipe(Method method, Map<String, String> own) {
    Map<String, String> texts = new LinkedHashMap<>(given);
    texts.putAll(own);
    Recipe recipe = Recipe.of(method);
    // The classifier decides which other options there are.
    if (texts.containsKey("classifier")) {
      recipe = recipe.with("classifier", texts.get("classifier"));
    }
    for (Map.Entry<String, String> value : texts.entrySet()) {
      if (recipe.has(value.getKey()) || own.containsKey(value.getKey())) {
        recipe = recipe.with(value.getKey(), value.getValue());
      }
    }
    return recipe;
  }
}

package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.match.Classifier;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.match.NearestNeighbour;
import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.OptionText;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.options.Values;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides how faces are named: the preparation, the method and the classifier, with
 * all their options. It is the one value behind macro text, dialogs, comparisons and model files,
 * and {@link #toString} gives it as a macro would. Immutable.
 *
 * <pre>{@code
 * Recipe recipe = Recipe.of(new TwoDPca()).with(Components.of(8)).with("lighting", "center");
 * Projector fitted = recipe.fit(faces, Work.onAllCores());
 * }</pre>
 */
public final class Recipe {
  private final Method method;
  private final Classifier classifier;
  private final CommonOptions common;
  private final Lazy<List<Option>> options = new Lazy<>(this::listOptions);

  private Recipe(Method method, Classifier classifier, CommonOptions common) {
    this.method = method;
    this.classifier = classifier;
    this.common = common;
  }

  /**
   * The method with automatic counts, no preparation, and the nearest neighbour by its default
   * distance.
   */
  public static Recipe of(Method method) {
    CommonOptions common = new CommonOptions();
    common.distance = method.distances().get(0);
    return new Recipe(method, new NearestNeighbour(), common);
  }

  /** The same for the installed method with this name or key, such as "Kernel PCA". */
  public static Recipe of(String method) {
    return of(
        Installed.METHODS
            .find(method)
            .orElseThrow(
                () ->
                    new BadOptionException(
                        "No method '"
                            + method
                            + "' is installed. These are: "
                            + Installed.METHODS.all().stream()
                                .map(Method::name)
                                .collect(Collectors.joining(", "))
                            + ".")));
  }

  /** Counts for a side that the method does not have are ignored. */
  public Recipe with(Components counts) {
    CommonOptions changed = common.copy();
    changed.components = method.sides() < 1 || counts.d() == 0 ? Count.AUTO : Count.of(counts.d());
    changed.components2 =
        method.sides() < 2 || counts.d2() == 0 ? Count.AUTO : Count.of(counts.d2());
    changed.energy = counts.energy();
    changed.lenient = counts.lenient();
    return new Recipe(method, classifier, changed);
  }

  /** The same, but a count that the data cannot supply is lowered rather than refused. */
  public Recipe orFewer() {
    return with(components().orFewer());
  }

  public Recipe with(Classifier other) {
    CommonOptions changed = common.copy();
    changed.classifier = other.key();
    return new Recipe(method, other, changed);
  }

  /**
   * With one option changed, by its key in a macro. Set {@code classifier} before its own options.
   *
   * @param value as a macro would give it, or a number, boolean or enum constant
   * @throws BadOptionException if there is no such option, or the value does not suit it
   */
  public Recipe with(String key, Object value) {
    Option option = option(key);
    Object parsed = option.parse(Values.format(value));
    if (key.equals("classifier")) {
      return classifier.key().equals(parsed)
          ? this
          : with(Installed.CLASSIFIERS.find(String.valueOf(parsed)).get());
    }
    Recipe changed =
        new Recipe(
            option.belongsTo(method) ? Option.copyOf(method) : method,
            option.belongsTo(classifier) ? Option.copyOf(classifier) : classifier,
            common.copy());
    option.assign(changed.owner(option), parsed);
    return changed;
  }

  /** The recipe of a separate run with just these counts, as for a point of a curve. */
  public Recipe at(Components point) {
    return new Recipe(method.forFewer(point), classifier, common).with(point);
  }

  /** Whether there is an option with this key. */
  public boolean has(String key) {
    return options().stream().anyMatch(option -> option.key().equals(key));
  }

  /** Whether there is an option with this key, and it has any effect given the others. */
  public boolean applies(String key) {
    return has(key)
        && method.applies(key)
        && (!key.equals("distance") || classifier.usesDistance());
  }

  /** An option's value, as a macro would give it. */
  public String get(String key) {
    Option option = option(key);
    return Values.format(option.value(owner(option)));
  }

  /** All options, in the order of the dialog. */
  @Internal
  public List<Option> options() {
    return options.get();
  }

  public Method method() {
    return method;
  }

  public Classifier classifier() {
    return classifier;
  }

  public Components components() {
    return new Components(
        common.components.orElse(0), common.components2.orElse(0), common.energy, common.lenient);
  }

  public Distance distance() {
    return common.distance;
  }

  public Lighting lighting() {
    return common.lighting;
  }

  double dct() {
    return common.dct;
  }

  /** Fits on every image of {@code faces}. */
  public Projector fit(FaceSet faces, Work work) {
    return new Pipeline(this, faces, 1, work).learnFromAll();
  }

  private List<Option> listOptions() {
    Stream<Option> own =
        Stream.concat(
            Option.allOf(method.getClass()).stream().map(option -> option.orInGroup(Style.METHOD)),
            Option.allOf(classifier.getClass()).stream()
                .map(option -> option.orInGroup(Style.MATCHING)));
    List<Option> all =
        Stream.concat(CommonOptions.of(method), own)
            .sorted(Style.ORDER)
            .collect(Collectors.toList());
    return Collections.unmodifiableList(all);
  }

  private Option option(String key) {
    return options().stream()
        .filter(option -> option.key().equals(key))
        .findFirst()
        .orElseThrow(
            () ->
                new BadOptionException(
                    method.name()
                        + " has no option '"
                        + key
                        + "'. Its options are: "
                        + options().stream().map(Option::key).collect(Collectors.joining(", "))
                        + "."));
  }

  private Object owner(Option option) {
    return option.belongsTo(method) ? method : option.belongsTo(classifier) ? classifier : common;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Recipe
        && method.key().equals(((Recipe) other).method.key())
        && common.lenient == ((Recipe) other).common.lenient
        && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return Objects.hash(method.key(), toString());
  }

  /** Every option that has a value. */
  @Override
  public String toString() {
    return OptionText.of(options().stream(), option -> get(option.key()));
  }
}

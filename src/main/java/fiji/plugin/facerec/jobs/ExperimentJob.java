package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.evaluate.DetailsCollector;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Outcome;
import fiji.plugin.facerec.evaluate.Sweep;
import fiji.plugin.facerec.evaluate.Tuning;
import fiji.plugin.facerec.imagej.FeatureTable;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.ScoreRows;
import fiji.plugin.facerec.imagej.StackCopy;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.bridge.OptionStore;
import fiji.plugin.facerec.imagej.pictures.CurvePlots;
import fiji.plugin.facerec.imagej.pictures.DetailItems;
import fiji.plugin.facerec.imagej.pictures.FitPictures;
import fiji.plugin.facerec.imagej.pictures.Titles;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.OptionText;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.io.File;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Parameter;

/** A command that scores methods on the splits of a stack, and shows what they learnt. */
public abstract class ExperimentJob extends SplitJob {
  /** A row's options show these even at their defaults. */
  private static final List<String> ALWAYS_SHOWN =
      Arrays.asList("components", "split", "train", "repeats", "folds", "seed", "distance");

  @Parameter(
      label = "Tune",
      style = Style.EXPERIMENT + "," + Style.WIDE,
      description =
          "Options to choose in each split, on its training images alone, as in components=1-12;distance=sum,euclidean.")
  Tuning tune = Tuning.NONE;

  @Parameter(
      label = "Save report to",
      required = false,
      style = Style.OUTPUT + "," + Style.SAVE,
      description =
          "Writes one HTML page with the settings, tables, plot, bases and reconstructions. It shows a face from the stack.")
  @Nullable File report;

  @Parameter(
      label = "Replace files",
      persist = false,
      style = Style.OUTPUT + "," + Style.NO_DIALOG,
      description = "Lets a model or report take the place of a file of the same name.")
  private boolean replace;

  @Parameter(
      label = "Show pictures",
      style = Style.OUTPUT,
      description =
          "Shows the mean face, basis, eigen-projections, sub-images and reconstructions, and measures RMSE.")
  boolean images = true;

  @Parameter(
      label = "Accuracy curve",
      style = Style.OUTPUT,
      description =
          "Adds a row for each smaller number of components, and plots accuracy and the eigenvalues.")
  boolean curve = true;

  @Parameter(
      label = "Details",
      style = Style.OUTPUT,
      description =
          "Shows each probe's answer, the mistakes, the confusion matrix, rank and ROC curves, and for two-sided methods a heat map over both counts.")
  boolean details;

  @Parameter(
      label = "Feature table",
      style = Style.OUTPUT,
      description =
          "Shows a table of each slice's name, subject, role in the first split and features.")
  boolean features;

  @Parameter(
      label = "Slice to rebuild",
      persist = false,
      style = Style.OUTPUT,
      description =
          "The slice whose sub-images and step-by-step reconstruction are shown. auto is the first test image.")
  Count face = Count.AUTO;

  private final Lazy<MethodOptions> methodOptions =
      new Lazy<>(() -> new MethodOptions(offeredMethods()));

  /** The copies of the input and the test stack that the result window keeps. */
  private final Map<ImagePlus, ImagePlus> kept = new HashMap<>();

  /** The methods whose options the command takes. */
  protected abstract List<Method> offeredMethods();

  @Override
  protected final OptionStore moreOptions() {
    return methodOptions.get();
  }

  /** The method with the options that were given. */
  protected final Recipe recipe(Method method) {
    return methodOptions.get().recipe(method, Collections.emptyMap());
  }

  final Recipe recipe(MethodList.Entry entry) {
    return methodOptions.get().recipe(entry.method, entry.own);
  }

  /** Whether the option with this key is a method's or a classifier's, and not the job's own. */
  final boolean ofRecipe(String key) {
    return options().find(key).filter(option -> !option.belongsTo(this)).isPresent();
  }

  /** The tuning that the options ask of this recipe. */
  protected Tuning tuning(Recipe recipe) {
    return tune;
  }

  @Override
  public boolean applies(String key) {
    return !tune.keys().contains(key)
        && !(key.equals("curve") && !tune.keys().isEmpty())
        && super.applies(key);
  }

  /**
   * Runs one recipe, and adds the windows that the options ask for, and its rows to {@code rows}.
   */
  protected final Outcome runAndShow(
      String name, Recipe recipe, ImagePlus input, Table rows, Outputs outputs, Work work) {
    Experiment plain = experiment(input).with(tuning(recipe));
    int slices = Stacks.count(input);
    FitPictures.requireSlice(images ? face : Count.AUTO, slices);
    boolean curveNow = curve && !leavesCurveForLater(recipe, outputs);
    Experiment experiment =
        (images ? plain.withRmse() : plain).with(curveNow ? Sweep.CURVE : Sweep.NONE);
    DetailsCollector collector = details ? new DetailsCollector(plain, recipe, work) : null;
    Outcome outcome =
        experiment.run(recipe, work, collector == null ? (fit, index) -> {} : collector);

    Titles titles = titles(name, input);
    String prefix = titles.prefix;
    outputs.supersede(prefix);
    outputs.holds(4.0 * outcome.firstFit().count() * outcome.result().coefficients());
    Experiment shown = outputs.summarised() ? lasting(input, outputs) : plain;
    boolean tested = outcome.result().tested() > 0;
    if (images && recipe.method().sides() > 0) {
      new FitPictures(shown.faces(), slices, outcome.firstFit(), face).addTo(outputs, titles);
    }
    addCurveOrTuning(outcome, curveNow, outputs, titles);
    if (features) {
      outputs.table(
          prefix + "features", FeatureTable.of(experiment.faces().labels(), outcome.firstFit()));
    }
    if (details && hasGrid(outcome)) {
      CurvePlots.addHeatMap(outputs, titles, plain.with(Sweep.GRID).run(recipe, work));
    }
    outcome.notes().forEach(note -> outputs.log(prefix.trim() + ": " + note));
    Table.Row result =
        ScoreRows.add(
            rows,
            input.getTitle(),
            name,
            outcome,
            settings(recipe),
            point -> settings(recipe.at(point)));
    if (collector != null && tested) {
      new DetailItems(shown, collector.finish(outcome), slices, titles)
          .addTo(outputs, result, work);
    }
    return outcome;
  }

  /** Whether the result window works out the accuracy curve only when its tab is opened. */
  boolean leavesCurveForLater(Recipe recipe, Outputs outputs) {
    return false;
  }

  /** Whether there is an accuracy for each pair of counts. */
  private static boolean hasGrid(Outcome outcome) {
    return outcome.result().tested() > 0
        && outcome.candidates().isEmpty()
        && outcome.result().components().d2() > 0;
  }

  final Titles titles(String method, ImagePlus input) {
    return new Titles(Stacks.shortTitle(input) + " " + method + " ", method, source(input, ""));
  }

  /** The data and the split in words, leaving open the option with the key {@code swept}. */
  final String source(ImagePlus input, String swept) {
    return Stacks.shortTitle(input) + " · " + SplitWords.of(this, swept);
  }

  /** The experiment on copies of the stacks, for a window that outlives them. */
  final Experiment lasting(ImagePlus input, Outputs outputs) {
    Function<ImagePlus, ImagePlus> copy =
        stack -> {
          outputs.holds(StackCopy.bytes(stack));
          return StackCopy.of(stack);
        };
    ImagePlus given = test;
    try {
      test = given == null ? null : kept.computeIfAbsent(given, copy);
      return experiment(kept.computeIfAbsent(input, copy));
    } finally {
      test = given;
    }
  }

  private static void addCurveOrTuning(
      Outcome outcome, boolean curve, Outputs outputs, Titles titles) {
    if (!outcome.candidates().isEmpty()) {
      outputs.table(titles.prefix + "tuning", ScoreRows.candidates(outcome));
    } else if (curve && outcome.result().components().d() > 0) {
      CurvePlots.of(titles, outcome).forEach(outputs::add);
    }
  }

  /** The macro options with which the method's own command gives this recipe's scores. */
  protected final String settings(Recipe recipe) {
    Function<Option, String> text =
        option ->
            option.key().equals("tune")
                ? tuning(recipe).toString()
                : option.belongsTo(this) ? options().text(option) : recipe.get(option.key());
    Stream<Option> splitting =
        options().all().stream()
            .filter(option -> option.has(Style.EXPERIMENT) || option.key().equals("per_class"));
    Predicate<Option> matters =
        option ->
            option.belongsTo(this)
                ? super.applies(option.key())
                : !tuning(recipe).keys().contains(option.key())
                    && (!tune.keys().isEmpty() || recipe.applies(option.key()));
    return OptionText.of(
        Stream.concat(splitting, recipe.options().stream())
            .sorted(Style.ORDER)
            .filter(matters)
            .filter(
                option ->
                    ALWAYS_SHOWN.contains(option.key())
                        || !text.apply(option).equals(option.defaultText())),
        text);
  }

  protected final boolean mayReplace() {
    return replace;
  }

  /** Refuses, before any work is done, a file option that names something to be kept. */
  protected final void requireFree(String key, @Nullable File file) {
    if (file == null || !file.exists()) {
      return;
    }
    if (!file.isFile()) {
      throw new BadOptionException(
          key + "=" + file + " is a folder or device. Give a file's name.");
    }
    if (!replace) {
      throw new BadOptionException(
          key + "=" + file + " exists already. Give another name, or add replace=true.");
    }
  }
}

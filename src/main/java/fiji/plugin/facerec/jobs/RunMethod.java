package fiji.plugin.facerec.jobs;

import static java.util.Objects.requireNonNull;

import fiji.plugin.facerec.evaluate.Comparison;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Outcome;
import fiji.plugin.facerec.evaluate.SplitScore;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.pictures.AccuracyCharts;
import fiji.plugin.facerec.imagej.report.PrintTables;
import fiji.plugin.facerec.imagej.window.Headline;
import fiji.plugin.facerec.imagej.window.ScoredRun;
import fiji.plugin.facerec.options.Plugins;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.recognize.Calibration;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Pixels;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.io.File;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Parameter;

/** The job of any method: an experiment, its rows, and the pictures of its first split. */
public final class RunMethod extends ExperimentJob {
  @Parameter(
      label = "Save model to",
      required = false,
      style = Style.OUTPUT + "," + Style.SAVE,
      description =
          "Saves a model for Recognize Faces, refitted on every slice. It holds biometric data.")
  private @Nullable File model;

  @Parameter(
      label = "Model's false accepts",
      style = Style.OUTPUT,
      description =
          "The largest share of strangers that the saved model should take for someone it knows. A smaller share also turns more known faces away.")
  private double falseAccept = Calibration.DEFAULT_FALSE_ACCEPT;

  private final Method method;
  private @Nullable Outcome outcome;
  private int slices;

  /** Only for reading the defaults of the options, which are the same for every method. */
  public RunMethod() {
    this(new Pixels());
  }

  public RunMethod(Method method) {
    this.method = method;
  }

  @Override
  public String label() {
    return method.name();
  }

  @Override
  public String description() {
    return method.description();
  }

  @Override
  public String helpPage() {
    return Plugins.attribute(method.getClass(), HELP).orElse("methods.md");
  }

  @Override
  public List<String> mainOptions() {
    return Stream.of("image", "components", "components2", "split", "train", "model")
        .filter(key -> options().find(key).isPresent())
        .collect(Collectors.toList());
  }

  @Override
  public boolean applies(String key) {
    if (key.equals("false_accept")) {
      return model != null;
    }
    return super.applies(key)
        && (!ofRecipe(key) || !tune.keys().isEmpty() || recipe(method).applies(key));
  }

  @Override
  protected List<Method> offeredMethods() {
    return Collections.singletonList(method);
  }

  @Override
  protected void execute(ImagePlus input, Outputs outputs, Work work) {
    Recipe recipe = recipe(method);
    requireFree("model", model);
    Report page = report == null ? null : new Report(this, input, SweptOption.NONE, "Method");
    ModelSaving saving =
        model == null
            ? null
            : new ModelSaving(model.toPath(), faces(input), falseAccept, mayReplace());
    outcome = runAndShow(label(), recipe, input, outputs.results(), outputs, work);
    if (outputs.summarised()) {
      summarise(recipe, outcome, outputs);
    }
    if (outcome.result().tested() > 0) {
      outputs.add(
          PrintTables.results(
              titles(label(), input).prefix, alone(recipe, outcome), "", source(input, "")));
    }
    if (page != null) {
      addReport(page, recipe, outcome, outputs);
    }
    if (saving != null) {
      saving.addTo(outputs, recipe, tune, work);
    }
    slices = Stacks.count(input);
  }

  /** A method that is not nested needs a fit for each point, which would hold up its answer. */
  @Override
  boolean leavesCurveForLater(Recipe recipe, Outputs outputs) {
    boolean neededNow = details || report != null || savesToFolder();
    return curve
        && outputs.summarised()
        && !neededNow
        && applies("curve")
        && method.sides() > 0
        && !method.nested();
  }

  /** Says the answer, and offers what is worked out only on request. */
  private void summarise(Recipe recipe, Outcome found, Outputs outputs) {
    ImagePlus input = input();
    Experiment experiment = lasting(input, outputs).with(tuning(recipe));
    Fit fit = found.firstFit();
    // Runs can be paired probe by probe if all of these are equal.
    List<Integer> probes =
        Arrays.asList(
            input.getID(),
            test == null ? 0 : test.getID(),
            Arrays.hashCode(experiment.faces().labels().subjects()),
            found.result().splits().stream()
                .map(SplitScore::tested)
                .collect(Collectors.toList())
                .hashCode(),
            IntStream.range(0, experiment.splits().count())
                .map(split -> Arrays.hashCode(experiment.splits().get(split).test()))
                .reduce(0, (hash, next) -> 31 * hash + next));
    String split =
        experiment.faces().labels().hasSubjects() ? SplitWords.of(this, "") : "no subjects";
    outputs.headline(
        Headline.of(
            new ScoredRun(
                label(), Stacks.shortTitle(input), split, settings(recipe), found.scores(), probes),
            variant()));
    LaterDetails later =
        new LaterDetails(experiment, recipe, Stacks.count(input), titles(label(), input));
    if (!details && found.result().tested() > 0) {
      later.offerDetails(outputs);
    }
    if (leavesCurveForLater(recipe, outputs)
        && (found.result().tested() > 0 || !fit.projector().subspace().spectra().isEmpty())) {
      later.offerCurves(outputs);
    }
    if (method.sides() > 0) {
      later.offerMap(outputs, fit, source(input, ""));
    }
  }

  /**
   * The changed options that a headline would not say otherwise, as it says the counts and the
   * split.
   */
  private String variant() {
    return changes().stream()
        .filter(
            change -> {
              String key = change.substring(0, change.indexOf('='));
              return key.equals("tune") || (ofRecipe(key) && !key.matches("components2?"));
            })
        .collect(Collectors.joining(" "));
  }

  private void addReport(Report page, Recipe recipe, Outcome found, Outputs outputs) {
    if (found.result().tested() == 0) {
      throw new InputException(
          "A report needs an accuracy, and no image was tested. Label the stack, and choose a split other than none.");
    }
    String options = settings(recipe);
    Comparison alone = alone(recipe, found);
    page.addMethod(method);
    page.addRun(label(), options, experiment(input()).faces(), found.firstFit());
    page.addTo(
        outputs, alone, AccuracyCharts.of(alone, "Method", source(input(), "")), found.notes());
  }

  private Comparison alone(Recipe recipe, Outcome found) {
    return new Comparison(
        Collections.singletonList(
            Comparison.Point.of(label(), Comparison.Value.NONE, settings(recipe), found)));
  }

  /** What the run found. */
  public Outcome outcome() {
    return requireNonNull(outcome, "The job has not run");
  }

  /** The number of the input's slices, which come before those of a test stack. */
  public int slices() {
    return slices;
  }
}

package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.evaluate.Comparison;
import fiji.plugin.facerec.evaluate.Tuning;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.ScoreRows;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.imagej.pictures.AccuracyCharts;
import fiji.plugin.facerec.imagej.pictures.Chart;
import fiji.plugin.facerec.imagej.pictures.CostCharts;
import fiji.plugin.facerec.imagej.pictures.FitPictures;
import fiji.plugin.facerec.imagej.pictures.ReconstructionRows;
import fiji.plugin.facerec.imagej.report.PrintTables;
import fiji.plugin.facerec.imagej.window.Headline;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.options.ValueList;
import fiji.plugin.facerec.subspace.Installed;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Runs several methods on the same splits, and sets the scores side by side. */
@Plugin(
    type = Job.class,
    label = "Compare Methods",
    attrs = @Attr(name = Job.HELP, value = "experiments.md"),
    description =
        "Scores several methods on identical splits, and tests each against the best. An option of the methods goes to those that have it. A method that cannot run at some point leaves a gap, and the Log says why.")
public final class CompareMethods extends ExperimentJob {
  private static final String OPTIMISM =
      "Each number of components was chosen on the test images, as many papers do, so these accuracies are optimistic. tune chooses without seeing them.";

  @Parameter(
      label = "Methods",
      style = Style.CHECKLIST,
      description =
          "The methods to compare, by their menu entries. Each may bring its own options, as in Eigenfaces(components=40). Pixels is the baseline that learns nothing.")
  private MethodList methods = MethodList.ALL;

  @Parameter(
      label = "Sweep",
      description =
          "The macro name of an option to vary, such as components, train or distance. none compares the methods once.")
  private String sweep = SweptOption.NONE;

  @Parameter(
      label = "Values",
      description =
          "The values to sweep, with commas or as ranges: 1-10, 5-50:5. Empty is 2 to 50 components, as many training images as leave one to test, or every choice.")
  private ValueList values = ValueList.NONE;

  @Parameter(
      label = "Top of each curve",
      description =
          "Gives the highest point of each accuracy curve, up to components, as papers do. It is chosen on the test images, and so is optimistic.")
  boolean best;

  @Parameter(
      label = "Cap components",
      description =
          "Where the data cannot supply a number of components, uses as many as it can, rather than leave a gap.")
  boolean atMost;

  public CompareMethods() {
    images = false;
    curve = false;
  }

  @Override
  protected List<Method> offeredMethods() {
    return Installed.METHODS.all();
  }

  @Override
  public List<String> mainOptions() {
    return Arrays.asList("image", "methods", "sweep", "values", "split", "train", "report");
  }

  @Override
  public boolean applies(String key) {
    if (key.equals("values")) {
      return !swept().key.equals(SweptOption.NONE);
    }
    return super.applies(key)
        && !key.equals(swept().key)
        && (!ofRecipe(key) || methods.entries().stream().anyMatch(entry -> mayUse(entry, key)));
  }

  /** A method that refuses the present options may need any of them changed. */
  private boolean mayUse(MethodList.Entry entry, String key) {
    try {
      return !tune.keys().isEmpty() || swept().key.equals("classifier") || recipe(entry).has(key);
    } catch (BadOptionException e) {
      return true;
    }
  }

  @Override
  protected Tuning tuning(Recipe recipe) {
    return tune.suitedTo(recipe);
  }

  private SweptOption swept() {
    return new SweptOption(sweep, options());
  }

  @Override
  protected void execute(ImagePlus input, Outputs outputs, Work work) {
    SweptOption swept = swept();
    Labels labels = faces(input).labels();
    requireProbes(labels);
    requireSoundOptions(swept.key);
    List<Comparison.Value> at = swept.values(values, labels);
    Report page = new Report(this, input, swept.key, swept.axis());
    FitPictures.requireSlice(face, Stacks.count(input));
    ReconstructionRows reconstructions = new ReconstructionRows(face);
    List<Comparison.Point> points = new ArrayList<>();
    Set<String> notes =
        new LinkedHashSet<>(best ? Collections.singleton(OPTIMISM) : Collections.emptySet());
    for (MethodList.Entry entry : methods.entries()) {
      ComparedMethod compared = new ComparedMethod(this, entry.toString(), reconstructions, work);
      for (Comparison.Value value : at) {
        moveTo(value);
        compared.run(
            value,
            () -> swept.followedBySecondCount(recipe(entry)),
            () ->
                swept.key.equals("components") ? experiment(input).withRmse() : experiment(input));
      }
      points.addAll(compared.points());
      page.addMethod(entry.method);
      compared
          .last()
          .ifPresent(
              last -> {
                notes.addAll(last.outcome.notes());
                page.addRun(entry.toString(), last.options, last.faces, last.outcome.firstFit());
                if (images || curve || details || features) {
                  moveTo(last.value);
                  runAndShow(entry.toString(), last.recipe, input, new Table(), outputs, work);
                }
              });
    }
    if (points.stream().noneMatch(point -> point.score().isPresent())) {
      throw new InputException(points.get(0).gap());
    }
    addResults(new Comparison(points), page, notes, outputs);
    reconstructions
        .figure()
        .ifPresent(
            figure ->
                outputs.add(
                    Item.figure(
                            Tab.COMPARISON,
                            Stacks.shortTitle(input) + " " + label() + " reconstructions",
                            figure)
                        .onRequest()));
  }

  private void addResults(Comparison comparison, Report page, Set<String> notes, Outputs outputs) {
    ImagePlus input = input();
    SweptOption swept = swept();
    String source = source(input, swept.key);
    String title = Stacks.shortTitle(input) + " " + label();
    Chart chart = AccuracyCharts.of(comparison, swept.axis(), source);
    outputs.supersede(title + " ");
    outputs.headline(
        Headline.of(
            comparison, swept.key, Stacks.shortTitle(input), SplitWords.of(this, swept.key)));
    notes.addAll(comparison.gaps(swept.key));
    notes.forEach(note -> outputs.log(title + ": " + note));
    outputs.add(Item.chart(Tab.COMPARISON, title + " accuracy", chart));
    if (comparison.swept() && !comparison.sweptWords()) {
      CostCharts.of(comparison, swept.axis(), title + " ", source).forEach(outputs::add);
    }
    if (comparison.swept()) {
      outputs.add(PrintTables.accuracy(title + " ", comparison, swept.axis(), source, best));
    }
    outputs.add(PrintTables.results(title + " ", comparison, swept.key, source));
    ScoreRows.add(outputs.results(), input.getTitle(), comparison);
    page.addTo(outputs, comparison, chart, notes);
  }

  private void moveTo(Comparison.Value value) {
    if (!value.text().isEmpty()) {
      options().set(options().get(swept().key), value.text());
    }
  }

  private void requireProbes(Labels labels) {
    if (!labels.hasSubjects()) {
      throw new InputException(
          "Methods are compared by how well they name subjects, and this stack has none. "
              + Labels.HOW_TO_LABEL);
    }
    if (applies("split") && split == SplitKind.NONE) {
      throw new InputException(
          "split=none tests no image, so there is nothing to compare. Choose another split.");
    }
  }

  /** A slip in typing is an error at once, and not a gap. */
  private void requireSoundOptions(String swept) {
    if (!super.applies(swept)) {
      throw new BadOptionException(
          swept.equals("train")
              ? "sweep=train needs split=first, last or random, and no test stack."
              : "sweep="
                  + swept
                  + " would change nothing, since this split does not use it or tune chooses it.");
    }
    if (best && (swept.equals("components") || !tune.keys().isEmpty())) {
      throw new BadOptionException(
          "best chooses the number of components, so it goes with neither sweep=components nor tune.");
    }
    for (String key : tune.keys()) {
      tune.values(key).forEach(options().get(key)::parse);
      if (options().get(key).belongsTo(this)) {
        throw new BadOptionException(
            "tune chooses options of the methods, and " + key + " is not one.");
      }
    }
    methods
        .entries()
        .forEach(
            entry -> new MethodOptions(Collections.emptyList()).recipe(entry.method, entry.own));
  }
}

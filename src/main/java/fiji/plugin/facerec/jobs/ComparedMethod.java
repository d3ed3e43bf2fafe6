package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.evaluate.Comparison;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Outcome;
import fiji.plugin.facerec.evaluate.Score;
import fiji.plugin.facerec.evaluate.Sweep;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.imagej.pictures.ReconstructionRows;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.NotEnoughMemoryException;
import fiji.plugin.facerec.work.TooLittleDataException;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One method in a comparison: its point at each value, and the last run that succeeded. */
final class ComparedMethod {
  private final CompareMethods job;
  private final String label;
  private final ReconstructionRows reconstructions;
  private final Work work;
  private final List<Comparison.Point> points = new ArrayList<>();
  private @Nullable Run last;

  /** A recipe with the counts that it really used, and how it did. */
  static final class Run {
    final Recipe recipe;
    final String options;
    final Comparison.Value value;
    final FaceSet faces;
    final Outcome outcome;

    Run(Recipe recipe, String options, Comparison.Value value, FaceSet faces, Outcome outcome) {
      this.recipe = recipe;
      this.options = options;
      this.value = value;
      this.faces = faces;
      this.outcome = outcome;
    }
  }

  ComparedMethod(CompareMethods job, String label, ReconstructionRows reconstructions, Work work) {
    this.reconstructions = reconstructions;
    this.job = job;
    this.label = label;
    this.work = work;
  }

  /**
   * Adds the point at {@code value}. Each point is a run of its own, so that its times are its own.
   * What is beyond this method leaves a gap, while a fault in the images fails the whole
   * comparison.
   */
  void run(Comparison.Value value, Supplier<Recipe> recipes, Supplier<Experiment> experiments) {
    String options = "";
    try {
      Recipe recipe = recipes.get();
      options = job.settings(recipe);
      if (last == null || !last.options.equals(options)) {
        last = run(recipe, value, experiments.get().with(job.tuning(recipe)));
      }
      points.add(Comparison.Point.of(label, value, last.options, last.outcome));
    } catch (BadOptionException | TooLittleDataException | NotEnoughMemoryException e) {
      points.add(Comparison.Point.gap(label, value, options, String.valueOf(e.getMessage())));
    }
  }

  private Run run(Recipe asked, Comparison.Value value, Experiment experiment) {
    Recipe recipe = job.best ? atBestCount(asked, experiment) : asked;
    Outcome outcome =
        WarmUp.timed(
            recipe, () -> experiment.run(job.atMost || job.best ? recipe.orFewer() : recipe, work));
    Recipe used =
        job.atMost || recipe.components().d2() > 0
            ? recipe.at(outcome.result().components())
            : recipe;
    reconstructions.add(experiment.faces(), outcome.firstFit());
    return new Run(used, job.settings(used), value, experiment.faces(), outcome);
  }

  /** The highest point of the accuracy curve; of equals, the one with the fewest components. */
  private Recipe atBestCount(Recipe recipe, Experiment experiment) {
    List<Score> curve = experiment.with(Sweep.CURVE).run(recipe.orFewer(), work).scores();
    return recipe.at(Collections.max(curve, Comparator.comparingLong(Score::correct)).components());
  }

  List<Comparison.Point> points() {
    return points;
  }

  Optional<Run> last() {
    return Optional.ofNullable(last);
  }
}

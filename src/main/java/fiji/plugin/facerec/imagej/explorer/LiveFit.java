package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.evaluate.Energy;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.ReconstructionError;
import fiji.plugin.facerec.evaluate.Trial;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Counts;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.Subspace;
import fiji.plugin.facerec.work.Shares;
import fiji.plugin.facerec.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * One method on the explorer's split. It is fitted once with many components, and again only for
 * counts that are no part of that.
 */
final class LiveFit {
  private static final int MOST_COMPONENTS = 200;
  private static final int MOST_COEFFICIENTS_HELD = 1 << 24;

  final Method method;
  final Counts largest;
  private final Experiment experiment;
  private final Work work;
  private final double variance;
  private Trial trial;
  private Energy energy;
  private @Nullable Scene last;

  LiveFit(Experiment experiment, Method method, Work work) {
    this.method = method;
    this.experiment = experiment;
    this.work = work;
    Planes images = experiment.faces().images();
    int most =
        Math.max(
            8,
            Math.min(MOST_COMPONENTS, MOST_COEFFICIENTS_HELD / images.count() / images.height()));
    this.trial = fit(new Counts(most, most));
    this.energy = trainingEnergy(trial, work);
    this.largest = trial.projector().subspace().counts();
    Planes training = images.select(trial.split().training());
    Plane mean = trial.projector().meanFace();
    this.variance =
        training.size()
            * work
                .map(training.count(), i -> ReconstructionError.between(training.get(i), mean))
                .stream()
                .mapToDouble(error -> error * error)
                .sum();
  }

  /** The fit with these counts, or with as many as there are. */
  Scene at(Counts wanted) {
    Counts counts =
        new Counts(
            Math.min(wanted.first(), largest.first()), Math.min(wanted.second(), largest.second()));
    if (last != null && last.counts.equals(counts)) {
      return last;
    }
    if (!trial.projector().subspace().part(counts).isPresent()) {
      trial = fit(counts);
      energy = trainingEnergy(trial, work);
    }
    Subspace subspace = trial.projector().subspace();
    double kept = energy.keptBy(subspace.part(counts).orElse(subspace.shape()));
    last = new Scene(experiment.faces(), method, trial, counts, Math.min(1, kept / variance), work);
    return last;
  }

  /** The coefficients of an image with these counts, without a fit. */
  int coefficients(Counts counts) {
    if (method instanceof ModularTwoDPca) {
      ModularTwoDPca modular = (ModularTwoDPca) method;
      return modular.grid()
          * modular.grid()
          * Shares.roundedUp(modular.weighting().keep(), counts.first() * counts.second());
    }
    return trial
        .projector()
        .subspace()
        .part(counts)
        .map(Shape::size)
        .orElse(counts.first() * counts.second());
  }

  /**
   * The counts whose coefficients come nearest to {@code target}; for two sides, neither over three
   * times the other.
   */
  Counts nearest(int target) {
    Counts best = largest.step(1);
    for (int d = 1; d <= largest.first(); d++) {
      for (int d2 = Math.min(largest.second(), Work.pieces(d, 3));
          d2 <= Math.min(largest.second(), 3 * d);
          d2++) {
        Counts counts = new Counts(d, d2);
        int closer =
            Math.abs(coefficients(best) - target) - Math.abs(coefficients(counts) - target);
        if (closer > 0
            || (closer == 0 && Math.abs(d - d2) < Math.abs(best.first() - best.second()))) {
          best = counts;
        }
      }
    }
    return best;
  }

  private Trial fit(Counts counts) {
    return experiment.run(Recipe.of(method).with(Components.upTo(counts)), work).firstTrial();
  }

  private static Energy trainingEnergy(Trial trial, Work work) {
    return new Energy(
        trial.projector().subspace(),
        Matrices.select(trial.features(), trial.split().training()),
        work);
  }
}

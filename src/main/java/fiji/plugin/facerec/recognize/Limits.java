package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.match.FeatureShape;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.subspace.Recipe;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.apache.commons.statistics.distribution.TDistribution;

/** The largest score at which a face is known, from the scores of held-out images. */
final class Limits {
  /** One person under two names counts as at most this multiple of the median person's gaps. */
  private static final double LARGEST_GAP_RATIO = 3;

  /** This many people show the tail of the scores for themselves. */
  private static final int MANY_PEOPLE = 40;

  /** A limit that names this share of the known faces has little to gain from being looser. */
  private static final double NEARLY_ALL = 0.95;

  // How near a stranger comes to a subject, as a share of how near the other subjects come.
  private static final double VECTOR_NEARNESS = 0.45;
  private static final double MATRIX_NEARNESS = 0.7;

  /** Fewer images a subject do not show how near the other subjects come. */
  private static final int FEWEST_IMAGES = 3;

  private Limits() {}

  /**
   * The strangers' prediction limit. If the known faces need less room than that, half of the spare
   * gap is given up, since a small gallery seldom shows how near a lookalike can come.
   */
  static double calibrated(HeldOut heldOut, double falseAccept) {
    double allowed = predicted(heldOut.strangers(), falseAccept);
    return Math.min(allowed, Math.sqrt(allowed * needed(heldOut.known())));
  }

  /**
   * The score that this share of new strangers should come under: the one-sided prediction limit of
   * a one-way random-effects model, with people as the groups and Satterthwaite's degrees of
   * freedom. It is taken on the square roots of the {@link Trials#gap}s, which are about normal.
   */
  static double predicted(Trials strangers, double falseAccept) {
    double[][] gaps = winsorised(strangers.gapsByPerson());
    double[][] people =
        Arrays.stream(gaps)
            .map(own -> Arrays.stream(own).map(Math::sqrt).toArray())
            .toArray(double[][]::new);
    int n = people.length;
    double[] means = each(people, Limits::mean);
    double between = variance(means) * (n + 1) / (n - 1);
    double within = mean(each(people, Limits::variance));
    double total = between + within;
    double freedom =
        total
            * total
            / (between * between / (n - 1) + within * within / Math.max(1, strangers.count() - n));
    double t = freedom > 0 ? TDistribution.of(freedom).inverseSurvivalProbability(falseAccept) : 0;
    double root = Math.max(0, mean(means) + t * Math.sqrt(total));
    double gap = root * root;
    if (n >= MANY_PEOPLE) {
      double[] all = Arrays.stream(gaps).flatMapToDouble(Arrays::stream).toArray();
      gap = Math.max(gap, quantile(all, 1 - falseAccept));
    }
    return justUnder(StrictMath.exp(-gap));
  }

  /**
   * For a model with too few subjects to hold one out. Its subjects have played strangers under
   * axes that saw them, and a true stranger comes nearer. That holds most for a feature vector,
   * whose axes span little more than the training images. In d dimensions, the share of strangers
   * within a radius grows as its d-th power.
   */
  static double rough(HeldOut heldOut, Projector projector, double falseAccept) {
    Trials others = heldOut.strangers();
    Recipe recipe = projector.recipe();
    FeatureShape shape = projector.subspace().shape();
    double nearness =
        shape.groups() > 1 && othersResembleStrangers(heldOut, recipe)
            ? MATRIX_NEARNESS
            : VECTOR_NEARNESS;
    double radius = nearness * StrictMath.pow(falseAccept, 1.0 / shape.size());
    double closest = others.count() == 0 ? 1 : quantile(others.scores(), falseAccept);
    double allowed = closest * (isSquared(recipe) ? radius * radius : radius);
    return Math.min(allowed, needed(heldOut.known()));
  }

  /**
   * The factor on a version 1 limit that multiplies the share of strangers under it by {@code
   * change}. That version fitted a power law to the lower half of the scores (Hill's estimator).
   */
  static double versionOneFactor(Trials strangers, double change) {
    double[] scores = Arrays.stream(strangers.scores()).filter(s -> s > 0).sorted().toArray();
    int half = scores.length / 2;
    double tail =
        mean(Arrays.stream(scores, 0, half).map(s -> Trials.gap(s / scores[half])).toArray());
    return StrictMath.pow(change, tail);
  }

  /** Whatever was fitted to part just these subjects puts a stranger between them. */
  private static boolean othersResembleStrangers(HeldOut heldOut, Recipe recipe) {
    int people = heldOut.strangers().people();
    return recipe.classifier().usesDistance()
        && people > (recipe.method().needsSubjects() ? 2 : 1)
        && heldOut.known().count() >= FEWEST_IMAGES * people;
  }

  /**
   * The cosine distance is half the squared distance between unit vectors. Other classifiers'
   * scores multiply two factors that each grow with the distance.
   */
  private static boolean isSquared(Recipe recipe) {
    return !recipe.classifier().usesDistance() || recipe.distance() == Distance.COSINE;
  }

  /** The score under which nearly all known faces are named. */
  private static double needed(Trials known) {
    return known.count() == 0 ? Trials.MISMATCHED : quantile(known.scores(), NEARLY_ALL);
  }

  /** Only the two highest people are moved in. More than a pair are a true tail. */
  private static double[][] winsorised(double[][] people) {
    double[] means = Arrays.stream(each(people, Limits::mean)).sorted().toArray();
    double median = means[(means.length - 1) / 2];
    double most = Math.max(LARGEST_GAP_RATIO * median, means[means.length - 3]);
    return Arrays.stream(people)
        .map(own -> mean(own) <= most ? own : times(most / mean(own), own))
        .toArray(double[][]::new);
  }

  /** So that strangers who tie with the limit are turned away. */
  private static double justUnder(double score) {
    return Math.max(0, Math.nextDown(score));
  }

  private static double[] times(double factor, double[] values) {
    return Arrays.stream(values).map(value -> factor * value).toArray();
  }

  private static double[] each(double[][] people, ToDoubleFunction<double[]> statistic) {
    return Arrays.stream(people).mapToDouble(statistic).toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElse(0);
  }

  /** Divided by the count. */
  private static double variance(double[] values) {
    double mean = mean(values);
    return mean(Arrays.stream(values).map(value -> (value - mean) * (value - mean)).toArray());
  }

  private static double quantile(double[] values, double share) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return sorted[Math.min(sorted.length - 1, (int) (share * sorted.length))];
  }
}

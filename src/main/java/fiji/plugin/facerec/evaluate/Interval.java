package fiji.plugin.facerec.evaluate;

import org.apache.commons.statistics.distribution.TDistribution;

/** A 95% confidence interval for an accuracy, in percent. */
public final class Interval {
  private static final double Z = 1.959963984540054;

  private final double low;
  private final double high;

  private Interval(double centre, double halfWidth) {
    this.low = Math.max(0, centre - halfWidth);
    this.high = Math.min(100, centre + halfWidth);
  }

  /** Wilson's score interval for an accuracy in percent, measured on {@code tested} probes. */
  static Interval wilson(double percent, double tested) {
    double p = percent / 100;
    double k = Z * Z / tested;
    return new Interval(
        100 * (p + k / 2) / (1 + k), 100 * Math.sqrt(k * p * (1 - p) + k * k / 4) / (1 + k));
  }

  /** Student's interval with the {@link #correctedError} of overlapping splits. */
  static Interval corrected(double percent, double sd, int splits, double testPerTraining) {
    double t = TDistribution.of(splits - 1).inverseCumulativeProbability(0.975);
    return new Interval(percent, t * correctedError(sd, splits, testPerTraining));
  }

  /**
   * The standard error of a mean over splits that share images: SD · √(1/splits + test/training),
   * after Nadeau and Bengio, 2003. More repeats do not shrink it to nothing.
   */
  static double correctedError(double sd, int splits, double testPerTraining) {
    return sd * Math.sqrt(1.0 / splits + testPerTraining);
  }

  public double low() {
    return low;
  }

  public double high() {
    return high;
  }
}

package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.subspace.Counts;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** How one setting did over all splits. A figure that does not apply is NaN. */
public final class Score {
  private final List<SplitScore> splits;
  private final boolean overlapping;

  Score(List<SplitScore> splits, boolean overlapping) {
    this.splits = Collections.unmodifiableList(splits);
    this.overlapping = overlapping;
  }

  public List<SplitScore> splits() {
    return splits;
  }

  /** Whether an image can have been tested more than once. */
  public boolean overlapping() {
    return overlapping;
  }

  /** Of the first split's fit. */
  public Counts counts() {
    return splits.get(0).counts;
  }

  /** Of one image, in the first split. */
  public int coefficients() {
    return splits.get(0).coefficients;
  }

  /** The training images of the first split. */
  public int trained() {
    return splits.get(0).trained;
  }

  /** Summed over splits. */
  public long tested() {
    return splits.stream().mapToLong(SplitScore::tested).sum();
  }

  /** Summed over splits. */
  public long correct() {
    return splits.stream().mapToLong(SplitScore::correct).sum();
  }

  /** In percent. */
  public double accuracy() {
    return 100.0 * correct() / tested();
  }

  /** The sample standard deviation of the splits' accuracies; none if each tests a single image. */
  public double sd() {
    if (splits.size() < 2 || tested() <= splits.size()) {
      return Double.NaN;
    }
    return sampleDeviation(splits.stream().mapToDouble(SplitScore::accuracy).toArray());
  }

  /**
   * Wilson's interval where each image is tested once, and the corrected interval for repeated
   * splits. Repeats that all agree show no spread, so they get Wilson's interval for one of them.
   */
  public Interval interval() {
    double each = (double) tested() / splits.size();
    if (overlapping && sd() > 1e-9) {
      return Interval.corrected(accuracy(), sd(), splits.size(), each / trained());
    }
    return Interval.wilson(accuracy(), overlapping ? each : (double) tested());
  }

  /**
   * The root mean square error of all images rebuilt by the first split's fit, if it was asked for.
   */
  public double rmse() {
    return splits.get(0).rmse;
  }

  static double sampleDeviation(double[] values) {
    double mean = Arrays.stream(values).sum() / values.length;
    return Math.sqrt(
        Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / (values.length - 1));
  }
}

package fiji.plugin.facerec.subspace;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * For each coefficient on its own: v, its within-class variance, and J, its between-class variance
 * over v.
 */
final class FisherScores {
  /** v is at least this share of the liveliest coefficient's variance, so that J stays finite. */
  private static final double SMALLEST_VARIANCE = 1e-9;

  private final double[] within;
  private final double[] between;

  /** The features have mean zero. */
  FisherScores(float[][] features, int[][] classes) {
    int size = features[0].length;
    within = new double[size];
    between = new double[size];
    for (int[] members : classes) {
      for (int j = 0; j < size; j++) {
        double sum = 0;
        for (int i : members) {
          sum += features[i][j];
        }
        double mean = sum / members.length;
        between[j] += mean * sum / features.length;
        for (int i : members) {
          within[j] += (features[i][j] - mean) * (features[i][j] - mean) / features.length;
        }
      }
    }
    double liveliest =
        IntStream.range(0, size).mapToDouble(j -> within[j] + between[j]).max().orElse(0);
    Arrays.setAll(
        within,
        j -> Math.max(within[j], Math.max(SMALLEST_VARIANCE * liveliest, Double.MIN_NORMAL)));
  }

  /** J. */
  double score(int index) {
    return between[index] / within[index];
  }

  /** √(J/v). */
  double weight(int index) {
    return Math.sqrt(between[index]) / within[index];
  }

  /** The {@code count} coefficients of largest J, in their own order. */
  int[] best(int count) {
    return IntStream.range(0, within.length)
        .boxed()
        .sorted(Comparator.comparingDouble(j -> -score(j)))
        .limit(count)
        .mapToInt(Integer::intValue)
        .sorted()
        .toArray();
  }
}

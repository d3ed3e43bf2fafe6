package fiji.plugin.facerec.match;

import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.work.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What probes are compared with: training features or class means, scaled as the distance needs.
 */
final class Entries {
  /** A coefficient that varies this much less than the liveliest one holds only rounding. */
  private static final double SMALLEST_VARIANCE = 1e-12;

  final Distance distance;
  final float[][] features;
  private final int[] images;
  private final int[] subjects;
  private final Metric metric;
  private final double @Nullable [] weights;

  Entries(float[][] training, int[] subjects, Shape shape, Matching matching, double[] scales) {
    this.distance = matching.distance();
    this.subjects = subjects;
    this.metric = new Metric(distance, shape);
    this.weights = scales.length == 0 ? null : scales;
    float[][] unweighted = training;
    if (matching.classifier() == Classifier.CLASS_MEAN) {
      Map<Integer, List<Integer>> classes = new LinkedHashMap<>();
      for (int i = 0; i < subjects.length; i++) {
        classes.computeIfAbsent(subjects[i], s -> new ArrayList<>()).add(i);
      }
      this.images = classes.values().stream().mapToInt(members -> members.get(0)).toArray();
      unweighted =
          classes.values().stream()
              .map(
                  members ->
                      Matrices.toFloats(
                          mean(members.stream().map(i -> training[i]).toArray(float[][]::new))))
              .toArray(float[][]::new);
    } else {
      this.images = new int[training.length];
      Arrays.setAll(images, i -> i);
    }
    this.features = weighted(unweighted, weights);
  }

  /** Probes as {@link #distance} takes them. */
  float[][] weighted(float[][] probes) {
    return weighted(probes, weights);
  }

  double distance(float[] probe, int index, Shape part, double limit, Metric.Progress progress) {
    return metric.between(probe, features[index], part, limit, progress);
  }

  int subject(int index) {
    return subjects[images[index]];
  }

  Match match(int index, double measured) {
    return new Match(images[index], subject(index), measured);
  }

  private static float[][] weighted(float[][] vectors, double @Nullable [] weights) {
    if (weights == null) {
      return vectors;
    }
    Memory.require(
        4.0 * vectors.length * weights.length, "distance=mahalanobis", "Use fewer components");
    float[][] scaled = Matrices.floats(vectors.length, weights.length);
    for (int i = 0; i < vectors.length; i++) {
      for (int j = 0; j < weights.length; j++) {
        scaled[i][j] = (float) (vectors[i][j] * weights[j]);
      }
    }
    return scaled;
  }

  private static double[] mean(float[][] vectors) {
    double[] mean = new double[vectors[0].length];
    for (float[] vector : vectors) {
      Kernel.addScaled(mean, 1.0 / vectors.length, Matrices.toDoubles(vector), 0, mean.length);
    }
    return mean;
  }

  static double[] inverseDeviations(float[][] vectors) {
    double[] mean = mean(vectors);
    double[] variances = new double[mean.length];
    for (float[] vector : vectors) {
      for (int j = 0; j < mean.length; j++) {
        variances[j] += (vector[j] - mean[j]) * (vector[j] - mean[j]) / vectors.length;
      }
    }
    double floor = SMALLEST_VARIANCE * Arrays.stream(variances).max().orElse(0);
    return Arrays.stream(variances).map(v -> v > floor ? 1 / Math.sqrt(v) : 0).toArray();
  }
}

package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import java.util.Arrays;

/** The mean of each class and of all images, and their spread, from one pass over the images. */
final class ClassMeans {
  /** A spread this far below the images' own squares is rounding. */
  private static final double ROUNDING = 1e-11;

  private final Training training;
  private final float[][] means;
  private final Plane overall;
  private final double variance;

  ClassMeans(Training training) {
    this.training = training;
    this.means = new float[training.classCount()][];
    int size = training.images().size();
    double[] total = new double[size + 1];
    training
        .work()
        .fold(
            means.length,
            this::sumClass,
            sums -> Kernel.addScaled(total, 1.0 / training.count(), sums, 0, total.length));
    this.overall = plane(Matrices.toFloats(Arrays.copyOf(total, size)));
    double spread = total[size] - Kernel.dot(total, total, size);
    this.variance = spread > ROUNDING * total[size] ? spread / size : 0;
  }

  /** M(A) for the class with this index. */
  Plane of(int k) {
    return plane(means[k]);
  }

  /** M. */
  Plane overall() {
    return overall;
  }

  /** The share of the images that are in this class. */
  double share(int k) {
    return (double) training.classes()[k].length / training.count();
  }

  /** The variance of an entry over all images, averaged over the entries. */
  double variance() {
    return variance;
  }

  /** Stores a class's mean, and returns the sum of its images followed by that of their squares. */
  private double[] sumClass(int k) {
    int size = training.images().size();
    int[] members = training.classes()[k];
    double[] sums = new double[size + 1];
    for (int member : members) {
      training.work().checkCancelled();
      double[] values = Matrices.toDoubles(training.images().get(member).toArray());
      Kernel.addScaled(sums, 1, values, 0, size);
      sums[size] += Kernel.dot(values, values, size);
    }
    means[k] = new float[size];
    for (int j = 0; j < size; j++) {
      means[k][j] = (float) (sums[j] / members.length);
    }
    return sums;
  }

  private Plane plane(float[] values) {
    return Plane.of(values, training.images().height(), training.images().width());
  }
}

package fiji.plugin.facerec.match;

import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.work.Work;

/** The definition of each distance, in double precision. Every answer is decided by these. */
final class Metric {
  private static final int POWER_STEPS = 4;

  private final Distance distance;
  private final int stride;

  /** Mahalanobis is Euclidean here, since the gallery has scaled the features. */
  Metric(Distance distance, Shape full) {
    this.distance = distance;
    this.stride = full.length();
  }

  /**
   * The distance over {@code part} of the features; or, if that is over {@code limit}, any number
   * over it.
   */
  double between(float[] a, float[] b, Shape part, double limit) {
    switch (distance) {
      case SUM:
        return sumOfGroups(a, b, part, limit);
      case MANHATTAN:
        return manhattan(a, b, part, limit);
      case COSINE:
        return cosine(a, b, part);
      case SPECTRAL:
        return spectral(a, b, part, limit);
      default:
        return euclidean(a, b, part, limit);
    }
  }

  private double sumOfGroups(float[] a, float[] b, Shape part, double limit) {
    double sum = 0;
    for (int g = 0; g < part.groups() && sum <= limit; g++) {
      sum += Math.sqrt(Kernel.squaredDistance(a, b, g * stride, part.length()));
    }
    return sum;
  }

  private double euclidean(float[] a, float[] b, Shape part, double limit) {
    double sum = 0;
    for (int g = 0; g < part.groups() && Math.sqrt(sum) <= limit; g++) {
      sum += Kernel.squaredDistance(a, b, g * stride, part.length());
    }
    return Math.sqrt(sum);
  }

  private double manhattan(float[] a, float[] b, Shape part, double limit) {
    double sum = 0;
    for (int g = 0; g < part.groups() && sum <= limit; g++) {
      for (int j = g * stride; j < g * stride + part.length(); j++) {
        sum += Math.abs(a[j] - b[j]);
      }
    }
    return sum;
  }

  private double cosine(float[] a, float[] b, Shape part) {
    double ab = 0;
    double aa = 0;
    double bb = 0;
    for (int g = 0; g < part.groups(); g++) {
      for (int j = g * stride; j < g * stride + part.length(); j++) {
        ab += (double) a[j] * b[j];
        aa += (double) a[j] * a[j];
        bb += (double) b[j] * b[j];
      }
    }
    return aa == 0 || bb == 0 ? 1 : Math.max(0, 1 - ab / Math.sqrt(aa * bb));
  }

  private double spectral(float[] a, float[] b, Shape part, double limit) {
    int length = part.length();
    double[][] difference = new double[part.groups()][];
    for (int g = 0; g < difference.length; g++) {
      double[] row = new double[length];
      for (int j = 0; j < length; j++) {
        row[j] = a[g * stride + j] - b[g * stride + j];
      }
      difference[g] = row;
    }
    // ‖D·v‖ / ‖v‖ is at most the answer for any v, and a few power steps bring it close.
    double[] v = difference[0];
    for (int step = 0; step < POWER_STEPS; step++) {
      double[] along = new double[difference.length];
      double inverse = 1 / Math.sqrt(Kernel.dot(v, v, length));
      for (int g = 0; g < along.length; g++) {
        along[g] = Kernel.dot(difference[g], v, length) * inverse;
      }
      double atLeast = Math.sqrt(Kernel.dot(along, along, along.length)) * (1 - 1e-12);
      if (atLeast > limit) {
        return atLeast;
      }
      v = new double[length];
      Kernel.addCombination(v, along, difference, 0, along.length, length);
    }
    return largestSingularValue(difference);
  }

  private static double largestSingularValue(double[][] rows) {
    double[][] gram = Matrices.triangle(rows.length);
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j <= i; j++) {
        gram[i][j] = Kernel.dot(rows[i], rows[j], rows[i].length);
      }
    }
    return Math.sqrt(Eigenproblem.of(Matrices.symmetric(gram, 1), Work.onOneThread()).values(1)[0]);
  }
}

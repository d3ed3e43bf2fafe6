package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Internal;

/**
 * Operations on whole rows, in the short loops that HotSpot vectorises by itself. It unrolls a loop
 * only if the test is on the bare counter, as in j &lt; n − 1.
 */
@Internal
public final class VectorOps {
  private VectorOps() {}

  /** sum[0 … length) += factor · row. */
  public static void addScaled(float[] sum, float factor, float[] row, int length) {
    for (int j = 0; j < length; j++) {
      sum[j] += factor * row[j];
    }
  }

  /** sum[from … to) += factor · row. */
  public static void addScaled(double[] sum, double factor, double[] row, int from, int to) {
    for (int j = from; j < to; j++) {
      sum[j] += factor * row[j];
    }
  }

  /** sum[0 … length) += Σ factors[k] · rows[k], over k from {@code from} up to {@code to}. */
  public static void addCombination(
      float[] sum, float[] factors, float[][] rows, int from, int to, int length) {
    int k = from;
    for (; k + 4 <= to; k += 4) {
      addFour(sum, factors, rows, k, length);
    }
    for (; k < to; k++) {
      addScaled(sum, factors[k], rows[k], length);
    }
  }

  /** sum[0 … length) += Σ factors[k] · rows[k], over k from {@code from} up to {@code to}. */
  public static void addCombination(
      double[] sum, double[] factors, double[][] rows, int from, int to, int length) {
    int k = from;
    for (; k + 4 <= to; k += 4) {
      addFour(sum, factors, rows, k, length);
    }
    for (; k < to; k++) {
      addScaled(sum, factors[k], rows[k], 0, length);
    }
  }

  private static void addFour(float[] sum, float[] factors, float[][] rows, int k, int length) {
    float a = factors[k];
    float b = factors[k + 1];
    float c = factors[k + 2];
    float d = factors[k + 3];
    float[] p = rows[k];
    float[] q = rows[k + 1];
    float[] r = rows[k + 2];
    float[] s = rows[k + 3];
    for (int j = 0; j < length; j++) {
      sum[j] += a * p[j] + b * q[j] + c * r[j] + d * s[j];
    }
  }

  /** Σ (a − b)² over {@code length} entries from {@code start}, in double precision. */
  public static double squaredDistance(float[] a, float[] b, int start, int length) {
    double s0 = 0;
    double s1 = 0;
    int j = start;
    for (; j < start + length - 1; j += 2) {
      double d0 = a[j] - b[j];
      double d1 = a[j + 1] - b[j + 1];
      s0 += d0 * d0;
      s1 += d1 * d1;
    }
    if (j < start + length) {
      double last = a[j] - b[j];
      s0 += last * last;
    }
    return s0 + s1;
  }

  /** Σ a² over {@code length} entries from {@code start}, in double precision. */
  public static double squaredLength(float[] a, int start, int length) {
    double s0 = 0;
    double s1 = 0;
    int j = start;
    for (; j < start + length - 1; j += 2) {
      s0 += (double) a[j] * a[j];
      s1 += (double) a[j + 1] * a[j + 1];
    }
    if (j < start + length) {
      s0 += (double) a[j] * a[j];
    }
    return s0 + s1;
  }

  /** values[from … to) −= less. */
  static void subtract(float[] values, float[] less, int from, int to) {
    for (int j = from; j < to; j++) {
      values[j] -= less[j];
    }
  }

  /** sum[0 … length) += row², entry by entry. */
  static void addSquares(float[] sum, float[] row, int length) {
    for (int j = 0; j < length; j++) {
      sum[j] += row[j] * row[j];
    }
  }

  /** factor · vector, as a new array. */
  public static double[] times(double factor, double[] vector) {
    double[] product = new double[vector.length];
    addScaled(product, factor, vector, 0, vector.length);
    return product;
  }

  /** values[0 … length) *= factor. */
  public static void scale(float[] values, float factor, int length) {
    for (int j = 0; j < length; j++) {
      values[j] *= factor;
    }
  }

  /** Four sums run side by side, since each addition waits for the one before it. */
  public static double dot(double[] a, double[] b, int length) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    int j = 0;
    for (; j < length - 3; j += 4) {
      s0 += a[j] * b[j];
      s1 += a[j + 1] * b[j + 1];
      s2 += a[j + 2] * b[j + 2];
      s3 += a[j + 3] * b[j + 3];
    }
    for (; j < length; j++) {
      s0 += a[j] * b[j];
    }
    return (s0 + s1) + (s2 + s3);
  }

  private static void addFour(double[] sum, double[] factors, double[][] rows, int k, int length) {
    double a = factors[k];
    double b = factors[k + 1];
    double c = factors[k + 2];
    double d = factors[k + 3];
    double[] p = rows[k];
    double[] q = rows[k + 1];
    double[] r = rows[k + 2];
    double[] s = rows[k + 3];
    for (int j = 0; j < length; j++) {
      sum[j] += a * p[j] + b * q[j] + c * r[j] + d * s[j];
    }
  }
}

package fiji.plugin.facerec.linalg;

/**
 * The loops that all large products run on.
 *
 * <p>HotSpot vectorises a loop only if it is short and indexes every array by the bare counter. It
 * does not vectorise dot products, and before Java 21 not more than four terms. So a matrix here is
 * an array of rows, and every product adds multiples of whole rows.
 */
public final class Kernel {
  private Kernel() {}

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
      addFour(sum, factors[k], factors[k + 1], factors[k + 2], factors[k + 3], rows, k, length);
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

  /** sum[0 … length) += a · rows[k] + b · rows[k + 1] + c · rows[k + 2] + d · rows[k + 3]. */
  static void addFour(
      float[] sum, float a, float b, float c, float d, float[][] rows, int k, int length) {
    float[] p = rows[k];
    float[] q = rows[k + 1];
    float[] r = rows[k + 2];
    float[] s = rows[k + 3];
    for (int j = 0; j < length; j++) {
      sum[j] += a * p[j] + b * q[j] + c * r[j] + d * s[j];
    }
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

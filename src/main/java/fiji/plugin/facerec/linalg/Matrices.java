package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;

/** Small operations on matrices that are arrays of rows. A triangle's row i has i + 1 entries. */
@Internal
public final class Matrices {
  private Matrices() {}

  /** Zeros. Row by row is several times faster than {@code new float[rows][columns]}. */
  public static float[][] floats(int rows, int columns) {
    float[][] matrix = new float[rows][];
    for (int i = 0; i < rows; i++) {
      matrix[i] = new float[columns];
    }
    return matrix;
  }

  public static void clear(float[][] matrix) {
    for (float[] row : matrix) {
      Arrays.fill(row, 0);
    }
  }

  /** A lower triangle of zeros. */
  public static double[][] triangle(int size) {
    double[][] lower = new double[size][];
    Arrays.setAll(lower, i -> new double[i + 1]);
    return lower;
  }

  /** A triangle's rows end to end. */
  static double[] packed(double[][] lower) {
    double[] packed = new double[lower.length * (lower.length + 1) / 2];
    for (int i = 0; i < lower.length; i++) {
      System.arraycopy(lower[i], 0, packed, i * (i + 1) / 2, i + 1);
    }
    return packed;
  }

  /** The triangle of this size whose rows lie end to end. */
  public static double[][] unpacked(double[] packed, int size) {
    double[][] lower = new double[size][];
    Arrays.setAll(lower, i -> Arrays.copyOfRange(packed, i * (i + 1) / 2, (i + 1) * (i + 2) / 2));
    return lower;
  }

  /** Fills in the upper half of a lower triangle, in place, and multiplies by {@code factor}. */
  public static double[][] symmetric(double[][] lower, double factor) {
    return symmetric(lower, factor, Work.onOneThread());
  }

  /** The same for a matrix so large that the job may be stopped meanwhile. */
  public static double[][] symmetric(double[][] lower, double factor, Work work) {
    for (int i = 0; i < lower.length; i++) {
      work.checkCancelled();
      double[] row = Arrays.copyOf(lower[i], lower.length);
      lower[i] = row;
      for (int j = 0; j <= i; j++) {
        row[j] *= factor;
        lower[j][i] = row[j];
      }
    }
    return lower;
  }

  /** sum += factor · term, for matrices or triangles of one shape. */
  public static void addScaled(double[][] sum, double factor, double[][] term) {
    for (int i = 0; i < sum.length; i++) {
      VectorOps.addScaled(sum[i], factor, term[i], 0, term[i].length);
    }
  }

  /** S·v, for the symmetric S with this lower triangle. */
  public static double[] symmetricTimes(double[][] lower, double[] vector) {
    double[] product = new double[lower.length];
    for (int i = 0; i < lower.length; i++) {
      product[i] = VectorOps.dot(lower[i], vector, i + 1);
      VectorOps.addScaled(product, vector[i], lower[i], 0, i);
    }
    return product;
  }

  /** The rows with the given indices. Not copies. */
  public static float[][] select(float[][] rows, int[] indices) {
    float[][] selected = new float[indices.length][];
    Arrays.setAll(selected, i -> rows[indices[i]]);
    return selected;
  }

  public static double trace(double[][] matrix) {
    double sum = 0;
    for (int i = 0; i < matrix.length; i++) {
      sum += matrix[i][i];
    }
    return sum;
  }

  public static double[][] copy(double[][] matrix) {
    return Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
  }

  public static double[][] transposed(double[][] matrix) {
    double[][] result = new double[matrix[0].length][];
    for (int j = 0; j < result.length; j++) {
      double[] column = new double[matrix.length];
      for (int i = 0; i < column.length; i++) {
        column[i] = matrix[i][j];
      }
      result[j] = column;
    }
    return result;
  }

  public static float[][] transposed(float[][] matrix) {
    float[][] result = floats(matrix[0].length, matrix.length);
    transpose(matrix, matrix.length, result, result.length);
    return result;
  }

  /**
   * Writes the first {@code rows} × {@code columns} entries of {@code from} to {@code into},
   * transposed.
   */
  static void transpose(float[][] from, int rows, float[][] into, int columns) {
    int i = 0;
    for (; i + 4 <= rows; i += 4) {
      float[] p = from[i];
      float[] q = from[i + 1];
      float[] r = from[i + 2];
      float[] s = from[i + 3];
      for (int j = 0; j < columns; j++) {
        float[] target = into[j];
        target[i] = p[j];
        target[i + 1] = q[j];
        target[i + 2] = r[j];
        target[i + 3] = s[j];
      }
    }
    for (; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        into[j][i] = from[i][j];
      }
    }
  }

  public static float[] toFloats(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  public static float[][] toFloats(double[][] matrix) {
    return Arrays.stream(matrix).map(Matrices::toFloats).toArray(float[][]::new);
  }

  public static double[] toDoubles(float[] values) {
    double[] doubles = new double[values.length];
    for (int i = 0; i < doubles.length; i++) {
      doubles[i] = values[i];
    }
    return doubles;
  }

  /** The power of two that brings {@code magnitude} near 1, so that its square fits in a float. */
  public static float unitScale(float magnitude) {
    return magnitude == 0 ? 1 : Math.scalb(1f, Math.min(126, -Math.getExponent(magnitude)));
  }

  public static float largestMagnitude(float[] values) {
    float largest = 0;
    for (float value : values) {
      if (Math.abs(value) > largest) {
        largest = Math.abs(value);
      }
    }
    return largest;
  }

  /** Gives each row unit length and makes its entry of largest magnitude positive, in place. */
  public static double[][] normaliseRows(double[][] vectors) {
    for (double[] vector : vectors) {
      double peak = 0;
      for (double entry : vector) {
        if (Math.abs(entry) > Math.abs(peak)) {
          peak = entry;
        }
      }
      double factor = Math.signum(peak) / Math.sqrt(VectorOps.dot(vector, vector, vector.length));
      for (int j = 0; j < vector.length; j++) {
        vector[j] *= factor;
      }
    }
    return vectors;
  }

  /** Subtracts the row and column means of a symmetric matrix and adds its grand mean, in place. */
  public static double[][] centre(double[][] matrix) {
    double[] means = new double[matrix.length];
    for (double[] row : matrix) {
      VectorOps.addScaled(means, 1.0 / means.length, row, 0, row.length);
    }
    double grandMean = Arrays.stream(means).sum() / means.length;
    for (int i = 0; i < means.length; i++) {
      for (int j = 0; j < means.length; j++) {
        matrix[i][j] += grandMean - (means[i] + means[j]);
      }
    }
    return matrix;
  }

  static void scaleColumns(float[][] matrix, double[] factors) {
    float[] single = toFloats(factors);
    for (float[] row : matrix) {
      for (int k = 0; k < single.length; k++) {
        row[k] *= single[k];
      }
    }
  }
}

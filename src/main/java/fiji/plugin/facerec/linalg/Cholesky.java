package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;
import java.util.Optional;

/** B = L·Lᵀ for a symmetric positive definite B, with L lower triangular. */
public final class Cholesky {
  /** Scatter is summed from floats, so a pivot this far below its diagonal entry is rounding. */
  private static final double SMALLEST_PIVOT = 1e-6;

  private final double[][] lower;
  private final Work work;

  private Cholesky(double[][] lower, Work work) {
    this.lower = lower;
    this.work = work;
  }

  /** The factor of B + ridge·I, unless that is singular. Only B's lower triangle is read. */
  public static Optional<Cholesky> of(double[][] matrix, double ridge, Work work) {
    double[][] lower = Matrices.triangle(matrix.length);
    for (int i = 0; i < lower.length; i++) {
      work.checkCancelled();
      double[] row = lower[i];
      for (int j = 0; j < i; j++) {
        row[j] = (matrix[i][j] - Kernel.dot(row, lower[j], j)) / lower[j][j];
      }
      double pivot = matrix[i][i] + ridge - Kernel.dot(row, row, i);
      if (!(pivot > SMALLEST_PIVOT * matrix[i][i])) {
        return Optional.empty();
      }
      row[i] = Math.sqrt(pivot);
    }
    return Optional.of(new Cholesky(lower, work));
  }

  /** L, as a triangle. Not a copy. */
  double[][] lower() {
    return lower;
  }

  /** Overwrites the matrix {@code rows} with L⁻¹ times it, and returns it. */
  public double[][] solve(double[][] rows) {
    for (int i = 0; i < rows.length; i++) {
      work.checkCancelled();
      double[] row = rows[i];
      double[] known = new double[row.length];
      Kernel.addCombination(known, lower[i], rows, 0, i, row.length);
      double inverse = 1 / lower[i][i];
      for (int j = 0; j < row.length; j++) {
        row[j] = (row[j] - known[j]) * inverse;
      }
    }
    return rows;
  }

  /** Overwrites the matrix {@code rows} with L⁻ᵀ times it, and returns it. */
  public double[][] solveTransposed(double[][] rows) {
    for (int i = rows.length - 1; i >= 0; i--) {
      work.checkCancelled();
      double[] row = rows[i];
      for (int j = 0; j < row.length; j++) {
        row[j] /= lower[i][i];
      }
      for (int k = 0; k < i; k++) {
        Kernel.addScaled(rows[k], -lower[i][k], row, 0, row.length);
      }
    }
    return rows;
  }
}

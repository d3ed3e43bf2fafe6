package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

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

  /** The factor of B + ridge·I, unless that is singular. */
  public static Optional<Cholesky> of(double[][] matrix, double ridge, Work work) {
    int size = matrix.length;
    DMatrixRMaj factor = new DMatrixRMaj(matrix);
    for (int i = 0; i < size; i++) {
      factor.add(i, i, ridge);
    }
    // The decomposition overwrites its input with L.
    if (!DecompositionFactory_DDRM.chol(0, true).decompose(factor)) {
      return Optional.empty();
    }
    double[][] lower = new double[size][];
    for (int i = 0; i < size; i++) {
      lower[i] = Arrays.copyOfRange(factor.data, i * size, i * size + i + 1);
      if (!(lower[i][i] * lower[i][i] > SMALLEST_PIVOT * matrix[i][i])) {
        return Optional.empty();
      }
    }
    return Optional.of(new Cholesky(lower, work));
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

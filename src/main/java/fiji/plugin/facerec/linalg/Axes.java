package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Lazy;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.QRDecomposition;
import org.jspecify.annotations.Nullable;

/**
 * Linearly independent vectors to project on: the columns of a matrix X.
 *
 * <p>For the way back, X = Q·R with orthonormal Q and upper triangular R. The least-squares vector
 * with the projections f is Q·R⁻ᵀ·f, and R⁻ᵀ·f are its <em>coordinates</em>. The first k
 * coordinates depend on the first k projections alone.
 */
public final class Axes {
  private final float[][] matrix;
  private final boolean orthonormal;
  private final Lazy<Factors> factors = new Lazy<>(this::factorise);

  /** Qᵀ and R⁻¹. */
  private static final class Factors {
    final float[][] basis;
    final float @Nullable [][] inverse;

    Factors(float[][] basis, float @Nullable [][] inverse) {
      this.basis = basis;
      this.inverse = inverse;
    }
  }

  /** {@code matrix} has one axis a column, and is not copied. */
  public Axes(float[][] matrix, boolean orthonormal) {
    this.matrix = matrix;
    this.orthonormal = orthonormal;
  }

  /** {@code vectors} has one axis a row. */
  public static Axes ofRows(double[][] vectors, boolean orthonormal) {
    return new Axes(Matrices.transposed(Matrices.toFloats(vectors)), orthonormal);
  }

  public int count() {
    return matrix[0].length;
  }

  /** The entries in each axis. */
  public int length() {
    return matrix.length;
  }

  public boolean orthonormal() {
    return orthonormal;
  }

  /** A copy of the axis with the given index, from 0. */
  public float[] axis(int index) {
    float[] axis = new float[length()];
    for (int j = 0; j < axis.length; j++) {
      axis[j] = matrix[j][index];
    }
    return axis;
  }

  /** X itself, length × count. Not a copy. */
  public float[][] matrix() {
    return matrix;
  }

  /** R⁻ᵀ·F, for projections F with one row an axis. */
  public float[][] coordinates(float[][] projections) {
    float[][] inverse = orthonormal ? null : factors.get().inverse;
    return inverse == null ? projections : Products.cross(inverse, projections);
  }

  /**
   * Cᵀ·Qᵀ: a row of {@link #length} entries for each column of the coordinates C, which may lack
   * its last rows.
   */
  public float[][] expand(float[][] coordinates) {
    return Products.cross(coordinates, factors.get().basis);
  }

  private Factors factorise() {
    if (orthonormal) {
      return new Factors(Matrices.transposed(matrix), null);
    }
    QRDecomposition<DMatrixRMaj> qr = DecompositionFactory_DDRM.qr(length(), count());
    qr.decompose(
        new DMatrixRMaj(Arrays.stream(matrix).map(Matrices::toDoubles).toArray(double[][]::new)));
    DMatrixRMaj lower = CommonOps_DDRM.transpose(qr.getR(null, true), null);
    TriangularSolver_DDRM.invertLower(lower.data, count());
    return new Factors(transposedFloats(qr.getQ(null, true)), transposedFloats(lower));
  }

  private static float[][] transposedFloats(DMatrixRMaj matrix) {
    float[][] result = Matrices.floats(matrix.numCols, matrix.numRows);
    for (int i = 0; i < matrix.numRows; i++) {
      for (int j = 0; j < matrix.numCols; j++) {
        result[j][i] = (float) matrix.get(i, j);
      }
    }
    return result;
  }
}

package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;
import java.util.Arrays;

/**
 * The eigenpairs of Zᵀ·Z, for a Z with few rows. The small matrix Z·Zᵀ has the same eigenvalues,
 * and its eigenvector v gives Zᵀ·v.
 */
final class LowRankEigen implements EigenSolver {
  /** Below this share of the largest eigenvalue, Zᵀ·v is too much rounding. */
  private static final double SMALLEST_VALUE = 1e-8;

  private final double[][] root;
  private final Matrix small;

  LowRankEigen(double[][] root, boolean repeated, Work work) {
    double[][] products = Matrices.triangle(root.length);
    work.forEach(
        root.length,
        i -> Arrays.setAll(products[i], j -> VectorOps.dot(root[i], root[j], root[i].length)));
    this.root = root;
    this.small =
        Matrix.owning(Matrices.symmetric(products, 1), root.length, work).repeated(repeated);
  }

  double trace() {
    return small.trace();
  }

  /** Whether this can give so many eigenvectors. */
  boolean spans(int count) {
    double[] values = values(count);
    return count <= values.length && values[count - 1] > SMALLEST_VALUE * values[0];
  }

  @Override
  public double[] values(int count) {
    return small.solver.get().values(Math.min(count, root.length));
  }

  @Override
  public double[][] vectors(int count) {
    double[][] factors = small.solver.get().vectors(count);
    double[][] vectors = new double[count][root[0].length];
    small.work.forEach(
        count,
        k ->
            VectorOps.addCombination(vectors[k], factors[k], root, 0, root.length, root[0].length));
    return Matrices.normaliseRows(vectors);
  }
}

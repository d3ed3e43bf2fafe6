package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;

/** S·x = λ·x: directly, or by Krylov iteration when a large S is asked for a few solutions. */
final class SymmetricEigen implements Eigenproblem {
  private static final int LARGEST_ALWAYS_DIRECT = 1500;

  private final double[][] matrix;
  private final Lazy<DenseEigen> direct;
  private final Lazy<KrylovEigen> iterative;

  SymmetricEigen(double[][] matrix, Work work) {
    this.matrix = matrix;
    this.direct = new Lazy<>(() -> new DenseEigen(matrix, work));
    this.iterative = new Lazy<>(() -> new KrylovEigen(matrix, work));
  }

  @Override
  public int size() {
    return matrix.length;
  }

  @Override
  public double total() {
    return Matrices.trace(matrix);
  }

  @Override
  public double[] values(int count) {
    return few(count) ? iterative.get().values(count) : direct.get().values();
  }

  @Override
  public double[][] vectors(int count) {
    return Matrices.normaliseRows(
        few(count) ? iterative.get().vectors(count) : direct.get().vectors(count));
  }

  private boolean few(int count) {
    return size() > LARGEST_ALWAYS_DIRECT && count < size() / 10;
  }
}

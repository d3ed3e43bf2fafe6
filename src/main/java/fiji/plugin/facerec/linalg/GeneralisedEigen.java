package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;

/**
 * A·x = λ·B·x for a symmetric A and a positive definite B. With B = L·Lᵀ this is the symmetric
 * problem (L⁻¹·A·L⁻ᵀ)·y = λ·y, and x = L⁻ᵀ·y. Nothing is inverted.
 */
public final class GeneralisedEigen implements Eigenproblem {
  private final Cholesky factor;
  private final Eigenproblem whitened;

  public GeneralisedEigen(double[][] a, Cholesky b, Work work) {
    this.factor = b;
    this.whitened =
        Eigenproblem.of(
            Matrices.symmetric(b.solve(Matrices.transposed(b.solve(Matrices.copy(a)))), 1), work);
  }

  @Override
  public int size() {
    return whitened.size();
  }

  @Override
  public double total() {
    return whitened.total();
  }

  @Override
  public double[] values(int count) {
    return whitened.values(count);
  }

  @Override
  public double[][] vectors(int count) {
    double[][] columns = factor.solveTransposed(Matrices.transposed(whitened.vectors(count)));
    return Matrices.normaliseRows(Matrices.transposed(columns));
  }
}

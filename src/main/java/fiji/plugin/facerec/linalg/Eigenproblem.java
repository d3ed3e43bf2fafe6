package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;

/** A real eigenproblem, of which only as many solutions are worked out as are asked for. */
public interface Eigenproblem {
  /** The problem S·x = λ·x for a symmetric S, which is left unchanged. */
  static Eigenproblem of(double[][] symmetric, Work work) {
    return new SymmetricEigen(symmetric, work);
  }

  /** The number of eigenvalues. */
  int size();

  /** The sum of all eigenvalues. */
  double total();

  /** At least the {@code count} largest eigenvalues, in falling order. */
  double[] values(int count);

  /**
   * The eigenvectors of the {@code count} largest eigenvalues, one a row. Each has unit length and
   * its entry of largest magnitude positive.
   */
  double[][] vectors(int count);
}

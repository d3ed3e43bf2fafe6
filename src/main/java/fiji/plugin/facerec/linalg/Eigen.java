package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.TooLittleDataException;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An eigenproblem, solved when its solutions are first asked for. They come by falling eigenvalue,
 * and each vector has unit length and its entry of largest magnitude positive.
 */
public final class Eigen {
  private final int size;
  private final double trace;
  private final Supplier<EigenSolver> solver;
  private final @Nullable Cholesky whitening;

  Eigen(int size, double trace, Supplier<EigenSolver> solver) {
    this(size, trace, solver, null);
  }

  private Eigen(
      int size, double trace, Supplier<EigenSolver> solver, @Nullable Cholesky whitening) {
    this.size = size;
    this.trace = trace;
    this.solver = solver;
    this.whitening = whitening;
  }

  /**
   * S·x = λ·x, for a symmetric S. EJML solves it, unless S is larger than an ordinary image or
   * comes from a later split of an experiment.
   */
  public static Eigen of(Matrix s) {
    return new Eigen(s.rankBound, s.trace(), s.solver);
  }

  /**
   * A·x = λ·B·x, for a symmetric A and a positive definite B. With Cholesky's B = L·Lᵀ, this is the
   * symmetric problem (L⁻¹·A·L⁻ᵀ)·y = λ·y, and x = L⁻ᵀ·y.
   *
   * @throws TooLittleDataException if B is singular
   */
  public static Eigen of(Matrix a, Matrix b) {
    Cholesky factor =
        (b.rankBound < b.height() ? Optional.<Cholesky>empty() : Cholesky.of(b.rows, 0, b.work))
            .orElseThrow(
                () ->
                    new TooLittleDataException(
                        "The within-class scatter is singular: in some direction no subject's training images vary. Use a larger ridge, such as ridge=0.1."));
    Lazy<Matrix> whitened = new Lazy<>(() -> whiten(a, factor).repeated(a.repeated || b.repeated));
    if (a.root == null) {
      return new Eigen(a.rankBound, whitened.get().trace(), whitened.get().solver, factor);
    }
    LowRankEigen few =
        new LowRankEigen(
            Matrices.transposed(factor.solve(Matrices.transposed(a.root))), a.repeated, a.work);
    EigenSolver solver =
        EigenSolver.byCount(count -> few.spans(count) ? few : whitened.get().solver.get());
    return new Eigen(a.rankBound, few.trace(), () -> solver, factor);
  }

  /** L⁻¹·A·L⁻ᵀ, for the Cholesky factor L. */
  private static Matrix whiten(Matrix a, Cholesky factor) {
    double[][] rows = factor.solve(Matrices.transposed(factor.solve(Matrices.copy(a.rows))));
    return Matrix.owning(Matrices.symmetric(rows, 1), a.rankBound, a.work);
  }

  /**
   * S·x = λ·x, for a symmetric S that has a row for each image or pixel, or that changes in every
   * round of a method. Only the vectors that are wanted are worked out.
   */
  public static Eigen ofLarge(Matrix s) {
    return of(s.repeated(true));
  }

  /**
   * The same for the covariance of the pixels of many large images, which is never formed. The
   * images must suit {@link Precision#SINGLE}.
   */
  @Internal
  public static Eigen ofCovariance(Planes images, Plane mean, Work work) {
    Covariance covariance = new Covariance(images, mean, work);
    EigenSolver solver = new CovarianceEigen(covariance, work);
    return new Eigen(Math.min(images.count() - 1, images.size()), covariance.trace, () -> solver);
  }

  /** The sum of all eigenvalues. */
  public double trace() {
    return trace;
  }

  /** The largest eigenvalue of a small symmetric matrix. */
  @Internal
  public static double largestValue(double[][] symmetric) {
    return new EjmlEigen(symmetric, Work.onOneThread()).values(1)[0];
  }

  /** The solutions with the largest eigenvalues. */
  public Basis largest(Count wanted) {
    int count = Spectrum.choose(wanted, this::spectrum, size());
    return new Basis(
        Matrices.transposed(Matrices.toFloats(vectors(count))), whitening == null, spectrum(count));
  }

  /** The number of solutions that can have an eigenvalue above 0. */
  public int size() {
    return size;
  }

  /** A spectrum with at least the {@code count} largest eigenvalues. */
  public Spectrum spectrum(int count) {
    double[] values = solver.get().values(count);
    return new Spectrum(Arrays.copyOf(values, Math.min(values.length, size())), trace);
  }

  /**
   * The number of eigenvalues above the share {@code rounding} of the largest. If at least {@code
   * wanted} are, the answer may be any number from that up.
   */
  public int rank(int wanted, double rounding) {
    // Too many axes of a large problem are refused without solving it.
    boolean refused = wanted > size && size > EigenSolver.SMALLEST_FOR_ITERATION;
    double[] values = spectrum(refused ? 1 : Math.min(wanted, size)).values();
    int rank = (int) Arrays.stream(values).filter(value -> value > rounding * values[0]).count();
    return rank == values.length ? size() : rank;
  }

  /** The first {@code count} eigenvectors in double precision, one a row. */
  public double[][] vectors(int count) {
    double[][] vectors = solver.get().vectors(count);
    return Matrices.normaliseRows(
        whitening == null
            ? vectors
            : Matrices.transposed(whitening.solveTransposed(Matrices.transposed(vectors))));
  }
}

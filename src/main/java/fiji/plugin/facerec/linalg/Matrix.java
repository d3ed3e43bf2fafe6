package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A matrix of doubles, such as a scatter matrix. Immutable. It belongs to the job that made it,
 * whose threads it uses, so a fitted subspace should keep a {@link Basis} or {@link Plane} instead.
 */
public final class Matrix {
  final double[][] rows;
  final Work work;

  /** The rank cannot exceed this, by the way the matrix was made. */
  final int rankBound;

  final boolean repeated;

  /** A Z with few rows and Zᵀ·Z equal to this matrix, if one is known. */
  final double @Nullable [][] root;

  /** Kept here, so that fits with other counts on the same scatter solve it once. */
  final Lazy<EigenSolver> solver;

  /** The entry in row i and column j, from 0. */
  @FunctionalInterface
  public interface Entries {
    double at(int i, int j);
  }

  private Matrix(double[][] rows, int rankBound, Work work) {
    this(rows, rankBound, work, false, null);
  }

  private Matrix(
      double[][] rows, int rankBound, Work work, boolean repeated, double @Nullable [][] root) {
    this.repeated = repeated;
    this.root = root;
    this.rows = rows;
    this.rankBound = Math.min(rankBound, Math.min(rows.length, rows[0].length));
    this.work = work;
    this.solver =
        new Lazy<>(
            () ->
                repeated
                    ? EigenSolver.ofFewVectors(rows, work)
                    : EigenSolver.ofImageSide(rows, work));
  }

  /** {@code entries} may be called from several threads. */
  public static Matrix of(int height, int width, Entries entries, Work work) {
    Memory.require(
        8.0 * height * width,
        "A matrix of " + height + " by " + width,
        "Use smaller or fewer images");
    double[][] rows = new double[height][];
    work.forEach(
        height,
        i -> {
          rows[i] = new double[width];
          Arrays.setAll(rows[i], j -> entries.at(i, j));
        });
    return new Matrix(rows, height, work);
  }

  /** Takes the rows over without copying them. */
  @Internal
  public static Matrix owning(double[][] rows, long rankBound, Work work) {
    return new Matrix(rows, (int) Math.min(rankBound, rows.length), work);
  }

  /** The inner product of each of {@code left}, a row for each, with each of {@code right}. */
  public static Matrix ofInnerProducts(Planes left, Planes right, Work work) {
    float[][] products =
        Products.times(left.toArrays(), Matrices.transposed(right.toArrays()), work);
    return new Matrix(
        Arrays.stream(products).map(Matrices::toDoubles).toArray(double[][]::new),
        left.size(),
        work);
  }

  /** Marks this as one of many like matrices, of which only the wanted eigenvectors are found. */
  @Internal
  public Matrix repeated(boolean often) {
    return often == repeated ? this : new Matrix(rows, rankBound, work, often, root);
  }

  /**
   * Notes that this is Σ z·zᵀ over a few vectors z, each {@code factor} times one of the planes.
   */
  @Internal
  public Matrix withRoot(Planes vectors, double factor) {
    double[][] z = new double[vectors.count()][];
    Arrays.setAll(z, i -> VectorOps.times(factor, Matrices.toDoubles(vectors.get(i).toArray())));
    return new Matrix(rows, rankBound, work, repeated, z);
  }

  public int height() {
    return rows.length;
  }

  public int width() {
    return rows[0].length;
  }

  public double get(int row, int column) {
    return rows[row][column];
  }

  public double trace() {
    return Matrices.trace(rows);
  }

  /** Σ factors[i]·(row i). For a symmetric matrix, its product with {@code factors}. */
  public double[] combineRows(double[] factors) {
    double[] sum = new double[width()];
    VectorOps.addCombination(sum, factors, rows, 0, height(), sum.length);
    return sum;
  }

  /** S + r·(trace(S)/size)·I, for the ridge r. If S is all zeros, r·I. */
  public Matrix withRidge(double ridge) {
    double added = ridge * (trace() == 0 ? 1 : trace() / height());
    double[][] changed = Matrices.copy(rows);
    for (int i = 0; i < changed.length; i++) {
      changed[i][i] += added;
    }
    return new Matrix(changed, ridge > 0 ? height() : rankBound, work, repeated, null);
  }

  /** A matrix that should be symmetric, with its upper triangle replaced by its lower. */
  public Matrix symmetrised() {
    return new Matrix(Matrices.symmetric(Matrices.copy(rows), 1), rankBound, work);
  }

  /** For the inner products of some vectors, those of the same vectors less their mean. */
  public Matrix centred() {
    return new Matrix(Matrices.centre(Matrices.copy(rows)), height() - 1, work);
  }
}

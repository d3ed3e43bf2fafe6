package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.BufferPool;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.QRDecomposition;
import org.jspecify.annotations.Nullable;

/**
 * Axes to project on, the columns of a matrix X, with the eigenvalues that they came from.
 * Immutable.
 *
 * <p>For the way back, X = Q·R with orthonormal Q and upper triangular R. The least-squares vector
 * with the projections f is Q·R⁻ᵀ·f, and R⁻ᵀ·f are its <em>coordinates</em>. The first k
 * coordinates depend on the first k projections alone.
 */
public final class Basis {
  private static final int BAND = 128;

  /** X, length × count. */
  final float[][] matrix;

  private final boolean orthonormal;
  private final Spectrum spectrum;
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

  Basis(float[][] matrix, boolean orthonormal, Spectrum spectrum) {
    this.matrix = matrix;
    this.orthonormal = orthonormal;
    this.spectrum = spectrum;
  }

  /** A copy of each plane, read row after row, as an axis. They need not be orthogonal. */
  public static Basis of(Planes axes) {
    requireRoom(axes.count(), axes.size(), "Use smaller or fewer images");
    return new Basis(Matrices.transposed(axes.toArrays()), false, Spectrum.NONE);
  }

  /** Axis k is factor·(images[k] − mean), read row after row. */
  public static Basis ofDeviations(Planes images, Plane mean, double factor, Work work) {
    Memory.require(
        4.0 * (images.count() + 8) * images.size(),
        "Keeping " + images.count() + " axes",
        "Use smaller or fewer images");
    Planes held = images.held(work);
    float[] centre = mean.toArray();
    float[][] matrix = new float[images.size()][];
    BufferPool<PixelBands> bands = new BufferPool<>(() -> new PixelBands(held, centre, BAND));
    work.forRanges(
        matrix.length,
        BAND,
        (from, to) -> {
          float[][] rows = Matrices.floats(to - from, images.count());
          bands.accept(band -> band.readTransposed(from, to - from, rows));
          for (int j = from; j < to; j++) {
            matrix[j] = rows[j - from];
            VectorOps.scale(matrix[j], (float) factor, images.count());
          }
        });
    return new Basis(matrix, false, Spectrum.NONE);
  }

  /** Axis k is Σ weights[k][i]·planes[i]. */
  public static Basis ofCombinations(Planes planes, double[][] weights, Work work) {
    return new Basis(
        Products.times(
            Matrices.transposed(planes.toArrays()),
            Matrices.transposed(Matrices.toFloats(weights)),
            work),
        false,
        Spectrum.NONE);
  }

  /** {@code vectors} has an axis a row. */
  @Internal
  public static Basis ofRows(double[][] vectors, boolean orthonormal) {
    requireRoom(vectors.length, vectors[0].length, "Use fewer components");
    return new Basis(Matrices.transposed(Matrices.toFloats(vectors)), orthonormal, Spectrum.NONE);
  }

  /** For {@code count} axes of floats, and a copy of them while they are made. */
  static void requireRoom(int count, int length, String advice) {
    Memory.require(8.0 * count * length, "Keeping " + count + " axes", advice);
  }

  public static Basis read(NamedArrays arrays) {
    return new Basis(
        arrays.plane("axes").toRows(),
        arrays.flag("orthonormal"),
        new Spectrum(arrays.numbers("eigenvalues"), arrays.number("total")));
  }

  public void write(NamedArrays arrays) {
    arrays
        .put("axes", Plane.ofRows(matrix))
        .put("orthonormal", orthonormal)
        .put("eigenvalues", spectrum.values())
        .put("total", spectrum.total());
  }

  public Basis with(Spectrum other) {
    return new Basis(matrix, orthonormal, other);
  }

  /** With each axis multiplied by its factor. */
  @Internal
  public Basis scaled(IntToDoubleFunction factorOfAxis) {
    float[][] rows = Arrays.stream(matrix).map(float[]::clone).toArray(float[][]::new);
    Matrices.scaleColumns(rows, IntStream.range(0, count()).mapToDouble(factorOfAxis).toArray());
    return new Basis(rows, orthonormal, spectrum);
  }

  /** The number of axes. */
  public int count() {
    return matrix[0].length;
  }

  /** The number of entries in each axis. */
  public int length() {
    return matrix.length;
  }

  public boolean orthonormal() {
    return orthonormal;
  }

  public Spectrum spectrum() {
    return spectrum;
  }

  /** The spectrum, unless it is empty. */
  public List<Spectrum> spectra() {
    return spectrum.isEmpty() ? Collections.emptyList() : Collections.singletonList(spectrum);
  }

  /** An entry of an axis; both count from 0. */
  public float get(int axis, int entry) {
    return matrix[entry][axis];
  }

  /** A copy of the axis with the given index, from 0. */
  public float[] axis(int index) {
    float[] axis = new float[length()];
    for (int j = 0; j < axis.length; j++) {
      axis[j] = matrix[j][index];
    }
    return axis;
  }

  /** Xᵀ·v, for a vector of {@link #length} entries. */
  public float[] project(float[] vector) {
    float[] projections = new float[count()];
    VectorOps.addCombination(projections, vector, matrix, 0, length(), count());
    return projections;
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

  /** X, with columns of zeros added up to whole registers. */
  float[][] padded() {
    int width = Products.padded(count());
    return Arrays.stream(matrix).map(row -> Arrays.copyOf(row, width)).toArray(float[][]::new);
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

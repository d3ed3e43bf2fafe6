package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.BufferPool;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;

/** Products of axes with planes that are read as single vectors, a band of pixels at a time. */
@Internal
public final class VectorProjection {
  private static final int BAND = 256;
  private static final int BANDS_PER_PIECE = 4;

  /** Fewer planes than this, times the axes, are not worth another thread. */
  private static final int SMALLEST_SHARED = 512;

  /** With its header an array of this many floats fills whole cache lines. */
  private static final int LONG_ROW = 508;

  /** Whole tiles of the product kernel, and so few that a row for each plane stays in the cache. */
  private static final int COMBINED_PIXELS = 240;

  /** Bounds the pixels that are held at once. */
  private static final int PIXELS_PER_BATCH = 1 << 23;

  private VectorProjection() {}

  /** For each plane A, Xᵀ·(A − M). It depends neither on the other planes nor on the other axes. */
  public static float[][] project(Planes planes, Plane mean, Basis axes, Work work) {
    float[] meanValues = mean.toArray();
    float[][] results = new float[planes.count()][];
    int batch = Math.max(1, Math.min(LONG_ROW, PIXELS_PER_BATCH / planes.size()));
    work.forRanges(
        planes.count(),
        batch,
        (from, to) ->
            System.arraycopy(
                ofBatch(planes.range(from, to).held(work), meanValues, axes, work),
                0,
                results,
                from,
                to - from));
    return results;
  }

  /**
   * An axis Σ w[i]·(A_i − M) for each row w of {@code combinations}. Each row is scaled in place,
   * so that its axis has unit length and its entry of largest magnitude positive.
   */
  public static Basis combine(
      Planes planes, Plane mean, double[][] combinations, boolean orthonormal, Work work) {
    Basis.requireRoom(combinations.length, planes.size(), "Use fewer components");
    float[][] weights = Matrices.toFloats(combinations);
    Planes held = planes.held(work);
    float[] meanValues = mean.toArray();
    float[][] matrix = new float[planes.size()][];
    int count = weights.length;
    BufferPool<PixelBands> bands =
        new BufferPool<>(() -> new PixelBands(held, meanValues, COMBINED_PIXELS));
    BufferPool<float[][]> sums = new BufferPool<>(() -> Matrices.floats(count, COMBINED_PIXELS));
    Extents extents = new Extents(count);
    work.fold(
        Work.pieces(matrix.length, COMBINED_PIXELS),
        piece ->
            sums.apply(
                sum -> {
                  int from = piece * COMBINED_PIXELS;
                  int pixels = Math.min(COMBINED_PIXELS, matrix.length - from);
                  Matrices.clear(sum);
                  bands.accept(
                      band ->
                          Products.addProduct(
                              sum, weights, band.read(from, pixels), planes.count(), pixels));
                  float[][] rows = Matrices.floats(pixels, count);
                  Matrices.transpose(sum, count, rows, pixels);
                  System.arraycopy(rows, 0, matrix, from, pixels);
                  return new Extents(sum, pixels, extents);
                }),
        extents::add);
    double[] factors = extents.normalising();
    for (int k = 0; k < count; k++) {
      double factor = factors[k];
      combinations[k] = Arrays.stream(combinations[k]).map(weight -> weight * factor).toArray();
    }
    Matrices.scaleColumns(matrix, factors);
    return new Basis(matrix, orthonormal, Spectrum.NONE);
  }

  /**
   * The loops run along the axes, unless those are too few for that to be fast. The sums are the
   * same.
   */
  private static float[][] ofBatch(Planes planes, float[] mean, Basis axes, Work work) {
    boolean alongAxes =
        axes.count() >= planes.count()
            || (Products.suitShortRows() && axes.count() >= Products.padded(1));
    float[][] total = sums(planes, axes, alongAxes);
    int piece = BAND * BANDS_PER_PIECE;
    BufferPool<Piece> buffers = new BufferPool<>(() -> new Piece(planes, mean, axes, alongAxes));
    Work used = planes.count() * axes.count() < SMALLEST_SHARED ? Work.onOneThread() : work;
    used.fold(
        Work.pieces(mean.length, piece),
        p -> buffers.apply(sums -> sums.over(p * piece, Math.min(mean.length, p * piece + piece))),
        part -> {
          for (int i = 0; i < total.length; i++) {
            VectorOps.addScaled(total[i], 1, part[i], part[i].length);
          }
        });
    return alongAxes ? total : Matrices.transposed(total);
  }

  /** One thread's share of a batch: the sums over some of the pixels. */
  private static final class Piece {
    private final Planes planes;
    private final Basis axes;
    private final boolean alongAxes;
    private final PixelBands bands;
    private final float[][] pixels;

    Piece(Planes planes, float[] mean, Basis axes, boolean alongAxes) {
      this.planes = planes;
      this.axes = axes;
      this.alongAxes = alongAxes;
      this.bands = new PixelBands(planes, mean, BAND);
      this.pixels = Matrices.floats(alongAxes ? 0 : BAND, planes.count());
    }

    float[][] over(int from, int to) {
      float[][] sums = sums(planes, axes, alongAxes);
      for (int start = from; start < to; start += BAND) {
        int terms = Math.min(BAND, to - start);
        float[][] entries = Arrays.copyOfRange(axes.matrix, start, start + terms);
        if (alongAxes) {
          Products.addProduct(sums, bands.read(start, terms), entries, terms, axes.count());
        } else {
          bands.readTransposed(start, terms, pixels);
          Products.addCross(sums, entries, pixels, terms, planes.count());
        }
      }
      return sums;
    }
  }

  private static float[][] sums(Planes planes, Basis axes, boolean alongAxes) {
    return alongAxes
        ? Matrices.floats(planes.count(), axes.count())
        : Matrices.floats(axes.count(), planes.count());
  }

  /**
   * The length and the entry of largest magnitude of each of some vectors, gathered piece by piece.
   */
  private static final class Extents {
    final double[] squares;
    final float[] peaks;

    Extents(int count) {
      squares = new double[count];
      peaks = new float[count];
    }

    /**
     * Measures the first {@code length} entries of each row. Only a peak above that of the {@code
     * earlier} pieces matters, however few of them have been added yet.
     */
    Extents(float[][] rows, int length, Extents earlier) {
      this(rows.length);
      for (int k = 0; k < rows.length; k++) {
        squares[k] = VectorOps.squaredLength(rows[k], 0, length);
        float largest = Math.abs(earlier.peaks[k]);
        for (int j = 0; j < length; j++) {
          if (Math.abs(rows[k][j]) > largest) {
            largest = Math.abs(rows[k][j]);
            peaks[k] = rows[k][j];
          }
        }
      }
    }

    void add(Extents more) {
      for (int k = 0; k < peaks.length; k++) {
        squares[k] += more.squares[k];
        peaks[k] = Math.abs(more.peaks[k]) > Math.abs(peaks[k]) ? more.peaks[k] : peaks[k];
      }
    }

    double[] normalising() {
      double[] factors = new double[peaks.length];
      Arrays.setAll(
          factors, k -> Math.signum(peaks[k]) / Math.sqrt(Math.max(squares[k], Double.MIN_NORMAL)));
      return factors;
    }
  }
}

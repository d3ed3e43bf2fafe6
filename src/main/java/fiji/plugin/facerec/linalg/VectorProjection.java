package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Scratch;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;

/** Products of axes with planes that are read as single vectors, a band of pixels at a time. */
public final class VectorProjection {
  private static final int BAND = 128;
  private static final int BANDS_PER_PIECE = 8;

  /** Fewer planes than this, times the axes, are not worth another thread. */
  private static final int SMALLEST_SHARED = 512;

  /** With its header an array of this many floats fills whole cache lines. */
  private static final int LONG_ROW = 508;

  /** Bounds the pixels that are held at once. */
  private static final int PIXELS_PER_BATCH = 1 << 23;

  private VectorProjection() {}

  /** For each plane A, Xᵀ·(A − M). It depends neither on the other planes nor on the other axes. */
  public static float[][] project(Planes planes, Plane mean, Axes axes, Work work) {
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
   * The unit vectors along Σ weights[i][k] · (A_i − M), one for each column k of {@code weights}.
   */
  public static Axes combine(
      Planes planes, Plane mean, float[][] weights, boolean orthonormal, Work work) {
    Planes held = planes.held(work);
    float[] meanValues = mean.toArray();
    float[][] matrix = new float[planes.size()][];
    int count = weights[0].length;
    Scratch<PixelBands> bands = new Scratch<>(() -> new PixelBands(held, meanValues, LONG_ROW));
    Scratch<float[][]> sums = new Scratch<>(() -> Matrices.floats(count, LONG_ROW));
    work.forRanges(
        planes.size(),
        LONG_ROW,
        (from, to) ->
            sums.accept(
                sum -> {
                  Matrices.clear(sum);
                  bands.accept(
                      band ->
                          Products.addCross(
                              sum, weights, band.read(from, to - from), weights.length, to - from));
                  float[][] rows = Matrices.floats(to - from, count);
                  Matrices.transpose(sum, count, rows, to - from);
                  System.arraycopy(rows, 0, matrix, from, to - from);
                }));
    normaliseColumns(matrix);
    return new Axes(matrix, orthonormal);
  }

  /**
   * The kernel runs along the planes or along the axes, whichever are more; the sums are the same.
   */
  private static float[][] ofBatch(Planes planes, float[] mean, Axes axes, Work work) {
    boolean alongAxes = axes.count() >= planes.count();
    float[][] total = sums(planes, axes, alongAxes);
    int piece = BAND * BANDS_PER_PIECE;
    Scratch<Piece> scratch = new Scratch<>(() -> new Piece(planes, mean, axes, alongAxes));
    Work used = planes.count() * axes.count() < SMALLEST_SHARED ? Work.onOneThread() : work;
    used.fold(
        Work.pieces(mean.length, piece),
        p -> scratch.apply(sums -> sums.over(p * piece, Math.min(mean.length, p * piece + piece))),
        part -> {
          for (int i = 0; i < total.length; i++) {
            Kernel.addScaled(total[i], 1, part[i], part[i].length);
          }
        });
    return alongAxes ? total : Matrices.transposed(total);
  }

  /** One thread's share of a batch: the sums over some of the pixels. */
  private static final class Piece {
    private final Planes planes;
    private final Axes axes;
    private final boolean alongAxes;
    private final PixelBands bands;
    private final float[][] pixels;

    Piece(Planes planes, float[] mean, Axes axes, boolean alongAxes) {
      this.planes = planes;
      this.axes = axes;
      this.alongAxes = alongAxes;
      this.bands = new PixelBands(planes, mean, BAND);
      this.pixels = Matrices.floats(BAND, planes.count());
    }

    float[][] over(int from, int to) {
      float[][] sums = sums(planes, axes, alongAxes);
      for (int start = from; start < to; start += BAND) {
        int terms = Math.min(BAND, to - start);
        bands.readTransposed(start, terms, pixels);
        float[][] entries = Arrays.copyOfRange(axes.matrix(), start, start + terms);
        Products.addCross(
            sums,
            alongAxes ? pixels : entries,
            alongAxes ? entries : pixels,
            terms,
            sums[0].length);
      }
      return sums;
    }
  }

  private static float[][] sums(Planes planes, Axes axes, boolean alongAxes) {
    return alongAxes
        ? Matrices.floats(planes.count(), axes.count())
        : Matrices.floats(axes.count(), planes.count());
  }

  /** Gives each column unit length and makes its entry of largest magnitude positive. */
  private static void normaliseColumns(float[][] matrix) {
    int count = matrix[0].length;
    double[] squares = new double[count];
    float[] peaks = new float[count];
    for (float[] row : matrix) {
      for (int k = 0; k < count; k++) {
        squares[k] += (double) row[k] * row[k];
        if (Math.abs(row[k]) > Math.abs(peaks[k])) {
          peaks[k] = row[k];
        }
      }
    }
    float[] factors = new float[count];
    for (int k = 0; k < count; k++) {
      factors[k] =
          (float) (Math.signum(peaks[k]) / Math.sqrt(Math.max(squares[k], Double.MIN_NORMAL)));
    }
    for (float[] row : matrix) {
      for (int k = 0; k < count; k++) {
        row[k] *= factors[k];
      }
    }
  }
}

package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;
import java.util.Arrays;

/**
 * Projects planes on axes. Several planes are laid side by side, so that the kernel's rows are
 * long. A plane's result does not depend on its neighbours, nor an axis's on the other axes.
 */
public final class Projection {
  /** With its header an array of this many floats fills whole cache lines. */
  private static final int ROW_LENGTH = 1020;

  private static final int BATCHES_PER_PIECE = 6;
  private static final int VECTORS_PER_BATCH = 200;

  /** Bounds the pixels that a thread holds at once. */
  private static final int PIXELS_PER_BATCH = 1 << 23;

  private Projection() {}

  /** For each plane A, ((A − M)·X)ᵀ, row after row: axes.count() rows of A's height. */
  public static float[][] ofRows(Planes planes, Plane mean, Axes axes, Work work) {
    int height = planes.height();
    int batch = Math.max(1, Math.min(planes.count(), ROW_LENGTH / height));
    int rowLength = Math.max(batch * height, planes.count() > batch ? ROW_LENGTH : 0);
    float[][] means = Matrices.floats(planes.width(), rowLength);
    for (int b = 0; b < batch; b++) {
      layOut(mean, means, b * height);
    }
    float[][] results = new float[planes.count()][];
    work.forRanges(
        planes.count(),
        batch * BATCHES_PER_PIECE,
        (from, to) -> {
          float[][] columns = Matrices.floats(planes.width(), rowLength);
          float[][] products = Matrices.floats(axes.count(), rowLength);
          for (int start = from; start < to; start += batch) {
            work.checkCancelled();
            int count = Math.min(batch, to - start);
            for (int b = 0; b < count; b++) {
              layOut(planes.get(start + b), columns, b * height);
            }
            multiply(columns, means, axes, products, count * height);
            for (int b = 0; b < count; b++) {
              results[start + b] = cutOut(products, b * height, height);
            }
          }
        });
    return results;
  }

  /** For each plane A read as one vector, Xᵀ·(A − M). */
  public static float[][] ofVectors(Planes planes, Plane mean, Axes axes, Work work) {
    float[] meanValues = mean.toArray();
    float[][] results = new float[planes.count()][];
    int batch =
        Math.min(vectorsPerBatch(planes), Math.max(1, Work.pieces(planes.count(), work.threads())));
    work.forRanges(
        planes.count(),
        batch,
        (from, to) ->
            System.arraycopy(
                ofBatch(planes.range(from, to), meanValues, axes, work),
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
    int count = weights[0].length;
    float[][] matrix = new float[planes.size()][];
    work.forRanges(
        planes.size(),
        4 * PixelBands.PIXELS,
        (from, to) -> {
          PixelBands bands = new PixelBands(held, meanValues);
          for (int start = from; start < to; start += PixelBands.PIXELS) {
            work.checkCancelled();
            int pixels = Math.min(PixelBands.PIXELS, to - start);
            float[][] sums = Products.cross(weights, bands.read(start, pixels));
            float[][] rows = Matrices.floats(pixels, count);
            Matrices.transpose(sums, count, rows, pixels);
            System.arraycopy(rows, 0, matrix, start, pixels);
          }
        });
    normaliseColumns(matrix);
    return new Axes(matrix, orthonormal);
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

  private static int vectorsPerBatch(Planes planes) {
    return Math.max(1, Math.min(VECTORS_PER_BATCH, PIXELS_PER_BATCH / planes.size()));
  }

  /**
   * The kernel runs along the planes or along the axes, whichever are more; the sums are the same.
   */
  private static float[][] ofBatch(Planes planes, float[] mean, Axes axes, Work work) {
    int count = planes.count();
    boolean alongAxes = axes.count() >= count;
    float[][] sums =
        alongAxes ? Matrices.floats(count, axes.count()) : Matrices.floats(axes.count(), count);
    PixelBands bands = new PixelBands(planes, mean);
    float[][] pixels = Matrices.floats(PixelBands.PIXELS, count);
    for (int start = 0; start < mean.length; start += PixelBands.PIXELS) {
      work.checkCancelled();
      int terms = Math.min(PixelBands.PIXELS, mean.length - start);
      bands.readTransposed(start, terms, pixels);
      float[][] entries = Arrays.copyOfRange(axes.matrix(), start, start + terms);
      Products.addCross(
          sums, alongAxes ? pixels : entries, alongAxes ? entries : pixels, terms, sums[0].length);
    }
    return alongAxes ? sums : Matrices.transposed(sums);
  }

  private static void layOut(Plane plane, float[][] columns, int offset) {
    Plane transposed = plane.transposed();
    for (int x = 0; x < columns.length; x++) {
      transposed.copyRow(x, columns[x], offset);
    }
  }

  private static void multiply(
      float[][] columns, float[][] means, Axes axes, float[][] products, int length) {
    for (int x = 0; x < columns.length; x++) {
      Kernel.addScaled(columns[x], -1, means[x], length);
    }
    for (float[] product : products) {
      Arrays.fill(product, 0);
    }
    Products.addCross(products, axes.matrix(), columns, columns.length, length);
  }

  private static float[] cutOut(float[][] products, int offset, int length) {
    float[] result = new float[products.length * length];
    for (int k = 0; k < products.length; k++) {
      System.arraycopy(products[k], offset, result, k * length, length);
    }
    return result;
  }
}

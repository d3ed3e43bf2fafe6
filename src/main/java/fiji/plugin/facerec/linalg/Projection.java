package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.BufferPool;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import java.util.function.ObjIntConsumer;

/**
 * Projects the rows of planes on axes. A plane's result depends neither on other planes nor on
 * other axes.
 */
@Internal
public final class Projection {
  /** Fewer products than this are not worth another thread. */
  private static final int PRODUCTS_PER_PIECE = 1 << 20;

  /** Bounds the projected planes that are held at once on the way to a second pass. */
  private static final int COEFFICIENTS_PER_CHUNK = 1 << 21;

  private static final int ROWS_AT_ONCE = 16;

  private Projection() {}

  /**
   * Hands the results of {@link #ofRows} to {@code sink} a chunk at a time, with the chunk's first
   * index.
   */
  public static void inChunks(
      Planes planes, Plane mean, Basis axes, Work work, ObjIntConsumer<Planes> sink) {
    int chunk = Math.max(1, COEFFICIENTS_PER_CHUNK / axes.count() / planes.height());
    for (int from = 0; from < planes.count(); from += chunk) {
      Planes some = planes.range(from, Math.min(planes.count(), from + chunk));
      sink.accept(Planes.of(ofRows(some, mean, axes, work), axes.count(), planes.height()), from);
    }
  }

  /** For each plane A, ((A − M)·X)ᵀ, row after row: axes.count() rows of A's height. */
  public static float[][] ofRows(Planes planes, Plane mean, Basis axes, Work work) {
    return Products.suitShortRows()
            && !planes.keepsColumns()
            && mean.isRowMajor()
            && planes.areRowMajor()
        ? alongAxes(planes, mean, axes, work)
        : alongColumns(planes, mean, axes, work);
  }

  /** The loops run along the axes, so the pixels are read as they lie. The sums are the same. */
  private static float[][] alongAxes(Planes planes, Plane mean, Basis axes, Work work) {
    int height = planes.height();
    float[][] matrix = axes.padded();
    int width = matrix[0].length;
    float[][] meanRows = mean.toRows();
    float[][] results = new float[planes.count()][];
    int rows = Math.min(height, ROWS_AT_ONCE);
    work.forRanges(
        planes.count(),
        (int) Math.max(1, 4L * PRODUCTS_PER_PIECE / ((long) planes.size() * width)),
        (from, to) -> {
          float[][] pixels = Matrices.floats(rows, planes.width());
          float[][] products = Matrices.floats(rows, width);
          for (int i = from; i < to; i++) {
            Plane plane = planes.get(i);
            results[i] = new float[axes.count() * height];
            for (int next = 0; next < height; next += rows) {
              int top = Math.min(next, height - rows);
              for (int y = 0; y < rows; y++) {
                plane.subtractFromRow(top + y, meanRows[top + y], pixels[y]);
              }
              Matrices.clear(products);
              Products.addProduct(products, pixels, matrix, matrix.length, width);
              putTransposed(products, axes.count(), results[i], top);
            }
          }
        });
    return results;
  }

  private static void putTransposed(float[][] products, int axes, float[] result, int top) {
    int height = result.length / axes;
    for (int k = 0; k < axes; k++) {
      for (int y = 0; y < products.length; y++) {
        result[k * height + top + y] = products[y][k];
      }
    }
  }

  /** The loops run along the columns of several planes, which are first laid side by side. */
  private static float[][] alongColumns(Planes planes, Plane mean, Basis axes, Work work) {
    int height = planes.height();
    ColumnBatches batches = planes.columns(mean, work);
    // (A − M)·X = (A − R)·X − (M − R)·X, for batches that were laid out less another mean R.
    float[] shift =
        batches.origin.equals(mean)
            ? new float[0]
            : ofRows(Planes.of(mean), batches.origin, axes, work)[0];
    BufferPool<float[][]> buffers =
        new BufferPool<>(() -> Matrices.floats(axes.count(), batches.rowLength));
    float[][] results = new float[planes.count()][];
    float[][] factors = Matrices.transposed(axes.matrix);
    long perBatch = (long) batches.rowLength * axes.count() * axes.length();
    work.forRanges(
        batches.count(),
        (int) Math.max(1, PRODUCTS_PER_PIECE / perBatch),
        (from, to) ->
            buffers.accept(
                products -> {
                  for (int batch = from; batch < to; batch++) {
                    int count = batches.planesIn(batch);
                    Matrices.clear(products);
                    batches.read(
                        batch,
                        columns ->
                            Products.addProduct(
                                products, factors, columns, columns.length, count * height));
                    for (int b = 0; b < count; b++) {
                      float[] result = cutOut(products, b * height, height);
                      VectorOps.addScaled(result, -1, shift, shift.length);
                      results[batch * batches.planesPerBatch + b] = result;
                    }
                  }
                }));
    return results;
  }

  private static float[] cutOut(float[][] products, int offset, int length) {
    float[] result = new float[products.length * length];
    for (int k = 0; k < products.length; k++) {
      System.arraycopy(products[k], offset, result, k * length, length);
    }
    return result;
  }
}

package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Scratch;
import fiji.plugin.facerec.work.Work;

/**
 * Projects the rows of planes on axes. A plane's result depends neither on other planes nor on
 * other axes.
 */
public final class Projection {
  /** Fewer products than this are not worth another thread. */
  private static final int PRODUCTS_PER_PIECE = 1 << 20;

  private Projection() {}

  /** For each plane A, ((A − M)·X)ᵀ, row after row: axes.count() rows of A's height. */
  public static float[][] ofRows(Planes planes, Plane mean, Axes axes, Work work) {
    int height = planes.height();
    ColumnBatches batches = planes.columns(mean, work);
    // (A − M)·X = (A − R)·X − (M − R)·X, for batches that were laid out less another mean R.
    float[] shift =
        batches.origin.equals(mean)
            ? new float[0]
            : ofRows(Planes.of(mean), batches.origin, axes, work)[0];
    Scratch<float[][]> scratch =
        new Scratch<>(() -> Matrices.floats(axes.count(), batches.rowLength));
    float[][] results = new float[planes.count()][];
    long perBatch = (long) batches.rowLength * axes.count() * axes.length();
    work.forRanges(
        batches.count(),
        (int) Math.max(1, PRODUCTS_PER_PIECE / perBatch),
        (from, to) ->
            scratch.accept(
                products -> {
                  for (int batch = from; batch < to; batch++) {
                    int count = batches.planesIn(batch);
                    Matrices.clear(products);
                    batches.read(
                        batch,
                        columns ->
                            Products.addCross(
                                products, axes.matrix(), columns, columns.length, count * height));
                    for (int b = 0; b < count; b++) {
                      float[] result = cutOut(products, b * height, height);
                      Kernel.addScaled(result, -1, shift, shift.length);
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

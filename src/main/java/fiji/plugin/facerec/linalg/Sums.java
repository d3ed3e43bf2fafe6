package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Scratch;
import fiji.plugin.facerec.work.Work;

/** Sums over a stream of planes. Their memory does not grow with the number of planes. */
public final class Sums {
  private static final int PLANES_PER_PIECE = 50;

  private Sums() {}

  /** Σ A, row after row. Exact for 8- and 16-bit pixels. */
  public static double[] of(Planes planes, Work work) {
    double[] total = new double[planes.size()];
    int count = planes.count();
    work.fold(
        Work.pieces(count, PLANES_PER_PIECE),
        p ->
            sumOf(
                planes.range(p * PLANES_PER_PIECE, Math.min(count, (p + 1) * PLANES_PER_PIECE)),
                work),
        part -> Kernel.addScaled(total, 1, part, 0, total.length));
    return total;
  }

  /** Sums differences from the first plane, which a large common offset cannot swamp. */
  private static double[] sumOf(Planes planes, Work work) {
    float[] first = planes.get(0).toArray();
    float[] values = new float[first.length];
    float[] differences = new float[first.length];
    for (int i = 1; i < planes.count(); i++) {
      work.checkCancelled();
      planes.get(i).copyTo(values);
      for (int j = 0; j < values.length; j++) {
        differences[j] += values[j] - first[j];
      }
    }
    double[] sum = new double[first.length];
    for (int j = 0; j < sum.length; j++) {
      sum[j] = (double) planes.count() * first[j] + differences[j];
    }
    return sum;
  }

  /** The lower triangle of Σ (A − R)ᵀ(A − R), width × width, where R is {@code origin}. */
  public static double[][] ofRowProducts(Planes planes, Plane origin, Work work) {
    float[][] originRows = origin.toRows();
    return RowProducts.sum(
        planes.count(),
        planes.height(),
        planes.width(),
        (from, to, products) -> {
          for (int i = from; i < to; i++) {
            products.addDifference(planes.get(i), originRows);
          }
        },
        work);
  }

  /** The lower triangle of the inner products of all A − R, count × count. Holds the planes. */
  public static double[][] ofInnerProducts(Planes planes, Plane origin, Work work) {
    Planes held = planes.held(work);
    float[] originValues = origin.toArray();
    int pixels = RowProducts.BLOCK;
    Scratch<PixelBands> scratch = new Scratch<>(() -> new PixelBands(held, originValues, pixels));
    return RowProducts.sum(
        planes.size(),
        1,
        planes.count(),
        (from, to, products) -> {
          float[][] rows = new float[pixels][];
          for (int next = from; next < to; next += pixels) {
            int start = next;
            int count = Math.min(pixels, to - start);
            for (int p = 0; p < count; p++) {
              rows[p] = products.nextRow();
            }
            scratch.accept(bands -> bands.readTransposed(start, count, rows));
          }
        },
        work);
  }
}

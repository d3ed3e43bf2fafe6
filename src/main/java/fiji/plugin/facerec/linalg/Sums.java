package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.BufferPool;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Sums over a stream of planes. Their memory does not grow with the number of planes. */
@Internal
public final class Sums {
  /** Fewer planes are not worth another thread. */
  private static final int FEWEST_PER_PIECE = 50;

  private Sums() {}

  /** Σ A, row after row. Exact for 8- and 16-bit pixels. */
  public static double[] of(Planes planes, Work work) {
    if (planes.areRowMajor()) {
      return asTheyLie(planes, work);
    }
    double[] columns = asTheyLie(planes.transposed(), work);
    double[] rows = new double[columns.length];
    Arrays.setAll(rows, j -> columns[j % planes.width() * planes.height() + j / planes.width()]);
    return rows;
  }

  private static double[] asTheyLie(Planes planes, Work work) {
    int count = planes.count();
    int size = Math.min(PlaneSum.MOST_PLANES, Math.max(FEWEST_PER_PIECE, Work.pieces(count, 2)));
    if (count <= size) {
      return sumOf(planes, work);
    }
    double[] total = new double[planes.size()];
    work.fold(
        Work.pieces(count, size),
        p -> sumOf(planes.range(p * size, Math.min(count, (p + 1) * size)), work),
        part -> VectorOps.addScaled(total, 1, part, 0, total.length));
    return total;
  }

  private static double[] sumOf(Planes planes, Work work) {
    PlaneSum sum = new PlaneSum(planes.size());
    for (int i = 0; i < planes.count(); i++) {
      work.checkCancelled();
      sum.add(planes.get(i));
    }
    return sum.finish();
  }

  /** {@link #ofRowProducts} of each plane on its own, with the triangle's rows end to end. */
  public static List<double[]> ofRowProductsOfEach(Planes planes, Plane origin, Work work) {
    float[][] originRows = origin.toRows();
    BufferPool<RowProducts> buffers =
        new BufferPool<>(() -> new RowProducts(planes.width(), Precision.SINGLE, work));
    return work.map(
        planes.count(),
        i ->
            buffers.apply(
                products -> {
                  products.addDifference(planes.get(i), originRows);
                  return Matrices.packed(products.takeSum());
                }));
  }

  /** The lower triangle of Σ (A − R)ᵀ(A − R), width × width, where R is {@code origin}. */
  public static double[][] ofRowProducts(
      Planes planes, Plane origin, Precision precision, Work work) {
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
        precision,
        work);
  }

  /** The lower triangle of the inner products of all A − R, count × count. Holds the planes. */
  public static double[][] ofInnerProducts(
      Planes planes, Plane origin, Precision precision, Work work) {
    Planes held = planes.held(work);
    float[] originValues = origin.toArray();
    int pixels = RowProducts.BLOCK;
    boolean eightBit = IntStream.range(0, held.count()).allMatch(i -> held.get(i).isEightBit());
    BufferPool<PixelBands> buffers =
        new BufferPool<>(() -> new PixelBands(held, originValues, pixels));
    return RowProducts.sum(
        planes.size(),
        1,
        planes.count(),
        (from, to, products) -> {
          for (int next = from; next < to; next += pixels) {
            int start = next;
            int count = Math.min(pixels, to - start);
            buffers.accept(bands -> products.addColumns(bands.read(start, count), count, eightBit));
          }
        },
        precision,
        work);
  }
}

package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Scratch;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Sums over a stream of planes. Their memory does not grow with the number of planes. */
public final class Sums {
  private static final int PLANES_PER_PIECE = 200;

  private Sums() {}

  /** Σ A, row after row. Exact for 8- and 16-bit pixels. */
  public static double[] of(Planes planes, Work work) {
    int count = planes.count();
    if (count <= PLANES_PER_PIECE) {
      return sumOf(planes, work);
    }
    double[] total = new double[planes.size()];
    work.fold(
        Work.pieces(count, PLANES_PER_PIECE),
        p ->
            sumOf(
                planes.range(p * PLANES_PER_PIECE, Math.min(count, (p + 1) * PLANES_PER_PIECE)),
                work),
        part -> Kernel.addScaled(total, 1, part, 0, total.length));
    return total;
  }

  private static double[] sumOf(Planes planes, Work work) {
    double[] sum = new double[planes.size()];
    Deque<byte[]> bytes = new ArrayDeque<>();
    int[] ofBytes = new int[sum.length];
    Differences others = null;
    for (int i = 0; i < planes.count(); i++) {
      work.checkCancelled();
      Plane plane = planes.get(i);
      byte[] whole = plane.wholeBytes();
      if (whole != null) {
        bytes.add(whole);
      } else if (others == null) {
        others = new Differences(plane);
      } else {
        others.add(plane);
      }
      if (bytes.size() == 4) {
        addFour(ofBytes, bytes.pop(), bytes.pop(), bytes.pop(), bytes.pop());
      }
    }
    byte[] black = new byte[bytes.isEmpty() ? 0 : sum.length];
    bytes.forEach(rest -> addFour(ofBytes, rest, black, black, black));
    for (int j = 0; j < sum.length; j++) {
      sum[j] = ofBytes[j];
    }
    if (others != null) {
      others.addTo(sum);
    }
    return sum;
  }

  /** Several times faster than converting each byte to a float. */
  private static void addFour(int[] sum, byte[] a, byte[] b, byte[] c, byte[] d) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += (a[j] & 0xff) + (b[j] & 0xff) + (c[j] & 0xff) + (d[j] & 0xff);
    }
  }

  /** Sums differences from the first plane, which a large common offset cannot swamp. */
  private static final class Differences {
    private final float[] first;
    private final float[] values;
    private final float[] total;
    private int count = 1;

    Differences(Plane plane) {
      this.first = plane.toArray();
      this.values = new float[first.length];
      this.total = new float[first.length];
    }

    void add(Plane plane) {
      plane.copyTo(values);
      for (int j = 0; j < values.length; j++) {
        total[j] += values[j] - first[j];
      }
      count++;
    }

    void addTo(double[] sum) {
      for (int j = 0; j < sum.length; j++) {
        sum[j] += (double) count * first[j] + total[j];
      }
    }
  }

  /** {@link #ofRowProducts} of each plane on its own, with the triangle's rows end to end. */
  public static List<double[]> ofRowProductsOfEach(Planes planes, Plane origin, Work work) {
    float[][] originRows = origin.toRows();
    Scratch<RowProducts> scratch = new Scratch<>(() -> new RowProducts(planes.width(), work));
    return work.map(
        planes.count(),
        i ->
            scratch.apply(
                products -> {
                  products.addDifference(planes.get(i), originRows);
                  return Matrices.packed(products.takeSum());
                }));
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

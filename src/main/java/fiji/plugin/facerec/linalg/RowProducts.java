package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.BufferPool;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sums rᵀ·r over a stream of rows r, as a lower triangle.
 *
 * <p>In single precision, rows are multiplied as floats, 256 at a time, and those sums are added as
 * doubles. For differences of 8-bit pixels every step is exact: 256 · 255² is below 2²⁴.
 */
@Internal
public final class RowProducts {
  static final int BLOCK = 256;

  /** The rows of the sum that one thread takes. */
  private static final int BAND = 64;

  /** Up to this width each thread sums its own rows; past it, the threads share one sum. */
  private static final int NARROW = 512;

  private static final int ROWS_PER_PIECE = 1024;

  private final int width;
  private final Precision precision;
  private final Work work;
  private final BufferPool<float[][]> bands;
  private double @Nullable [][] sum;
  private final float[][] block = new float[BLOCK][];
  private double weight = 1;
  private int filled;
  private boolean anyScale;

  /** The block's transpose, if the caller has it anyway. */
  private float @Nullable [][] columns;

  /** Supplies rows. */
  @FunctionalInterface
  public interface Source {
    /** Adds the rows of the items {@code from} up to {@code to}. */
    void addRows(int from, int to, RowProducts products);
  }

  public RowProducts(int width, Precision precision, Work work) {
    this.precision = precision;
    this.width = width;
    this.work = work;
    this.bands = new BufferPool<>(() -> Matrices.floats(width > NARROW ? BAND : width, width));
  }

  /** The sum over {@code items} things of about {@code rowsEach} rows, on all threads. */
  public static double[][] sum(
      int items, int rowsEach, int width, Source source, Precision precision, Work work) {
    int size = itemsPerPiece(items, rowsEach, width);
    BufferPool<RowProducts> buffers =
        new BufferPool<>(() -> new RowProducts(width, precision, work));
    TriangleSum total = new TriangleSum();
    work.fold(
        Work.pieces(items, size),
        p ->
            buffers.apply(
                products -> {
                  source.addRows(p * size, Math.min(items, p * size + size), products);
                  return products.takeSum();
                }),
        total::add);
    return total.orZeros(width);
  }

  /** Adds weight · AᵀA to a lower triangle, for the row-major matrix A of the triangle's width. */
  public static void addTo(
      double[][] lower, double weight, float[] values, Precision precision, Work work) {
    RowProducts products = new RowProducts(lower.length, precision, work);
    products.sum = lower;
    products.weight = weight;
    products.addScaled(1, values);
    products.flush();
  }

  /** How many of {@code items} things of {@code rowsEach} rows to give to one RowProducts. */
  static int itemsPerPiece(int items, int rowsEach, int width) {
    return width > NARROW ? items : Math.max(1, ROWS_PER_PIECE / rowsEach);
  }

  /** The array to fill with the next row. */
  public float[] nextRow() {
    return nextRow(false);
  }

  /** The same. Squares on the scale of {@code eightBit} greys are sure to fit in a float. */
  float[] nextRow(boolean eightBit) {
    if (filled == BLOCK) {
      flush();
    }
    if (block[filled] == null) {
      block[filled] = new float[width];
    }
    anyScale |= !eightBit;
    return block[filled++];
  }

  /** Adds the first {@code count} columns of {@code matrix} as rows, up to {@link #BLOCK}. */
  void addColumns(float[][] matrix, int count, boolean eightBit) {
    flush();
    for (int k = 0; k < count; k++) {
      nextRow(eightBit);
    }
    Matrices.transpose(matrix, width, block, count);
    columns = matrix;
    flush();
  }

  /** Adds each row of {@code plane} − {@code origin}. */
  public void addDifference(Plane plane, float[][] origin) {
    for (int y = 0; y < origin.length; y++) {
      plane.subtractFromRow(y, origin[y], nextRow(plane.isEightBit()));
    }
  }

  /** Adds each row of {@code factor} times the row-major matrix {@code values}. */
  public void addScaled(float factor, float[] values) {
    addScaled(factor, values, false);
  }

  void addScaled(float factor, float[] values, boolean eightBit) {
    for (int start = 0; start < values.length; start += width) {
      InnerLoops.current().copyScaled(factor, values, start, nextRow(eightBit), width);
    }
  }

  /** The sum so far. Not a copy. */
  public double[][] sum() {
    return flush();
  }

  /** The sum so far, after which it starts again from zero. */
  double[][] takeSum() {
    double[][] result = flush();
    sum = null;
    return result;
  }

  private double[][] flush() {
    double[][] total = sum == null ? zeros() : sum;
    sum = total;
    if (precision == Precision.DOUBLE) {
      addAsDoubles(total);
    } else if (filled > 0) {
      double scale = anyScale ? scaleIntoRange() : 1;
      columns = scale == 1 ? columns : null;
      double unscale = weight / (scale * scale);
      work.forRanges(
          width,
          width > NARROW ? BAND : width,
          (from, to) -> bands.accept(band -> addBand(total, band, from, to, unscale)));
    }
    filled = 0;
    anyScale = false;
    columns = null;
    return total;
  }

  private void addAsDoubles(double[][] total) {
    double[][] rows =
        Arrays.stream(block, 0, filled).map(Matrices::toDoubles).toArray(double[][]::new);
    work.forEach(
        width,
        i -> {
          double[] factors = Arrays.stream(rows).mapToDouble(row -> weight * row[i]).toArray();
          VectorOps.addCombination(total[i], factors, rows, 0, rows.length, i + 1);
        });
  }

  /** A wide triangle takes so long to allocate that the job may be stopped meanwhile. */
  private double[][] zeros() {
    double[][] lower = new double[width][];
    for (int i = 0; i < width; i++) {
      if (i > NARROW) {
        work.checkCancelled();
      }
      lower[i] = new double[i + 1];
    }
    return lower;
  }

  /** {@code band} holds zeros, before and after. */
  private void addBand(double[][] total, float[][] band, int from, int to, double factor) {
    if (columns == null) {
      Products.addLowerCross(band, from, to, block, filled);
    } else {
      Products.addLowerProduct(band, from, to, columns, block, filled);
    }
    for (int i = from; i < to; i++) {
      double[] row = total[i];
      float[] part = band[i - from];
      for (int j = 0; j <= i; j++) {
        row[j] += factor * part[j];
      }
      Arrays.fill(part, 0, to, 0);
    }
  }

  /** Multiplies the block by a power of two if its squares would overflow or underflow. */
  private float scaleIntoRange() {
    float[] squares = new float[width];
    for (int k = 0; k < filled; k++) {
      VectorOps.addSquares(squares, block[k], width);
    }
    float largestSquare = Matrices.largestMagnitude(squares);
    if (largestSquare > 1e-15f && largestSquare < 1e30f) {
      return 1;
    }
    float largest = 0;
    for (int k = 0; k < filled; k++) {
      largest = Math.max(largest, Matrices.largestMagnitude(block[k]));
    }
    float scale = Matrices.unitScale(largest);
    for (int k = 0; k < filled; k++) {
      VectorOps.scale(block[k], scale, width);
    }
    return scale;
  }
}

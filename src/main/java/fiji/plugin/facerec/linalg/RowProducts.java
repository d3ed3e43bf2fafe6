package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;

/**
 * Sums rᵀ·r over a stream of rows r, as a lower triangle.
 *
 * <p>Rows are multiplied as floats, 256 at a time, and those sums are added as doubles. For
 * differences of 8-bit pixels every step is exact: 256 · 255² is below 2²⁴.
 */
public final class RowProducts {
  static final int BLOCK = 256;

  /** The rows of the sum that one thread takes. */
  private static final int BAND = 64;

  /** Up to this width each thread sums its own rows; past it, the threads share one sum. */
  private static final int NARROW = 512;

  private static final int ROWS_PER_PIECE = 1024;

  private final int width;
  private final Work work;
  private final double[][] sum;
  private final float[][] block = new float[BLOCK][];
  private int filled;

  /** Supplies rows. */
  @FunctionalInterface
  public interface Source {
    /** Adds the rows of the items {@code from} up to {@code to}. */
    void addRows(int from, int to, RowProducts products);
  }

  public RowProducts(int width, Work work) {
    this.width = width;
    this.work = work;
    this.sum = Matrices.triangle(width);
  }

  /** The sum over {@code items} things of about {@code rowsEach} rows, on all threads. */
  public static double[][] sum(int items, int rowsEach, int width, Source source, Work work) {
    int size = itemsPerPiece(items, rowsEach, width);
    if (size >= items) {
      return sumOfRange(0, items, width, source, work);
    }
    double[][] total = Matrices.triangle(width);
    work.fold(
        Work.pieces(items, size),
        p -> sumOfRange(p * size, Math.min(items, p * size + size), width, source, work),
        part -> Matrices.addScaled(total, 1, part));
    return total;
  }

  /** How many of {@code items} things of {@code rowsEach} rows to give to one RowProducts. */
  static int itemsPerPiece(int items, int rowsEach, int width) {
    return width > NARROW ? items : Math.max(1, ROWS_PER_PIECE / rowsEach);
  }

  private static double[][] sumOfRange(int from, int to, int width, Source source, Work work) {
    RowProducts products = new RowProducts(width, work);
    source.addRows(from, to, products);
    return products.sum();
  }

  /** The array to fill with the next row. */
  public float[] nextRow() {
    if (filled == BLOCK) {
      flush();
    }
    if (block[filled] == null) {
      block[filled] = new float[width];
    }
    return block[filled++];
  }

  /** Adds each row of {@code plane} − {@code origin}. */
  public void addDifference(Plane plane, float[][] origin) {
    for (int y = 0; y < origin.length; y++) {
      float[] row = nextRow();
      plane.copyRow(y, row, 0);
      Kernel.addScaled(row, -1, origin[y], width);
    }
  }

  /** Adds each row of {@code factor} times the row-major matrix {@code values}. */
  public void addScaled(float factor, float[] values) {
    for (int start = 0; start < values.length; start += width) {
      float[] row = nextRow();
      System.arraycopy(values, start, row, 0, width);
      Kernel.scale(row, factor, width);
    }
  }

  public double[][] sum() {
    flush();
    return sum;
  }

  private void flush() {
    double scale = scaleIntoRange();
    double unscale = 1 / (scale * scale);
    if (width > NARROW) {
      work.forRanges(width, BAND, (from, to) -> addBand(from, to, unscale));
    } else {
      work.checkCancelled();
      addBand(0, width, unscale);
    }
    filled = 0;
  }

  private void addBand(int from, int to, double factor) {
    float[][] band = Matrices.floats(to - from, to);
    Products.addLowerCross(band, from, to, block, filled);
    for (int i = from; i < to; i++) {
      double[] total = sum[i];
      float[] part = band[i - from];
      for (int j = 0; j <= i; j++) {
        total[j] += factor * part[j];
      }
    }
  }

  /** Multiplies the block by a power of two if its squares would overflow or underflow. */
  private float scaleIntoRange() {
    float[] squares = new float[width];
    for (int k = 0; k < filled; k++) {
      Kernel.addSquares(squares, block[k], width);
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
      Kernel.scale(block[k], scale, width);
    }
    return scale;
  }
}

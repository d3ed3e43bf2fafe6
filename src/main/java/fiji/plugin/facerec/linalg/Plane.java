package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Internal;
import org.jspecify.annotations.Nullable;

/**
 * A read-only matrix of greys: an image, a block of one, or the features of one.
 *
 * <p>A plane is a view. It shares the row-major array that it was made from, which must not change
 * afterwards, and {@link #transposed} and {@link #block} copy nothing.
 */
public final class Plane {
  private final PixelArray samples;
  private final int origin;
  private final int rowStep;
  private final int columnStep;
  private final int height;
  private final int width;

  private Plane(
      PixelArray samples, int origin, int rowStep, int columnStep, int height, int width) {
    this.samples = samples;
    this.origin = origin;
    this.rowStep = rowStep;
    this.columnStep = columnStep;
    this.height = height;
    this.width = width;
  }

  public static Plane of(float[] values, int height, int width) {
    return whole(PixelArray.of(values), values.length, height, width);
  }

  /** Unsigned 8-bit greys. */
  public static Plane of(byte[] values, int height, int width) {
    return whole(PixelArray.of(values), values.length, height, width);
  }

  /** Unsigned 16-bit greys. */
  public static Plane of(short[] values, int height, int width) {
    return whole(PixelArray.of(values), values.length, height, width);
  }

  public static Plane zeros(int height, int width) {
    return of(new float[height * width], height, width);
  }

  /** A copy of the given rows. */
  public static Plane ofRows(float[][] rows) {
    int width = rows[0].length;
    float[] values = new float[rows.length * width];
    for (int y = 0; y < rows.length; y++) {
      System.arraycopy(rows[y], 0, values, y * width, width);
    }
    return of(values, rows.length, width);
  }

  private static Plane whole(PixelArray samples, int length, int height, int width) {
    if ((long) height * width != length) {
      throw new IllegalArgumentException(length + " values are not " + width + "x" + height);
    }
    return new Plane(samples, 0, width, 1, height, width);
  }

  public int height() {
    return height;
  }

  public int width() {
    return width;
  }

  public float get(int row, int column) {
    return samples.get(origin + row * rowStep + column * columnStep);
  }

  public Plane transposed() {
    return new Plane(samples, origin, columnStep, rowStep, width, height);
  }

  /** Left and right exchanged. */
  public Plane mirrored() {
    return new Plane(
        samples, origin + (width - 1) * columnStep, rowStep, -columnStep, height, width);
  }

  public Plane block(int top, int left, int rows, int columns) {
    if (top < 0 || left < 0 || top + rows > height || left + columns > width) {
      throw new IndexOutOfBoundsException("The block leaves the plane");
    }
    int corner = origin + top * rowStep + left * columnStep;
    return new Plane(samples, corner, rowStep, columnStep, rows, columns);
  }

  /** Writes one row to {@code into}, starting at {@code offset}. */
  public void copyRow(int row, float[] into, int offset) {
    samples.copy(origin + row * rowStep, columnStep, into, offset, width);
  }

  /** Writes each column x to into[x], starting at {@code offset}. */
  void copyColumns(float[][] into, int offset) {
    for (int x = 0; x < width; x++) {
      samples.copy(origin + x * columnStep, rowStep, into[x], offset, height);
    }
  }

  /** The same for an 8-bit plane, to one array in which the columns start {@code step} apart. */
  void copyColumns(byte[] into, int offset, int step) {
    byte[] greys = (byte[]) samples.array;
    for (int x = 0; x < width; x++) {
      for (int y = 0, at = origin + x * columnStep; y < height; y++, at += rowStep) {
        into[offset + x * step + y] = greys[at];
      }
    }
  }

  /** Writes all values to {@code into}, row after row. */
  public void copyTo(float[] into) {
    copyRange(0, height * width, into);
  }

  /** Writes {@code count} values to {@code into}, from the row-major position {@code start} on. */
  void copyRange(int start, int count, float[] into) {
    if (rowStep == width * columnStep) {
      samples.copy(origin + start * columnStep, columnStep, into, 0, count);
      return;
    }
    for (int done = 0; done < count; ) {
      int row = (start + done) / width;
      int column = (start + done) % width;
      int run = Math.min(width - column, count - done);
      samples.copy(origin + row * rowStep + column * columnStep, columnStep, into, done, run);
      done += run;
    }
  }

  /** Writes one row less {@code less} to {@code into}. */
  void subtractFromRow(int row, float[] less, float[] into) {
    if (columnStep == 1) {
      samples.subtract(origin + row * rowStep, less, into, 0, width);
    } else {
      copyRow(row, into, 0);
      VectorOps.addScaled(into, -1, less, width);
    }
  }

  /** As {@link #copyRange}, less the first {@code count} values of {@code less}. */
  void subtractFromRange(int start, int count, float[] less, float[] into) {
    if (columnStep == 1 && rowStep == width) {
      samples.subtract(origin + start, less, into, 0, count);
    } else {
      copyRange(start, count, into);
      VectorOps.addScaled(into, -1, less, count);
    }
  }

  /**
   * As {@link #copyColumns}, less the same entries of {@code less}. Only if the transpose is
   * row-major.
   */
  void subtractFromColumns(float[][] less, float[][] into, int offset) {
    for (int x = 0; x < width; x++) {
      samples.subtract(origin + x * columnStep, less[x], into[x], offset, height);
    }
  }

  /** All values, row after row, to be read only. */
  private float[] values() {
    boolean whole = columnStep == 1 && rowStep == width && samples.bytes == 4L * height * width;
    return whole && samples.array instanceof float[] ? (float[]) samples.array : toArray();
  }

  /** Whether the values of a row lie side by side in memory. */
  boolean isRowMajor() {
    return columnStep == 1;
  }

  @Internal
  public boolean isEightBit() {
    return samples.array instanceof byte[];
  }

  /** The array behind this plane, if it is 8-bit and holds just these values, row after row. */
  byte @Nullable [] wholeBytes() {
    boolean whole = columnStep == 1 && rowStep == width && samples.bytes == (long) height * width;
    return whole && samples.array instanceof byte[] ? (byte[]) samples.array : null;
  }

  /** The memory that keeping this plane takes beyond keeping {@code other}. */
  long bytesBeyond(Plane other) {
    return samples.array == other.samples.array ? 0 : samples.bytes;
  }

  /** A new array of all values, row after row. */
  public float[] toArray() {
    float[] values = new float[height * width];
    copyTo(values);
    return values;
  }

  /** The same, less the entries of {@code origin}. */
  @Internal
  public float[] toArrayLess(float[] origin) {
    float[] values = new float[height * width];
    subtractFromRange(0, values.length, origin, values);
    return values;
  }

  /** A new array for each row. */
  public float[][] toRows() {
    float[][] rows = new float[height][];
    for (int y = 0; y < height; y++) {
      rows[y] = new float[width];
      copyRow(y, rows[y], 0);
    }
    return rows;
  }

  public Plane times(double factor) {
    float[] values = toArray();
    VectorOps.scale(values, (float) factor, values.length);
    return of(values, height, width);
  }

  /** The sum of the squares of all values. */
  public double squaredLength() {
    return VectorOps.squaredLength(values(), 0, height * width);
  }

  public Plane plus(Plane other) {
    return plus(1, other);
  }

  public Plane minus(Plane other) {
    return of(toArrayLess(other.values()), height, width);
  }

  /** This plane plus {@code factor} times another. */
  public Plane plus(float factor, Plane other) {
    float[] values = toArray();
    VectorOps.addScaled(values, factor, other.values(), values.length);
    return of(values, height, width);
  }
}

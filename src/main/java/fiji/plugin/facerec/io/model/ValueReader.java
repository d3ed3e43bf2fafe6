package fiji.plugin.facerec.io.model;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.NamedArrays;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.work.Work;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Reads what {@link ValueWriter} wrote. No array is made before its bytes are known to be there.
 * What cannot be a model's value is an {@link IllegalArgumentException}.
 */
final class ValueReader {
  private final DataInputStream in;
  private final Work work;
  private long remaining;

  ValueReader(InputStream in, long length, Work work) {
    this.in = new DataInputStream(in);
    this.remaining = length;
    this.work = work;
  }

  int integer() throws IOException {
    return take(Integer.BYTES).getInt();
  }

  boolean flag() throws IOException {
    return integer() != 0;
  }

  double number() throws IOException {
    double value = take(Double.BYTES).getDouble();
    require(Double.isFinite(value), "A number is not finite");
    return value;
  }

  /** The number of items that follow, each of which takes at least so many bytes. */
  int count(long bytesOfEach) throws IOException {
    int count = integer();
    require(
        count >= 0 && count * bytesOfEach <= Math.min(remaining, Integer.MAX_VALUE),
        "A list is longer than the file");
    return count;
  }

  String text() throws IOException {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  byte[] bytes() throws IOException {
    return take(count(1)).array();
  }

  int[] integers() throws IOException {
    int[] values = new int[count(Integer.BYTES)];
    take(Integer.BYTES * values.length).asIntBuffer().get(values);
    return values;
  }

  double[] numbers() throws IOException {
    double[] values = new double[count(Double.BYTES)];
    for (int i = 0; i < values.length; i++) {
      values[i] = number();
    }
    return values;
  }

  float[][] matrix() throws IOException {
    int height = count(Float.BYTES);
    int width = count(Float.BYTES);
    require(
        (long) height * width <= remaining / Float.BYTES && (height == 0) == (width == 0),
        "A matrix has an impossible size");
    float[][] rows = Matrices.floats(height, width);
    for (float[] row : rows) {
      take(Float.BYTES * width).asFloatBuffer().get(row);
      for (float value : row) {
        require(Float.isFinite(value), "A number is not finite");
      }
    }
    return rows;
  }

  Plane plane() throws IOException {
    return Plane.ofRows(matrix());
  }

  NamedArrays arrays() throws IOException {
    NamedArrays arrays = new NamedArrays();
    for (int left = count(Integer.BYTES); left > 0; left--) {
      arrays.put(text(), plane());
    }
    for (int left = count(Integer.BYTES); left > 0; left--) {
      arrays.put(text(), numbers());
    }
    return arrays;
  }

  void skipBytes() throws IOException {
    skip(count(1));
  }

  /** Returns its number of rows. */
  int skipMatrix() throws IOException {
    int height = count(Float.BYTES);
    skip((long) Float.BYTES * height * count(Float.BYTES));
    return height;
  }

  void skipArrays() throws IOException {
    for (int left = count(Integer.BYTES); left > 0; left--) {
      skipBytes();
      skipMatrix();
    }
    for (int left = count(Integer.BYTES); left > 0; left--) {
      skipBytes();
      skip((long) Double.BYTES * count(Double.BYTES));
    }
  }

  void requireEnd() {
    require(remaining == 0, "Bytes are left over");
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  private void skip(long count) throws IOException {
    require(count <= remaining, "A part is missing");
    remaining -= count;
    for (long left = count; left > 0; ) {
      long skipped = in.skip(left);
      require(skipped > 0, "A part is missing");
      left -= skipped;
    }
  }

  private ByteBuffer take(int count) throws IOException {
    work.checkCancelled();
    require(count <= remaining, "A part is missing");
    byte[] bytes = new byte[count];
    in.readFully(bytes);
    remaining -= count;
    return ByteBuffer.wrap(bytes);
  }
}

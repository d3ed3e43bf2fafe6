package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.BufferPool;
import fiji.plugin.facerec.work.Work;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Planes less an origin, laid side by side a batch at a time so that the kernel's rows are long:
 * row x of a batch holds column x of its first plane, then of its second, and so on.
 */
final class ColumnBatches {
  // With its header an array of so many floats fills whole cache lines. The plain loops need long
  // rows, while the vector loops do best on a batch that stays in the cache.
  private static final int LONG_ROW = 1020;
  private static final int SHORT_ROW = 252;

  final Plane origin;
  final int planesPerBatch;
  final int rowLength;
  private final Planes planes;
  private final float[][] origins;
  private final BufferPool<float[][]> buffers;
  private List<float[][]> kept = Collections.emptyList();
  private List<byte[]> keptGreys = Collections.emptyList();

  ColumnBatches(Planes planes, Plane origin) {
    int height = planes.height();
    int length = Products.suitShortRows() ? SHORT_ROW : LONG_ROW;
    this.planes = planes;
    this.origin = origin;
    this.planesPerBatch = Math.max(1, Math.min(planes.count(), length / height));
    this.rowLength =
        Math.max(planesPerBatch * height, planes.count() > planesPerBatch ? length : 0);
    this.origins = Matrices.floats(planes.width(), rowLength);
    this.buffers = new BufferPool<>(() -> Matrices.floats(planes.width(), rowLength));
    for (int b = 0; b < planesPerBatch; b++) {
      origin.copyColumns(origins, b * height);
    }
  }

  int count() {
    return Work.pieces(planes.count(), planesPerBatch);
  }

  int planesIn(int batch) {
    return Math.min(planesPerBatch, planes.count() - batch * planesPerBatch);
  }

  /** Lays out every batch now, for all later reads. */
  void keep(Work work) {
    boolean eightBit = IntStream.range(0, planes.count()).allMatch(i -> planes.get(i).isEightBit());
    // Floats come from memory more slowly than vector instructions can make them from bytes.
    if (eightBit && Products.suitShortRows()) {
      keptGreys = work.map(count(), this::greys);
    } else {
      kept = work.map(count(), batch -> fill(batch, Matrices.floats(planes.width(), rowLength)));
    }
  }

  /** Lends a batch to {@code reader}, which must not change it. */
  void read(int batch, Consumer<float[][]> reader) {
    if (!keptGreys.isEmpty()) {
      buffers.accept(buffer -> reader.accept(fill(keptGreys.get(batch), buffer)));
    } else if (kept.isEmpty()) {
      buffers.accept(buffer -> reader.accept(fill(batch, buffer)));
    } else {
      reader.accept(kept.get(batch));
    }
  }

  /** The rows of an 8-bit batch end to end, with nothing subtracted. */
  private byte[] greys(int batch) {
    byte[] greys = new byte[planes.width() * rowLength];
    for (int b = 0; b < planesIn(batch); b++) {
      planes.get(batch * planesPerBatch + b).copyColumns(greys, b * planes.height(), rowLength);
    }
    return greys;
  }

  private float[][] fill(byte[] greys, float[][] columns) {
    for (int x = 0; x < columns.length; x++) {
      InnerLoops.current()
          .subtract(
              greys, x * rowLength, origins[x], columns[x], 0, planesPerBatch * planes.height());
    }
    return columns;
  }

  private float[][] fill(int batch, float[][] columns) {
    int height = planes.height();
    int copiedFrom = 0;
    for (int b = 0; b < planesIn(batch); b++) {
      Plane plane = planes.get(batch * planesPerBatch + b);
      if (Products.suitShortRows() && copiedFrom == b * height && plane.transposed().isRowMajor()) {
        plane.subtractFromColumns(origins, columns, b * height);
        copiedFrom += height;
      } else {
        plane.copyColumns(columns, b * height);
      }
    }
    for (int x = 0; x < columns.length; x++) {
      VectorOps.subtract(columns[x], origins[x], copiedFrom, planesIn(batch) * height);
    }
    return columns;
  }
}

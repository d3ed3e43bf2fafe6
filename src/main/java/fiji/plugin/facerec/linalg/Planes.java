package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A sequence of planes of one size, handed out one at a time, to any thread. */
public final class Planes {
  private static final double SMALL_HEAP_SHARE = 0.2;

  private final int count;
  private final int height;
  private final int width;
  private final IntFunction<Plane> source;
  private final @Nullable KeptColumns kept;

  /** {@code source} gives the plane at an index from 0, and may be called from several threads. */
  public Planes(int count, int height, int width, IntFunction<Plane> source) {
    this(count, height, width, source, null);
  }

  private Planes(
      int count, int height, int width, IntFunction<Plane> source, @Nullable KeptColumns kept) {
    this.kept = kept;
    this.count = count;
    this.height = height;
    this.width = width;
    this.source = source;
  }

  public static Planes of(List<Plane> planes) {
    Plane first = planes.get(0);
    return new Planes(planes.size(), first.height(), first.width(), planes::get);
  }

  /** With the size of the first plane that {@code source} gives. */
  public static Planes from(int count, IntFunction<Plane> source) {
    Plane first = source.apply(0);
    return new Planes(count, first.height(), first.width(), source);
  }

  public static Planes of(Plane plane) {
    return of(Collections.singletonList(plane));
  }

  /** Each of {@code arrays} read as a row-major matrix. */
  public static Planes of(float[][] arrays, int height, int width) {
    return new Planes(arrays.length, height, width, i -> Plane.of(arrays[i], height, width));
  }

  public int count() {
    return count;
  }

  public int height() {
    return height;
  }

  public int width() {
    return width;
  }

  /** The values in one plane. */
  public int size() {
    return height * width;
  }

  public Plane get(int index) {
    return source.apply(index);
  }

  public Planes select(int[] indices) {
    return new Planes(indices.length, height, width, i -> get(indices[i]));
  }

  public Planes range(int from, int to) {
    return to - from == count ? this : new Planes(to - from, height, width, i -> get(from + i));
  }

  public Planes followedBy(Planes more) {
    return new Planes(
        count + more.count, height, width, i -> i < count ? get(i) : more.get(i - count));
  }

  /** Applies {@code change}, whose results have the given size, each time a plane is read. */
  public Planes map(int newHeight, int newWidth, UnaryOperator<Plane> change) {
    return new Planes(count, newHeight, newWidth, i -> change.apply(get(i)));
  }

  /** Each plane as a single row. */
  public Planes asVectors() {
    return map(1, size(), plane -> Plane.of(plane.toArray(), 1, size()));
  }

  public Planes transposed() {
    return new Planes(
        count, width, height, i -> get(i).transposed(), kept == null ? null : kept.transposed());
  }

  /** A new array for each plane, row after row. */
  public float[][] toArrays() {
    return IntStream.range(0, count).mapToObj(i -> get(i).toArray()).toArray(float[][]::new);
  }

  /** The memory that {@link #held} takes: none if the planes are in memory already. */
  private double bytesToHold() {
    return (double) count * get(0).bytesBeyond(get(0));
  }

  /** Reads every plane now and keeps it. */
  public Planes held(Work work) {
    double bytes = bytesToHold();
    if (bytes == 0) {
      return this;
    }
    Memory.require(bytes, "Holding " + count + " images", "Use a 2D method, or smaller images");
    Plane[] planes = new Plane[count];
    work.forEach(count, i -> planes[i] = get(i));
    return new Planes(count, height, width, i -> planes[i]);
  }

  /** Like {@link #held}, but only if the planes take a small share of the heap. */
  @Internal
  public Planes heldIfSmall(Work work) {
    double bytes = bytesToHold();
    return bytes <= SMALL_HEAP_SHARE * Runtime.getRuntime().maxMemory() && Memory.has(2 * bytes)
        ? held(work)
        : this;
  }

  /** The same planes, for a caller that will project them all on many sets of axes. */
  @Internal
  public Planes projectedOften() {
    return new Planes(
        count, height, width, source, KeptColumns.fit(this) ? new KeptColumns() : null);
  }

  /** Whether the values of a row lie side by side in memory, going by the first plane. */
  boolean areRowMajor() {
    return count == 0 || get(0).isRowMajor();
  }

  boolean keepsColumns() {
    return kept != null;
  }

  /**
   * These planes laid out for projection, less {@code mean} or, if they were kept, an earlier mean.
   */
  ColumnBatches columns(Plane mean, Work work) {
    return kept == null ? new ColumnBatches(this, mean) : kept.of(this, mean, work);
  }
}

package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import org.jspecify.annotations.Nullable;

/** The column batches of a small set, made when it is first projected and kept for later splits. */
final class KeptColumns {
  private static final long MOST_BYTES = 48L << 20;

  private final Lazy<KeptColumns> transposed = new Lazy<>(KeptColumns::new);
  private @Nullable ColumnBatches batches;

  static boolean fit(Planes planes) {
    long bytes = (long) Float.BYTES * planes.count() * planes.size();
    return bytes <= MOST_BYTES && Memory.has(2.0 * bytes);
  }

  /** Those of the transposed planes. */
  KeptColumns transposed() {
    return transposed.get();
  }

  synchronized ColumnBatches of(Planes planes, Plane origin, Work work) {
    if (batches == null) {
      ColumnBatches made = new ColumnBatches(planes, origin);
      made.keep(work);
      batches = made;
    }
    return batches;
  }
}

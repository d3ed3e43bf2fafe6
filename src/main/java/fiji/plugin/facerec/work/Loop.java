package fiji.plugin.facerec.work;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One parallel loop, from which any number of threads take indices until none is left. */
final class Loop {
  private final int count;
  private final IntConsumer body;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicInteger working = new AtomicInteger();
  private int failedIndex = Integer.MAX_VALUE;
  private @Nullable Throwable failure;

  Loop(int count, IntConsumer body) {
    this.count = count;
    this.body = body;
  }

  void drain() {
    working.incrementAndGet();
    for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
      try {
        body.accept(i);
      } catch (RuntimeException | Error e) {
        fail(i, e);
      }
    }
    working.decrementAndGet();
  }

  boolean hasIndicesLeft() {
    return next.get() < count;
  }

  boolean busy() {
    return working.get() > 0;
  }

  synchronized void throwFailure() {
    if (failure instanceof Error) {
      throw (Error) failure;
    }
    if (failure != null) {
      throw (RuntimeException) failure;
    }
  }

  private synchronized void fail(int index, Throwable cause) {
    next.set(count);
    if (index < failedIndex) {
      failedIndex = index;
      failure = cause;
    }
  }
}

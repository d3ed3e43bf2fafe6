package fiji.plugin.facerec.work;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One parallel loop: the calling thread and its helpers take indices until none is left. */
final class Loop {
  private final int count;
  private final IntConsumer body;
  private final AtomicInteger next = new AtomicInteger();
  private int failedIndex = Integer.MAX_VALUE;
  private @Nullable Throwable failure;

  Loop(int count, IntConsumer body) {
    this.count = count;
    this.body = body;
  }

  void run(int threads) {
    Thread[] helpers = new Thread[Math.min(threads, count) - 1];
    for (int t = 0; t < helpers.length; t++) {
      helpers[t] = new Thread(this::drain, "Face Recognition worker");
      helpers[t].start();
    }
    drain();
    for (Thread helper : helpers) {
      join(helper);
    }
    if (failure instanceof Error) {
      throw (Error) failure;
    }
    if (failure != null) {
      throw (RuntimeException) failure;
    }
  }

  private void drain() {
    for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
      try {
        body.accept(i);
      } catch (RuntimeException | Error e) {
        fail(i, e);
      }
    }
  }

  private synchronized void fail(int index, Throwable cause) {
    next.set(count);
    if (index < failedIndex) {
      failedIndex = index;
      failure = cause;
    }
  }

  private void join(Thread helper) {
    try {
      helper.join();
    } catch (InterruptedException e) {
      fail(-1, new CancellationException());
      join(helper);
      Thread.currentThread().interrupt();
    }
  }
}

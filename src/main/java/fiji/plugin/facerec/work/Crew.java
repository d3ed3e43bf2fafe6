package fiji.plugin.facerec.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads that help one caller with its loops, one loop at a time, until it closes the crew.
 */
final class Crew implements AutoCloseable {
  /** Waking a thread takes as long as a small loop, so a waiting one stays awake for a moment. */
  private static final long AWAKE_NANOS = 2_000_000;

  private static final long NAP_NANOS = 200_000;

  private final List<Thread> helpers = new ArrayList<>();
  private volatile @Nullable Loop current;
  private volatile boolean closed;

  /** Runs the loop to its end on the calling thread and at least {@code threads} − 1 others. */
  void run(Loop loop, int threads) {
    current = loop;
    helpers.forEach(LockSupport::unpark);
    while (helpers.size() < threads - 1) {
      Thread helper = new Thread(this::help, "Face Recognition worker");
      helper.start();
      helpers.add(helper);
    }
    loop.drain();
    for (long since = System.nanoTime(); loop.busy(); ) {
      pause(since, NAP_NANOS);
    }
    current = null;
    loop.throwFailure();
  }

  @Override
  public void close() {
    closed = true;
    helpers.forEach(LockSupport::unpark);
    for (long since = System.nanoTime(); helpers.stream().anyMatch(Thread::isAlive); ) {
      pause(since, NAP_NANOS);
    }
  }

  private void help() {
    for (long since = System.nanoTime(); !closed; ) {
      Loop loop = current;
      if (loop != null && loop.hasIndicesLeft()) {
        loop.drain();
        since = System.nanoTime();
      } else {
        pause(since, Long.MAX_VALUE);
      }
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Java 8 has no Thread.onSpinWait.
  private static void pause(long since, long sleepNanos) {
    if (System.nanoTime() - since < AWAKE_NANOS) {
      Thread.yield();
    } else {
      LockSupport.parkNanos(sleepNanos);
    }
  }
}

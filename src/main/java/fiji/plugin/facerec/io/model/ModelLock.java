package fiji.plugin.facerec.io.model;

import fiji.plugin.facerec.io.AtomicFile;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The sole right to change a model's file, among threads and processes. Readers need none.
 *
 * <p>The model itself is replaced by each change, so the lock is on an empty hidden file beside it.
 * The system frees that if its holder is killed.
 */
public final class ModelLock implements AutoCloseable {
  private static final long PAUSE_NANOS = 20_000_000;

  /** Windows denies access to a file for a moment while it is being deleted. */
  private static final int MOST_DENIALS = 10;

  /** Closing any channel to a file frees the process's lock on it, so threads take turns first. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private ModelLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Waits until nobody else is changing this existing model, or the job is stopped. */
  public static ModelLock on(Path model, Work work) {
    ModelFile.requireFile(model);
    if (!Files.isWritable(model)) {
      throw new InputException(
          "The model file " + model + " is read-only. Allow writing to it, or use a copy.");
    }
    try {
      Path real = model.toRealPath();
      Path file = real.resolveSibling("." + real.getFileName() + ".lock");
      work.step("Waiting for another change to the model");
      for (int denials = 0; ; ) {
        try {
          ModelLock lock = attempt(file);
          if (lock != null) {
            return lock;
          }
        } catch (AccessDeniedException e) {
          if (++denials > MOST_DENIALS) {
            throw e;
          }
        }
        work.forEach(2, half -> LockSupport.parkNanos(PAUSE_NANOS));
      }
    } catch (IOException e) {
      throw AtomicFile.cannotWrite(model, e);
    }
  }

  private static @Nullable ModelLock attempt(Path file) throws IOException {
    if (!HELD.add(file)) {
      return null;
    }
    FileChannel channel = null;
    boolean locked = false;
    try {
      channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      locked = channel.tryLock() != null && channel.size() == 0;
      return locked ? new ModelLock(file, channel) : null;
    } finally {
      if (!locked) {
        release(file, channel);
      }
    }
  }

  @Override
  public void close() {
    try (FileChannel closing = channel) {
      // Whoever opened the file just before it went finds this byte, and starts again.
      if (file.toFile().delete()) {
        closing.write(ByteBuffer.allocate(1));
      }
    } catch (IOException e) {
      // The change is made or abandoned by now, and must not be reported as failed for this.
    } finally {
      HELD.remove(file);
    }
  }

  private static void release(Path file, @Nullable FileChannel channel) throws IOException {
    try {
      if (channel != null) {
        channel.close();
      }
    } finally {
      HELD.remove(file);
    }
  }
}

package fiji.plugin.facerec.io;

import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.UUID;

/**
 * A file that is written whole or not at all: first under a hidden name beside its place, then
 * moved there in one step. Closing it removes whatever was not moved.
 */
public final class AtomicFile implements AutoCloseable {
  private final Path temporary;

  /** What to write. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile(Path temporary) {
    this.temporary = temporary;
  }

  /** Writes or replaces {@code target}. */
  public static void write(Path target, Content content, Work work) {
    try (AtomicFile file = prepare(target, content, work)) {
      file.moveTo(target);
    }
  }

  /**
   * Writes the content beside {@code target}, making its folder if need be. Stops if the job is
   * cancelled.
   */
  public static AtomicFile prepare(Path target, Content content, Work work) {
    Path place = resolved(target);
    AtomicFile file =
        new AtomicFile(place.resolveSibling(".facerec-" + UUID.randomUUID() + ".part"));
    boolean written = false;
    try {
      Path folder = place.getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      file.fill(place, content, work);
      written = true;
      return file;
    } catch (IOException e) {
      throw cannotWrite(target, e);
    } finally {
      if (!written) {
        file.close();
      }
    }
  }

  /** Puts the file at {@code target}, in the folder that it was prepared for. */
  public void moveTo(Path target) {
    try {
      Files.move(temporary, resolved(target), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw cannotWrite(target, e);
    }
  }

  @Override
  public void close() {
    if (!temporary.toFile().delete() && Files.exists(temporary)) {
      temporary.toFile().deleteOnExit();
    }
  }

  /** The error to show for a failure to write {@code target}. */
  public static InputException cannotWrite(Path target, IOException cause) {
    String reason =
        cause instanceof FileSystemException
            ? ((FileSystemException) cause).getReason()
            : cause.getMessage();
    if (reason == null) {
      reason =
          cause instanceof AccessDeniedException
              ? "permission denied"
              : cause.getMessage() + " is not a usable folder";
    }
    return new InputException(
        "Cannot write " + target + ": " + reason + ". Choose another place, or make room there.",
        cause);
  }

  /** A link to a file keeps pointing at it. */
  private static Path resolved(Path target) {
    try {
      return Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
    } catch (IOException e) {
      throw cannotWrite(target, e);
    }
  }

  /** A private file stays private when it is replaced. */
  private void keepPermissions(Path place) throws IOException {
    PosixFileAttributeView view =
        Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
    if (view != null && Files.exists(place)) {
      Set<PosixFilePermission> wanted = Files.getPosixFilePermissions(place);
      if (!wanted.equals(view.readAttributes().permissions())) {
        view.setPermissions(wanted);
      }
    }
  }

  private void fill(Path place, Content content, Work work) throws IOException {
    try (FileChannel channel =
        FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      keepPermissions(place);
      OutputStream out =
          new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length)
                throws IOException {
              work.checkCancelled();
              super.write(bytes, offset, length);
            }

            @Override
            public void close() throws IOException {
              flush();
            }
          };
      content.writeTo(out);
      out.flush();
      channel.force(true);
    }
  }
}

package fiji.plugin.facerec.io.model;

import fiji.plugin.facerec.io.AtomicFile;
import fiji.plugin.facerec.recognize.EnrolledNames;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.work.BadFileException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Saves and opens models. The last one opened is kept, so that opening it again costs next to
 * nothing while its file is unchanged.
 *
 * <pre>{@code
 * ModelFile.save(model, path, work);
 * Model same = ModelFile.open(path, work);
 * }</pre>
 */
public final class ModelFile {
  /** A model's index and the overhead of its arrays, as a factor on its file's length. */
  private static final double MEMORY_PER_BYTE = 1.3;

  /** A larger model would be in the way of other jobs, so it is not kept. */
  private static final double KEPT_HEAP_SHARE = 0.25;

  /**
   * Some file systems keep times no finer, so a change within this may leave the time as it was.
   */
  private static final long CLOCK_MILLIS = 2000;

  private static volatile SoftReference<Opened> last = new SoftReference<>(null);

  private ModelFile() {}

  private static final class Opened {
    final List<Object> stamp;
    final boolean settled;
    final Model model;

    Opened(List<Object> stamp, boolean settled, Model model) {
      this.stamp = stamp;
      this.settled = settled;
      this.model = model;
    }
  }

  /**
   * Writes or replaces the file, whole or not at all. To change a model, hold its {@link
   * ModelLock}.
   */
  public static void save(Model model, Path path, Work work) {
    AtomicFile.write(path, content(model), work);
  }

  /** The bytes of a model's file. */
  public static AtomicFile.Content content(Model model) {
    return out -> Envelope.write(model, out);
  }

  /** Opens a model. A file that is not a whole, unaltered model is a {@link BadFileException}. */
  public static Model open(Path path, Work work) {
    requireFile(path);
    work.step("Opening the model");
    try (FileChannel channel = FileChannel.open(path)) {
      Envelope envelope = new Envelope(path, channel);
      long modified = Files.getLastModifiedTime(path).toMillis();
      boolean settled = Math.abs(System.currentTimeMillis() - modified) > CLOCK_MILLIS;
      List<Object> stamp =
          Arrays.asList(path.toRealPath(), modified, envelope.length(), envelope.checksum());
      Opened kept = last.get();
      if (kept != null && kept.stamp.equals(stamp)) {
        if (!kept.settled) {
          envelope.verify(work);
          last = new SoftReference<>(new Opened(stamp, settled, kept.model));
        }
        return kept.model;
      }
      Model model = read(path, envelope, work);
      if (envelope.length() <= KEPT_HEAP_SHARE * Runtime.getRuntime().maxMemory()) {
        last = new SoftReference<>(new Opened(stamp, settled, model));
      }
      return model;
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  /**
   * Who is in a model. This reads little else of the file, and so leaves its checksum unchecked.
   */
  @Internal
  public static EnrolledNames names(Path path) {
    requireFile(path);
    try (FileChannel channel = FileChannel.open(path)) {
      return new Envelope(path, channel).readNames();
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  private static BadFileException unreadable(Path path, IOException e) {
    String reason = e instanceof AccessDeniedException ? "permission denied" : e.toString();
    return new BadFileException("Cannot read the model file " + path + ": " + reason + ".", e);
  }

  static void requireFile(Path path) {
    if (!Files.isRegularFile(path)) {
      throw new BadFileException(
          "The model file "
              + path
              + (Files.exists(path) ? " is a folder or device." : " does not exist.")
              + " Give a file that a method saved with its model option.");
    }
  }

  private static Model read(Path path, Envelope envelope, Work work) throws IOException {
    last.clear();
    Memory.require(
        MEMORY_PER_BYTE * envelope.length(), "The model file " + path, "Close some images");
    envelope.verify(work);
    return envelope.read(work);
  }
}

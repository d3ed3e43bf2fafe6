package fiji.plugin.facerec.io.sets;

import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/**
 * Reads a face set from a folder, a zip archive, a MAT file or a TIFF stack.
 *
 * <pre>{@code
 * FaceSet faces = FaceImport.read(folder, ImportOptions.DEFAULTS, Work.onAllCores()).faces();
 * }</pre>
 */
public final class FaceImport {
  private FaceImport() {}

  /** Every image is decoded once, for a virtual set too, so that a fault is found now. */
  public static Imported read(Path source, ImportOptions options, Work work) {
    work.step("Importing faces");
    if (Files.isDirectory(source)) {
      return FileImport.read(source, FolderWalk.list(source, work), 0, options, work);
    }
    if (!Files.isRegularFile(source)) {
      throw new InputException("There is no folder or file " + source + ". Check the path.");
    }
    String name = String.valueOf(source.getFileName());
    try {
      String start = start(source);
      if (start.startsWith("PK")) {
        return readZip(source, options, work);
      }
      if (start.startsWith("MATLAB") || name.toLowerCase(Locale.ROOT).endsWith(".mat")) {
        return MatImport.read(source, start, options, work);
      }
      Listing listing = new Listing();
      listing.add(new DiskFile(source, name, Files.size(source)));
      return FileImport.read(source, listing, 0, options, work);
    } catch (IOException e) {
      throw SourceFile.unreadable(name, e);
    }
  }

  private static String start(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = new byte[16];
      return new String(start, 0, IOUtils.read(in, start), StandardCharsets.ISO_8859_1);
    }
  }

  /** A virtual set goes on reading the archive, which closes when the set is collected. */
  private static Imported readZip(Path source, ImportOptions options, Work work)
      throws IOException {
    ZipFile archive = null;
    boolean needed = false;
    try {
      Listing listing;
      try {
        archive = new ZipFile(source.toFile());
        listing = ZipMember.list(archive);
      } catch (ZipException | IllegalArgumentException e) {
        throw new InputException(
            source.getFileName()
                + " cannot be read ("
                + e.getMessage()
                + "): the archive is cut short, has a password, or has names that are not UTF-8."
                + " Unpack it and import the folder.",
            e);
      }
      Imported imported = FileImport.read(source, listing, 1, options, work);
      needed = options.virtual;
      return imported;
    } finally {
      if (archive != null && !needed) {
        archive.close();
      }
    }
  }
}

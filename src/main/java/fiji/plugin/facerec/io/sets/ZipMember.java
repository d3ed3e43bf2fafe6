package fiji.plugin.facerec.io.sets;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.stream.ImageInputStream;

/** A file in a zip archive, unpacked in memory when it is read. */
final class ZipMember extends SourceFile {
  private final ZipFile archive;
  private final ZipEntry entry;

  private ZipMember(ZipFile archive, ZipEntry entry, String path) {
    super(path, entry.getSize());
    this.archive = archive;
    this.entry = entry;
  }

  static Listing list(ZipFile archive) throws IOException {
    Limits.checkEntries(archive.size());
    Limits.checkUnpacked(archive.stream().mapToDouble(ZipEntry::getSize).sum());
    Listing listing = new Listing();
    Set<String> paths = new HashSet<>();
    for (ZipEntry entry : Collections.list(archive.entries())) {
      String path = entry.getName().replace('\\', '/').replaceFirst("^(?:\\.?/)+", "");
      if (path.isEmpty() || path.endsWith("/")) {
        continue;
      }
      if (Listing.isHidden(path)) {
        listing.skip(path);
      } else if (paths.add(path)) {
        listing.add(new ZipMember(archive, entry, path));
      } else {
        throw new IOException("it holds two files named " + path);
      }
    }
    return listing;
  }

  @Override
  InputStream stream() throws IOException {
    return archive.getInputStream(entry);
  }

  /** No more is unpacked than the archive declares, and the checksum shows if that was all. */
  @Override
  ImageInputStream open() throws IOException {
    byte[] bytes = bytes();
    CRC32 sum = new CRC32();
    sum.update(bytes);
    if (sum.getValue() != entry.getCrc()) {
      throw new IOException("it is damaged: its checksum in the archive is wrong");
    }
    return new ByteArrayImageInputStream(bytes);
  }
}

package fiji.plugin.facerec.io.model;

import fiji.plugin.facerec.recognize.EnrolledNames;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.work.BadFileException;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/** What surrounds a model's body: a header with the version and length, and two checksums. */
final class Envelope {
  static final int VERSION = 2;

  /** As in PNG, the odd bytes show whether the file was ever treated as text. */
  private static final byte[] SIGNATURE =
      "\u0089FACEMODEL\r\n".getBytes(StandardCharsets.ISO_8859_1);

  private static final int HEADER = SIGNATURE.length + Integer.BYTES + Long.BYTES + Integer.BYTES;
  private static final int CHUNK = 1 << 16;
  private static final String RESTORE = " Use another copy of it, or train the model again.";

  private final Path path;
  private final FileChannel channel;
  private final int version;
  private final long length;
  private final int checksum;

  /** Checks the header and the length of an open file. */
  Envelope(Path path, FileChannel channel) throws IOException {
    this.path = path;
    this.channel = channel;
    long size = channel.size();
    byte[] header = bytesAt(0, (int) Math.min(size, HEADER));
    this.length = bodyLength(header);
    this.version = ByteBuffer.wrap(header).getInt(SIGNATURE.length);
    long whole = HEADER + length + Integer.BYTES;
    if (size != whole) {
      throw refusal(
          (size < whole ? "is cut short" : "is too long")
              + ": it has "
              + size
              + " bytes, and was saved with "
              + whole
              + "."
              + RESTORE);
    }
    this.checksum = ByteBuffer.wrap(bytesAt(HEADER + length, Integer.BYTES)).getInt();
  }

  static void write(Model model, OutputStream out) throws IOException {
    ValueWriter measure = new ValueWriter(null);
    ModelBody.write(model, measure);
    out.write(header(VERSION, measure.finish()));
    ValueWriter body = new ValueWriter(out);
    ModelBody.write(model, body);
    body.finish();
    out.write(ByteBuffer.allocate(Integer.BYTES).putInt(body.checksum()).array());
  }

  /** Of the body. */
  long length() {
    return length;
  }

  /** The body's checksum, as the file states it. */
  int checksum() {
    return checksum;
  }

  /** Reads the whole body, and keeps none of it. */
  void verify(Work work) throws IOException {
    CRC32 actual = new CRC32();
    for (long done = 0; done < length; done += CHUNK) {
      work.checkCancelled();
      actual.update(bytesAt(HEADER + done, (int) Math.min(CHUNK, length - done)));
    }
    if ((int) actual.getValue() != checksum) {
      throw damaged("its checksum does not match, so it was altered after it was saved");
    }
  }

  Model read(Work work) throws IOException {
    return parse(in -> ModelBody.read(in, version, work), work);
  }

  EnrolledNames readNames() throws IOException {
    return parse(in -> ModelBody.readNames(in, version), Work.onOneThread());
  }

  private interface Parser<T> {
    T parse(ValueReader in) throws IOException;
  }

  private <T> T parse(Parser<T> parser, Work work) throws IOException {
    InputStream in =
        new BufferedInputStream(Channels.newInputStream(channel.position(HEADER)), CHUNK);
    try {
      return parser.parse(new ValueReader(in, length, work));
    } catch (BadFileException e) {
      throw refusal(String.valueOf(e.getMessage()));
    } catch (IllegalArgumentException | BadOptionException e) {
      throw damaged("its parts do not fit together (" + e.getMessage() + ")");
    } catch (IndexOutOfBoundsException e) {
      throw damaged("its parts do not fit together");
    }
  }

  private long bodyLength(byte[] header) {
    int known = Math.min(header.length, SIGNATURE.length);
    if (header.length == 0) {
      throw refusal("is empty." + RESTORE);
    }
    if (!Arrays.equals(Arrays.copyOf(header, known), Arrays.copyOf(SIGNATURE, known))) {
      throw refusal("is not a face model. Give a file that a method saved with its model option.");
    }
    if (header.length < HEADER) {
      throw refusal(
          "is cut short: it has only " + Phrases.count(header.length, "byte") + "." + RESTORE);
    }
    ByteBuffer fields = ByteBuffer.wrap(header, SIGNATURE.length, HEADER - SIGNATURE.length);
    int version = fields.getInt();
    if (version > VERSION) {
      throw refusal(
          "has format version "
              + version
              + ", so a newer release saved it; this one reads up to version "
              + VERSION
              + ". Update the plugin.");
    }
    long stated = fields.getLong();
    if (stated < 0 || version < 1 || !Arrays.equals(header, header(version, stated))) {
      throw damaged("the checksum of its header does not match");
    }
    return stated;
  }

  private static byte[] header(int version, long length) {
    ByteBuffer header = ByteBuffer.allocate(HEADER).put(SIGNATURE).putInt(version).putLong(length);
    CRC32 crc = new CRC32();
    crc.update(header.array(), 0, header.position());
    return header.putInt((int) crc.getValue()).array();
  }

  private byte[] bytesAt(long position, int count) throws IOException {
    byte[] bytes = new byte[count];
    new DataInputStream(Channels.newInputStream(channel.position(position))).readFully(bytes);
    return bytes;
  }

  private BadFileException damaged(String how) {
    return refusal("is damaged: " + how + "." + RESTORE);
  }

  private BadFileException refusal(String predicate) {
    return new BadFileException("The model file " + path + " " + predicate);
  }
}

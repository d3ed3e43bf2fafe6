package fiji.plugin.facerec.io.image;

import java.io.IOException;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageInputStreamImpl;

/**
 * A view of a stream that can be moved along it, so that one TIFF header serves many pages. It
 * tells no length, since the decoder would refuse a plain image for packing too well.
 */
final class ShiftedStream extends ImageInputStreamImpl {
  private final ImageInputStream source;
  private long shift;

  ShiftedStream(ImageInputStream source) {
    this.source = source;
  }

  void shiftTo(long bytes) {
    shift = bytes;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 1 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    source.seek(streamPos + shift);
    bitOffset = 0;
    int read = source.read(into, offset, length);
    streamPos += Math.max(0, read);
    return read;
  }
}

package fiji.plugin.facerec.io.image;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import ij.IJ;
import ij.ImagePlus;
import ij.io.FileSaver;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.Test;

public class ImageFormatTest {
  private static Pages open(byte[] file) throws IOException {
    return ImageFormat.open(new ByteArrayImageInputStream(file));
  }

  private static float[] greys(byte[] file) throws IOException {
    return open(file).read(0).plane().toArray();
  }

  private static float[] greys(String file) throws IOException {
    return greys(file.getBytes(StandardCharsets.ISO_8859_1));
  }

  private static byte[] encoded(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertTrue(ImageIO.write(image, format, out));
    return out.toByteArray();
  }

  private static byte[] tiff(int bits) {
    ImagePlus image = IJ.createImage("", bits + "-bit black", 40, 30, 5);
    for (int slice = 1; slice <= 5; slice++) {
      image.getStack().getProcessor(slice).setf(0, bits == 32 ? -100 * slice : slice);
    }
    return new FileSaver(image).serialize();
  }

  @Test
  public void colourBecomesLumaAndAlphaIsIgnored() throws IOException {
    BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 3, 1, new int[] {0xffff0000, 0x8000ff00, 0x000000ff}, 0, 3);
    assertArrayEquals(new float[] {76, 150, 29}, greys(encoded(image, "png")), 0);
    assertArrayEquals(new float[] {76, 150}, greys("P3 2 1 255 255 0 0 0 255 0"), 0);
  }

  @Test
  public void netpbmWhiteIsItsMaximum() throws IOException {
    assertArrayEquals(new float[] {17, 255}, greys("P2 2 1 15 1 15"), 0);
    assertArrayEquals(new float[] {258, 0}, greys("P5 2 1 65535\n\1\2\0\0"), 0);
    assertArrayEquals(new float[] {0, 255, 255, 0}, greys("P4 2 2\n\200\100"), 0);
    assertThrows(IOException.class, () -> greys("P2 2 1 15 1 16"));
  }

  @Test
  public void pixelsThatLookLikeLineEndsAreNotShifted() throws IOException {
    assertArrayEquals(new float[] {10, 13}, greys("P5 2 1 255\r\n\r"), 0);
    assertArrayEquals(new float[] {10, 13}, greys("P5 2 1 255\r\n\n\r"), 0);
    assertArrayEquals(new float[] {10, 13}, greys("P5 2 1 255\n\n\r\n"), 0);
    assertThrows(IOException.class, () -> greys("P5 2 1 255 \nAB"));
  }

  @Test
  public void allEightOrientationsComeUpright() {
    String[] upright = {
      "123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"
    };
    Picture stored = Picture.of("123456".getBytes(StandardCharsets.US_ASCII), 3, 2);
    for (int orientation = 1; orientation <= 8; orientation++) {
      Picture turned = stored.upright(orientation);
      assertEquals(
          upright[orientation - 1],
          new String((byte[]) turned.pixels(), StandardCharsets.US_ASCII));
      assertEquals(orientation > 4 ? 2 : 3, turned.width());
    }
  }

  @Test
  public void aTiffGivesEveryPageAtItsOwnValues() throws IOException {
    for (int bits : new int[] {8, 16, 32}) {
      Pages pages = open(tiff(bits));
      assertEquals(5, pages.count());
      assertEquals(bits, pages.read(4).depth().bits());
      assertEquals(bits == 32 ? -500 : 5, pages.read(4).plane().get(0, 0), 0);
    }
  }

  @Test
  public void aStackWithOneHeaderGivesEveryPage() throws IOException {
    byte[] file = tiff(8);
    ByteBuffer header =
        ByteBuffer.wrap(file)
            .order(file[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    header.putInt(10 + 12 * header.getShort(8), 0);
    Pages pages = open(file);
    assertEquals(5, pages.count());
    assertEquals(4, pages.read(3).plane().get(0, 0), 0);
    assertThrows(EOFException.class, () -> open(Arrays.copyOf(file, 4000)));
  }

  @Test
  public void noCutFileIsTakenForWhole() throws IOException {
    BufferedImage noise = new BufferedImage(40, 30, BufferedImage.TYPE_BYTE_GRAY);
    new Random(1).nextBytes(((DataBufferByte) noise.getRaster().getDataBuffer()).getData());
    List<byte[]> files = new ArrayList<>(Collections.singletonList(tiff(8)));
    for (String format : Arrays.asList("png", "jpg", "gif", "bmp")) {
      files.add(encoded(noise, format));
    }
    for (byte[] file : files) {
      qt().withExamples(40)
          .forAll(integers().between(0, file.length - 8))
          .checkAssert(
              length -> assertThrows(Exception.class, () -> greys(Arrays.copyOf(file, length))));
    }
    byte[] png = files.get(1);
    png[png.length / 2] ^= 1;
    assertThrows(IOException.class, () -> greys(png));
  }
}

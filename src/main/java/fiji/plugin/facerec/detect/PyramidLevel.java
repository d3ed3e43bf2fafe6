package fiji.plugin.facerec.detect;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;

/**
 * A shrunk copy of a picture, to be read between its pixels. Positions are fixed-point numbers,
 * which are split into a pixel and a fraction more quickly than doubles are.
 */
final class PyramidLevel {
  private static final int FRACTION_BITS = 24;
  private static final int PIXEL = 1 << FRACTION_BITS;

  final int factor;
  private final float[] greys;
  private final int height;
  private final int width;
  private final double scaleX;
  private final double scaleY;

  PyramidLevel(Plane picture, int factor) {
    this.factor = factor;
    height = Work.pieces(picture.height(), factor);
    width = Work.pieces(picture.width(), factor);
    Memory.require(
        (factor == 1 ? 4.0 : 12.0) * height * width,
        "A picture of " + picture.width() + "x" + picture.height() + " pixels",
        "Make it smaller with Image > Scale");
    greys = Resize.to(picture, height, width).toArray();
    scaleX = (double) PIXEL * width / picture.width();
    scaleY = (double) PIXEL * height / picture.height();
  }

  /** A distance across, in the picture's pixels, as {@link #between} takes it. */
  long fixedX(double x) {
    return (long) Math.rint(x * scaleX);
  }

  long fixedY(double y) {
    return (long) Math.rint(y * scaleY);
  }

  /** Interpolates linearly between the centres of the four pixels around (x, y). */
  float between(long x, long y) {
    long across = x - PIXEL / 2;
    long down = y - PIXEL / 2;
    int column = (int) (across >> FRACTION_BITS);
    int row = (int) (down >> FRACTION_BITS);
    int right = 1;
    int below = width;
    if (column < 0 || column >= width - 1) {
      column = column < 0 ? 0 : width - 1;
      right = 0;
    }
    if (row < 0 || row >= height - 1) {
      row = row < 0 ? 0 : height - 1;
      below = 0;
    }
    int i = row * width + column;
    float upper = greys[i] + fraction(across) * (greys[i + right] - greys[i]);
    float lower =
        greys[i + below] + fraction(across) * (greys[i + below + right] - greys[i + below]);
    return upper + fraction(down) * (lower - upper);
  }

  private static float fraction(long position) {
    return ((int) position & (PIXEL - 1)) * (1f / PIXEL);
  }
}

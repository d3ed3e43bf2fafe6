package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.linalg.Plane;
import ij.process.FloatProcessor;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The values that are shown as black and as white. */
public final class Contrast {
  public static final Contrast EIGHT_BIT = new Contrast(0, 255);

  /** Shows −1 as black and 1 as white. */
  static final Contrast UNIT = new Contrast(-1, 1);

  /**
   * The share of values clipped at each end, so that a few extreme ones do not flatten the rest.
   */
  private static final double CLIPPED_SHARE = 0.002;

  private static final int MOST_SAMPLES = 20_000;

  final double black;
  final double white;

  private Contrast(double black, double white) {
    this.black = black;
    this.white = white > black ? white : black + Math.max(1, Math.ulp((float) black));
  }

  /** From the darkest to the brightest value; 0 to 255 for what looks like 8-bit greys. */
  public static Contrast ofGreys(List<Plane> planes) {
    float[] values = sortedSample(planes);
    float low = values[0];
    float high = values[values.length - 1];
    return low >= 0 && high <= 255 && high - low > 128
        ? new Contrast(0, 255)
        : new Contrast(low, high);
  }

  public static Contrast ofGreys(Plane plane) {
    return ofGreys(Collections.singletonList(plane));
  }

  public static Contrast aroundZero(Plane plane) {
    return aroundZero(Collections.singletonList(plane));
  }

  /** Zero is mid-grey. */
  public static Contrast aroundZero(List<Plane> planes) {
    float[] values = sortedSample(planes);
    int clipped = (int) (CLIPPED_SHARE * values.length);
    double reach = Math.max(-values[clipped], values[values.length - 1 - clipped]);
    return reach > 0 ? new Contrast(-reach, reach) : UNIT;
  }

  /** Zero is black, for values that are never below it. */
  static Contrast fromZero(List<Plane> planes) {
    float[] values = sortedSample(planes);
    return new Contrast(0, values[values.length - 1 - (int) (CLIPPED_SHARE * values.length)]);
  }

  static boolean anyNegative(List<Plane> planes) {
    return sortedSample(planes)[0] < 0;
  }

  public FloatProcessor apply(Plane plane) {
    FloatProcessor processor = Stacks.toProcessor(plane);
    processor.setMinAndMax(black, white);
    return processor;
  }

  /** The plane as a picture. */
  public BufferedImage render(Plane plane) {
    float[] values = plane.toArray();
    int[] rgb = new int[values.length];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] =
          0x010101
              * (int) Math.max(0, Math.min(255, 255 * (values[i] - black) / (white - black) + 0.5));
    }
    BufferedImage image =
        new BufferedImage(plane.width(), plane.height(), BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, plane.width(), plane.height(), rgb);
    return image;
  }

  private static float[] sortedSample(List<Plane> planes) {
    int width = planes.get(0).width();
    int size = planes.get(0).height() * width;
    long total = (long) size * planes.size();
    float[] sample = new float[(int) Math.min(total, MOST_SAMPLES)];
    for (int i = 0; i < sample.length; i++) {
      long at = i * total / sample.length;
      sample[i] =
          planes.get((int) (at / size)).get((int) (at % size) / width, (int) (at % size) % width);
    }
    Arrays.sort(sample);
    return sample;
  }
}

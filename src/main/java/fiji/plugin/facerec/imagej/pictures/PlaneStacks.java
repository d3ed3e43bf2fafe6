package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.imagej.ComputedStack;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import ij.ImagePlus;
import ij.ImageStack;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Planes as 32-bit stacks with slice labels and a chosen contrast. */
public final class PlaneStacks {
  private static final int MOST_PIXELS_IN_MEMORY = 1 << 21;
  private static final int CONTRAST_SAMPLES = 8;

  private PlaneStacks() {}

  /** A virtual stack: each slice is worked out when it is shown. */
  public static ImagePlus computed(
      String title, Planes planes, IntFunction<String> labels, Contrast contrast) {
    return contrasted(
        title,
        new ComputedStack(
            planes.count(),
            i -> contrast.apply(planes.get(i)),
            i -> SliceLabels.encode(labels.apply(i))),
        contrast);
  }

  /** An ordinary stack, unless it would be large. */
  public static ImagePlus of(
      String title, Planes planes, IntFunction<String> labels, Contrast contrast) {
    if (planes.count() > 1 && (long) planes.count() * planes.size() > MOST_PIXELS_IN_MEMORY) {
      return computed(title, planes, labels, contrast);
    }
    ImageStack stack = new ImageStack(planes.width(), planes.height());
    for (int i = 0; i < planes.count(); i++) {
      stack.addSlice(SliceLabels.encode(labels.apply(i)), contrast.apply(planes.get(i)));
    }
    return contrasted(title, stack, contrast);
  }

  /** A few evenly spaced planes, to choose a contrast from. */
  public static List<Plane> sample(Planes planes) {
    int count = Math.min(CONTRAST_SAMPLES, planes.count());
    return IntStream.range(0, count)
        .mapToObj(i -> planes.get((int) ((long) i * planes.count() / count)))
        .collect(Collectors.toList());
  }

  private static ImagePlus contrasted(String title, ImageStack stack, Contrast contrast) {
    ImagePlus image = new ImagePlus(title, stack);
    image.setDisplayRange(contrast.black, contrast.white);
    return image;
  }
}

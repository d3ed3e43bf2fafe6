package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Greys;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.InputException;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.FloatProcessor;
import java.lang.reflect.Array;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** ImageJ stacks as face sets. */
public final class Stacks {
  private static final Pattern EXTENSION =
      Pattern.compile(
          "(?i)(?<=.)\\.(tiff?|png|jpe?g|gif|bmp|pgm|zip|mat|avi|fits|dcm|raw)(?=(-\\d+)*$)");

  private Stacks() {}

  /**
   * The stack with the subjects in its slice labels or, if {@code perClass} is not 0, in blocks of
   * that many.
   */
  public static FaceSet faces(ImagePlus image, int perClass) {
    Planes planes = planes(image);
    ImageStack stack = image.getStack();
    return new FaceSet(
        planes,
        perClass == 0 ? SliceLabels.read(stack) : SliceLabels.names(stack).inBlocks(perClass));
  }

  /** The slices as greys, read one at a time. Grey slices in memory are not copied. */
  public static Planes planes(ImagePlus image) {
    if (IntStream.of(image.getNChannels(), image.getNSlices(), image.getNFrames())
            .filter(n -> n > 1)
            .count()
        > 1) {
      throw new InputException(
          "'"
              + image.getTitle()
              + "' is a hyperstack ("
              + image.getNChannels()
              + " channels, "
              + image.getNSlices()
              + " slices, "
              + image.getNFrames()
              + " frames), and a face set has one face a slice. Make it a stack with Image > Type > RGB Color if the"
              + " channels are colours, or else with Image > Hyperstacks > Hyperstack to Stack or Reduce Dimensionality.");
    }
    ImageStack stack = image.getStack();
    return new Planes(
        stack.size(), stack.getHeight(), stack.getWidth(), index -> plane(stack, index));
  }

  /** The title less its extension, which starts the titles of a run's windows. */
  public static String shortTitle(ImagePlus image) {
    return EXTENSION.matcher(image.getTitle()).replaceFirst("");
  }

  public static FloatProcessor toProcessor(Plane plane) {
    return new FloatProcessor(plane.width(), plane.height(), plane.toArray());
  }

  private static Plane plane(ImageStack stack, int index) {
    Object pixels = pixels(stack, index + 1);
    int height = stack.getHeight();
    int width = stack.getWidth();
    if (pixels == null || Array.getLength(pixels) != height * width) {
      throw new InputException(
          "Slice "
              + (index + 1)
              + " cannot be read at "
              + width
              + "x"
              + height
              + ". Open the stack again, or use Import Faces.");
    }
    if (pixels instanceof byte[]) {
      return Plane.of((byte[]) pixels, height, width);
    }
    if (pixels instanceof short[]) {
      return Plane.of((short[]) pixels, height, width);
    }
    if (pixels instanceof int[]) {
      return Plane.of(Greys.luma((int[]) pixels), height, width);
    }
    return Greys.checked((float[]) pixels, height, width, index);
  }

  private static @Nullable Object pixels(ImageStack stack, int slice) {
    if (!stack.isVirtual() || stack instanceof ComputedStack) {
      return stack.getPixels(slice);
    }
    // ImageJ's virtual stacks serve one thread at a time.
    synchronized (stack) {
      return stack.getPixels(slice);
    }
  }
}

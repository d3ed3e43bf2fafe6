package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.faces.ColourChannels;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.faces.NameRule;
import fiji.plugin.facerec.io.image.Picture;
import fiji.plugin.facerec.linalg.Channels;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.InputException;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileInfo;
import ij.process.FloatProcessor;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
    return new FaceSet(planes(image), labels(image, perClass));
  }

  private static Labels labels(ImagePlus image, int perClass) {
    return perClass == 0 ? SliceLabels.read(image) : SliceLabels.names(image).inBlocks(perClass);
  }

  /**
   * A stack of probes for {@code training}. Bare file names are read together with those of the
   * training stack, so that one rule gives the subjects of both, also with one probe a subject.
   */
  public static FaceSet testFaces(ImagePlus test, ImagePlus training, int perClass) {
    if (perClass != 0) {
      return faces(test, perClass);
    }
    Labels labels = SliceLabels.read(test);
    boolean bare = SliceLabels.texts(test).stream().noneMatch(LabelText::hasSubject);
    return new FaceSet(
        planes(test),
        bare
            ? NameRule.following(SliceLabels.read(training), SliceLabels.names(test)).orElse(labels)
            : labels);
  }

  /** As {@link #faces}, but with pixels that stay as they are if the image is edited or closed. */
  public static FaceSet snapshot(ImagePlus image, int perClass) {
    return new FaceSet(planes(StackCopy.of(image)), labels(image, perClass));
  }

  /** The number of faces: one a slice, or one for all the channels at a position. */
  public static int count(ImagePlus image) {
    return image.getStackSize() / slicesPerFace(image);
  }

  /** The face that the image shows now, counted from 1. */
  public static int currentFace(ImagePlus image) {
    return (image.getCurrentSlice() - 1) / slicesPerFace(image) + 1;
  }

  /** The number of channels if they are a photograph's or lie along another axis; otherwise 1. */
  static int slicesPerFace(ImagePlus image) {
    boolean alongAxis = image.getStackSize() > image.getNChannels();
    return alongAxis || hasColourChannels(image) ? image.getNChannels() : 1;
  }

  /** Whether the channels are red, green, blue and perhaps alpha. */
  static boolean hasColourChannels(ImagePlus image) {
    int channels = image.getNChannels();
    FileInfo file = image.getOriginalFileInfo();
    boolean withAlpha = channels == 4 && file != null && file.samplesPerPixel == 4;
    if (image.getType() == ImagePlus.COLOR_RGB || (channels != 3 && !withAlpha)) {
      return false;
    }
    List<String> labels =
        IntStream.rangeClosed(1, 3)
            .mapToObj(slice -> LabelText.decode(image.getStack().getSliceLabel(slice)))
            .collect(Collectors.toList());
    boolean inColour = image.isComposite() && image.getCompositeMode() != IJ.GRAYSCALE;
    return ColourChannels.areOnePhotograph(labels, inColour);
  }

  /** The faces as greys, read one at a time. Grey slices in memory are not copied. */
  public static Planes planes(ImagePlus image) {
    ImageStack stack = image.getStack();
    int step = slicesPerFace(image);
    requireOneAxis(image, image.getNChannels() / step);
    if (step > 1 && !hasColourChannels(image)) {
      return Channels.mean(StackChannels.planes(image), step);
    }
    SliceGreys slices = new SliceGreys(image, stack);
    boolean whole = depth(image) != Picture.Depth.FLOAT;
    return new Planes(
        stack.size() / step,
        stack.getHeight(),
        stack.getWidth(),
        i ->
            step == 1
                ? slices.get(i)
                : ColourChannels.luma(
                    slices.get(step * i),
                    slices.get(step * i + 1),
                    slices.get(step * i + 2),
                    whole));
  }

  /** The pixel type that holds the greys of {@link #planes}. */
  static Picture.Depth depth(ImagePlus image) {
    if (image.getType() == ImagePlus.GRAY32 || SliceGreys.isSigned(image)) {
      return Picture.Depth.FLOAT;
    }
    return image.getType() == ImagePlus.GRAY16 ? Picture.Depth.SHORT : Picture.Depth.BYTE;
  }

  private static void requireOneAxis(ImagePlus image, int faceChannels) {
    if (IntStream.of(faceChannels, image.getNSlices(), image.getNFrames())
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
  }

  /** The title less its extension, which starts the titles of a run's windows. */
  public static String shortTitle(ImagePlus image) {
    return EXTENSION.matcher(image.getTitle()).replaceFirst("");
  }

  public static FloatProcessor toProcessor(Plane plane) {
    return new FloatProcessor(plane.width(), plane.height(), plane.toArray());
  }
}

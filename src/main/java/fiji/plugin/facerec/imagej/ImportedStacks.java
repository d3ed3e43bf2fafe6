package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.faces.GivenSplit;
import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.io.image.Picture;
import fiji.plugin.facerec.io.sets.Imported;
import fiji.plugin.facerec.work.Internal;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ByteProcessor;
import ij.process.ColorProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import ij.process.ShortProcessor;

/** Imported face sets as ImageJ stacks. */
@Internal
public final class ImportedStacks {
  /** The image property with {@link Imported#rule}. {@link LabelText#decode} gives its text. */
  public static final String RULE = "Face Recognition rule";

  /** The property, not saved, with the account that the review sheet shows in place of the rule. */
  public static final String ACCOUNT = "Face Recognition account";

  /** The slices that the display range is taken from. */
  private static final int SAMPLES = 8;

  private ImportedStacks() {}

  public static ImagePlus of(String title, Imported faces) {
    Labels labels = faces.labels();
    ImageStack stack;
    if (faces.isVirtual()) {
      stack =
          new ComputedStack(
              labels.count(), i -> processor(faces.picture(i)), i -> SliceLabels.encode(labels, i));
    } else {
      stack = new ImageStack(faces.width(), faces.height());
      for (int i = 0; i < labels.count(); i++) {
        stack.addSlice(SliceLabels.encode(labels, i), faces.picture(i).pixels());
      }
    }
    ImagePlus image = new ImagePlus(title, stack);
    labels.givenSplit().ifPresent(split -> GivenSplit.write(labels, split, image::setProp));
    image.setProp(RULE, LabelText.encode(faces.rule()));
    SliceLabels.keepOnlyLabel(image);
    fitDisplayRange(image);
    return image;
  }

  /** ImageJ would fit the range to the first slice alone, which may be a dark one. */
  static void fitDisplayRange(ImagePlus image) {
    if (image.getBitDepth() == Picture.Depth.BYTE.bits() || image.isRGB()) {
      return;
    }
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < image.getStackSize(); i += 1 + image.getStackSize() / SAMPLES) {
      ImageProcessor slice = image.getStack().getProcessor(i + 1);
      slice.resetMinAndMax();
      min = Math.min(min, slice.getMin());
      max = Math.max(max, slice.getMax());
    }
    image.setDisplayRange(min, max);
  }

  private static ImageProcessor processor(Picture picture) {
    int width = picture.width();
    int height = picture.height();
    switch (picture.depth()) {
      case BYTE:
        return new ByteProcessor(width, height, (byte[]) picture.pixels());
      case SHORT:
        return new ShortProcessor(width, height, (short[]) picture.pixels(), null);
      case RGB:
        return new ColorProcessor(width, height, (int[]) picture.pixels());
      default:
        return new FloatProcessor(width, height, (float[]) picture.pixels());
    }
  }
}

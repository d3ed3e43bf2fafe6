package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Memory;
import ij.CompositeImage;
import ij.ImagePlus;
import ij.ImageStack;

/** An image whose pixels stay as they are if the user edits or closes the original. */
@Internal
public final class StackCopy {
  private StackCopy() {}

  /** A virtual stack is shared, since it cannot be edited. */
  public static ImagePlus of(ImagePlus image) {
    ImageStack stack = image.getStack();
    if (!stack.isVirtual()) {
      Memory.require(bytes(image), "A copy of the stack", "Open it as a virtual stack");
      ImageStack own = new ImageStack(stack.getWidth(), stack.getHeight(), stack.getColorModel());
      for (int slice = 1; slice <= stack.size(); slice++) {
        own.addSlice(stack.getSliceLabel(slice), stack.getProcessor(slice).duplicate().getPixels());
      }
      stack = own;
    }
    ImagePlus copy = image.createImagePlus();
    copy.setStack(image.getTitle(), stack);
    copy.setDimensions(image.getNChannels(), image.getNSlices(), image.getNFrames());
    copy.setCalibration(image.getCalibration());
    ImagePlus shown =
        image.isComposite() ? new CompositeImage(copy, image.getCompositeMode()) : copy;
    shown.setFileInfo(image.getOriginalFileInfo());
    return shown;
  }

  /** The memory that a copy takes. */
  public static double bytes(ImagePlus image) {
    return image.getStack().isVirtual() ? 0 : image.getSizeInBytes();
  }
}

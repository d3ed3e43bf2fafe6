package fiji.plugin.facerec.jobs;

import static java.util.Objects.requireNonNull;

import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.RegionStack;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Cuts an image's regions into a labelled stack. */
@Plugin(
    type = Job.class,
    attrs = @Attr(name = Job.HELP, value = "review.md"),
    label = "Import ROIs",
    description =
        "Cuts the regions of the ROI Manager or the overlay into a labelled stack. A region's subject is in its name, as in lym/1, or else is its group.")
public final class ImportRois extends FaceJob {
  @Parameter(
      label = "Image",
      description =
          "The title of the image that the regions were drawn on. In a macro, the active image if it is left out.")
  private @Nullable ImagePlus image;

  @Parameter(
      label = "Width",
      min = "0",
      max = "10000",
      persist = false,
      description =
          "Resizes every region to this width. Given alone, it keeps the proportions. Without either, the size is the regions' median.")
  private int width;

  @Parameter(
      label = "Height",
      min = "0",
      max = "10000",
      persist = false,
      description = "Resizes every region to this height. Given alone, it keeps the proportions.")
  private int height;

  private RegionStack regions() {
    return new RegionStack(requireNonNull(image, "image"), width, height);
  }

  @Override
  public String preview() {
    return regions().describe();
  }

  @Override
  protected void execute(Outputs outputs, Work work) {
    RegionStack regions = regions();
    ImagePlus stack = regions.cut(work);
    outputs.dataSet(stack);
    outputs.log("Imported " + stack.getTitle() + ": " + regions.describe());
  }

  @Override
  boolean opensReviewSheet() {
    return true;
  }
}

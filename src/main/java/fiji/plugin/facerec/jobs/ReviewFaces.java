package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.imagej.EventThread;
import fiji.plugin.facerec.imagej.ImportedStacks;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.imagej.review.ReviewWindow;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.stream.Collectors;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Plugin;

/** Opens the {@link ReviewWindow}. */
@Plugin(
    type = Job.class,
    attrs = @Attr(name = Job.HELP, value = "review.md"),
    label = "Review Faces",
    description =
        "A contact sheet of a stack, by subject, which marks copies and strays and lets you delete and relabel.")
public final class ReviewFaces extends StackJob {
  /** Opens the window on a new stack, under the account of how it was made. */
  static void openWith(ImagePlus image, List<String> account) {
    image.setProperty(
        ImportedStacks.ACCOUNT,
        account.stream().map(String::trim).collect(Collectors.joining("\n")));
    EventThread.run(() -> open(image));
  }

  private static void open(ImagePlus image) {
    ReviewWindow.open(image, owner -> Help.show(owner, new ReviewFaces()));
  }

  @Override
  protected boolean hasDialog() {
    return false;
  }

  @Override
  protected void execute(ImagePlus input, Outputs outputs, Work work) {
    if (GraphicsEnvironment.isHeadless()) {
      throw new InputException(
          "Review Faces is a window, and there is no display. In a macro, use Label Faces and Delete Slice.");
    }
    Stacks.planes(input); // Refuses a hyperstack with two axes.
    outputs.edit(() -> open(input));
  }
}

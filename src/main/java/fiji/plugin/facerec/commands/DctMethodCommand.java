package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Style;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Recipe;
import org.scijava.plugin.Parameter;

/** The command of a method that can run on DCT coefficients in place of pixels. */
public abstract class DctMethodCommand extends MethodCommand {
  @Parameter(
      label = "DCT share",
      min = "0",
      max = "1",
      style = Style.MATCHING,
      description =
          "Runs the method on this share of each side of the discrete cosine transform, the lowest frequencies. 0 is off.")
  double dct;

  protected DctMethodCommand(Method usual) {
    super(usual);
  }

  @Override
  protected Recipe recipe() {
    return super.recipe().withDct(dct);
  }
}

package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.subspace.DoubleTwoDPca;
import fiji.plugin.facerec.subspace.Method;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Plugin;

/** See {@link DoubleTwoDPca}. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "methods.md"),
    label = "2DDPCA",
    headless = true,
    description =
        "2DPCA, and then 2DPCA again on the projected images (Liu, Wu and Li, 2016). About as accurate as 2DPCA, with far fewer coefficients.")
public final class DoubleTwoDPcaCommand extends TwoSidedCommand {
  public DoubleTwoDPcaCommand() {
    super(new DoubleTwoDPca());
  }

  @Override
  protected Method method() {
    return new DoubleTwoDPca();
  }
}

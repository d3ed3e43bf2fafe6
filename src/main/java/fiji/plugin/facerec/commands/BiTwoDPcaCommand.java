package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.subspace.BiTwoDPca;
import fiji.plugin.facerec.subspace.Method;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Plugin;

/** See {@link BiTwoDPca}. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "methods.md"),
    label = "Bi-2DPCA",
    headless = true,
    description =
        "2DPCA across and down the image at once (Zhang and Zhou, 2005), which compresses a face to a small matrix.")
public final class BiTwoDPcaCommand extends TwoSidedCommand {
  public BiTwoDPcaCommand() {
    super(new BiTwoDPca());
  }

  @Override
  protected Method method() {
    return new BiTwoDPca();
  }
}

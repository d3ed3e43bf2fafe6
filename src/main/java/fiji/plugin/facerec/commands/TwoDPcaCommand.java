package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.bridge.Style;
import fiji.plugin.facerec.subspace.Direction;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.TwoDPca;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link TwoDPca}. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "methods.md"),
    label = "2DPCA",
    headless = true,
    description =
        "Two-dimensional PCA (Yang et al., 2004). Finds the few directions across the image in which faces vary most, and names each test face after the nearest training face.")
public final class TwoDPcaCommand extends DctMethodCommand {
  @Parameter(
      label = "Direction",
      style = Style.METHOD,
      description = "Whether each row or each column of the image is projected.")
  private Direction direction = Direction.ROWS;

  public TwoDPcaCommand() {
    super(new TwoDPca());
  }

  @Override
  protected Method method() {
    return new TwoDPca(direction);
  }

  @Override
  public boolean offers(Enum<?> choice) {
    return choice != Direction.BOTH && super.offers(choice);
  }
}

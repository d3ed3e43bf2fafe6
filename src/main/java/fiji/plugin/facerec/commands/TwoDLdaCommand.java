package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.bridge.Style;
import fiji.plugin.facerec.subspace.Direction;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.TwoDLda;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link TwoDLda}. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "methods.md"),
    label = "2D-LDA",
    headless = true,
    description =
        "Two-dimensional discriminant analysis (Li and Yuan, 2005). Finds the directions that best tell subjects apart. Needs two or more training images a subject.")
public final class TwoDLdaCommand extends TwoSidedCommand {
  static final String RIDGE =
      "Adds this share of the mean within-class variance to every direction, which steadies the fit. 0 is the textbook form.";

  @Parameter(
      label = "Direction",
      style = Style.METHOD,
      description =
          "Whether each row, each column, or both sides of the image are projected. Only both uses components2.")
  private Direction direction = Direction.ROWS;

  @Parameter(label = "Ridge", min = "0", style = Style.METHOD, description = RIDGE)
  private double ridge = new TwoDLda().ridge();

  public TwoDLdaCommand() {
    super(new TwoDLda());
  }

  @Override
  protected Method method() {
    return new TwoDLda(direction, ridge);
  }
}

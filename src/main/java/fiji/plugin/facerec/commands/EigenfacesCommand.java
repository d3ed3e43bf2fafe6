package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.bridge.Style;
import fiji.plugin.facerec.subspace.Eigenfaces;
import fiji.plugin.facerec.subspace.Method;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link Eigenfaces}. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "methods.md"),
    label = "Eigenfaces",
    headless = true,
    description =
        "PCA of whole images (Turk and Pentland, 1991). Each face becomes a short list of weights on ghostly basis faces.")
public final class EigenfacesCommand extends DctMethodCommand {
  @Parameter(
      label = "Scatter",
      style = Style.METHOD,
      description = "Whether the axes come from all images, or from the subjects' means.")
  private Eigenfaces.Scatter scatter = Eigenfaces.Scatter.TOTAL;

  @Parameter(
      label = "Skip first",
      min = "0",
      style = Style.METHOD,
      description = "Drops this many leading axes, which often follow the lighting.")
  private int skip;

  public EigenfacesCommand() {
    super(new Eigenfaces());
  }

  @Override
  protected Method method() {
    return new Eigenfaces(scatter, skip);
  }
}

package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.bridge.Style;
import fiji.plugin.facerec.subspace.Count;
import fiji.plugin.facerec.subspace.Fisherfaces;
import fiji.plugin.facerec.subspace.Method;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link Fisherfaces}. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "methods.md"),
    label = "Fisherfaces",
    headless = true,
    description =
        "Eigenfaces followed by discriminant analysis (Belhumeur et al., 1997), which learns to ignore lighting and expression. Needs two or more training images a subject.")
public final class FisherfacesCommand extends DctMethodCommand {
  @Parameter(
      label = "PCA size",
      style = Style.METHOD,
      description =
          "The eigenfaces to keep before the discriminant step. auto is the training images less the subjects, up to 500.")
  private Count pca = Count.AUTO;

  @Parameter(label = "Ridge", min = "0", style = Style.METHOD, description = TwoDLdaCommand.RIDGE)
  private double ridge = new Fisherfaces().ridge();

  public FisherfacesCommand() {
    super(new Fisherfaces());
  }

  @Override
  protected Method method() {
    return new Fisherfaces(pca, ridge);
  }
}

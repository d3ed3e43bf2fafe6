package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.bridge.Style;
import fiji.plugin.facerec.subspace.Counts;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.Weighting;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link ModularTwoDPca}. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "methods.md"),
    label = "Weighted Modular 2DPCA",
    headless = true,
    description =
        "Bi-2DPCA on each block of a grid, keeping and stressing the coefficients that tell subjects apart. A shadow or glasses then spoil only some blocks.")
public final class ModularTwoDPcaCommand extends TwoSidedCommand {
  @Parameter(
      label = "Grid",
      min = "1",
      style = Style.METHOD,
      description = "The number of blocks along each side.")
  private int grid = new ModularTwoDPca().grid();

  @Parameter(
      label = "Share to keep",
      min = "0",
      max = "1",
      style = Style.METHOD,
      description =
          "The share of each block's coefficients to keep, those that best tell subjects apart.")
  private double keep = Weighting.USUAL.keep();

  @Parameter(
      label = "Weights",
      style = Style.METHOD,
      description =
          "fisher stresses the coefficients that tell subjects apart; equal treats all alike.")
  private Weighting.Kind weights = Weighting.USUAL.kind();

  @Parameter(
      label = "Component weights",
      style = Style.METHOD,
      description =
          "Your own factor for each of the components, separated by commas. Empty is all 1.")
  private Numbers componentWeights = Numbers.NONE;

  @Parameter(
      label = "Block weights",
      style = Style.METHOD,
      description =
          "Your own factor for each block, row by row, separated by commas. Empty is all 1.")
  private Numbers blockWeights = Numbers.NONE;

  public ModularTwoDPcaCommand() {
    super(new ModularTwoDPca());
  }

  @Override
  protected Method method() {
    return new ModularTwoDPca(
        grid, dct, new Weighting(weights, keep, componentWeights.values(), blockWeights.values()));
  }

  /** The method transforms each block itself. */
  @Override
  protected Recipe recipe() {
    return super.recipe().withDct(0);
  }

  @Override
  protected void useCounts(Counts counts) {
    super.useCounts(counts);
    componentWeights = componentWeights.first(counts.first());
  }
}

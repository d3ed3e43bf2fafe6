package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Style;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Count;
import fiji.plugin.facerec.subspace.Counts;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Recipe;
import org.scijava.plugin.Parameter;

/** The command of a method that compresses both sides of an image. */
public abstract class TwoSidedCommand extends DctMethodCommand {
  @Parameter(
      label = "Components 2",
      style = Style.METHOD,
      description =
          "The number of axes on the second side, down the image. auto is the method's usual number.")
  Count components2 = Count.AUTO;

  protected TwoSidedCommand(Method usual) {
    super(usual);
  }

  @Override
  protected Recipe recipe() {
    return super.recipe().with(new Components(components, components2, energy));
  }

  @Override
  protected void useCounts(Counts counts) {
    super.useCounts(counts);
    components2 = counts.second() == 0 ? Count.AUTO : Count.of(counts.second());
  }
}

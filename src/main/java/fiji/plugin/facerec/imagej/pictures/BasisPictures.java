package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.linalg.Axes;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.subspace.Direction;
import fiji.plugin.facerec.subspace.ModularSubspace;
import fiji.plugin.facerec.subspace.OneSidedSubspace;
import fiji.plugin.facerec.subspace.Preparation;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.subspace.Subspace;
import fiji.plugin.facerec.subspace.TwoSidedSubspace;
import fiji.plugin.facerec.subspace.VectorSubspace;
import ij.gui.Plot;
import java.awt.Color;
import java.util.Collections;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What a fit learnt, shown without any of its images: the mean face and the axes. */
public final class BasisPictures {
  private static final int MOST_PROFILES_IN_PLOT = 4;

  private final Projector projector;
  private final Subspace subspace;

  /** The projector must be one that {@link Projector#reconstructs}. */
  public BasisPictures(Projector projector) {
    this.projector = projector;
    this.subspace = projector.subspace();
  }

  /** Window titles start with {@code prefix}. */
  public void addTo(Outputs outputs, String prefix) {
    Planes mean = Planes.of(projector.meanFace());
    outputs.stack(
        PlaneStacks.of(
            prefix + "mean", mean, i -> "Mean face", Contrast.ofGreys(PlaneStacks.sample(mean))));
    if (subspace instanceof OneSidedSubspace) {
      OneSidedSubspace side = (OneSidedSubspace) subspace;
      addProfiles(
          outputs,
          prefix + "basis",
          side.basis().axes(),
          side.direction() == Direction.ROWS ? "Column" : "Row");
    } else if (subspace instanceof TwoSidedSubspace) {
      addProfiles(
          outputs, prefix + "basis", ((TwoSidedSubspace) subspace).right().axes(), "Column");
      addProfiles(outputs, prefix + "basis 2", ((TwoSidedSubspace) subspace).left().axes(), "Row");
    } else {
      Planes faces = basisImages();
      outputs.stack(
          PlaneStacks.of(
              prefix + "basis",
              faces,
              k -> "Axis " + (k + 1),
              Contrast.aroundZero(PlaneStacks.sample(faces))));
    }
    if (subspace instanceof ModularSubspace) {
      outputs.figure(prefix + "weights", WeightMap.draw((ModularSubspace) subspace));
      outputs.numbers(prefix + "weights", () -> WeightMap.table((ModularSubspace) subspace));
    }
  }

  /** Adds a row with the axes of the given steps, from 1. */
  void addStrip(Figure figure, int[] steps) {
    Axes axes = profiled();
    Figure.Strip strip =
        figure.strip(
            axes == null
                ? "The mean face and the axes"
                : "The mean face, and the axes as profiles");
    Plane mean = projector.meanFace();
    strip.add(Contrast.ofGreys(Collections.singletonList(mean)).render(mean), "Mean");
    for (int k : steps) {
      if (axes == null) {
        Plane face = basisImages().get(k - 1);
        strip.add(Contrast.aroundZero(Collections.singletonList(face)).render(face), "Axis " + k);
      } else if (k <= axes.count()) {
        strip.add(figure.profile(axes.axis(k - 1)), "Axis " + k);
      }
    }
  }

  /** The axes whose number grows from step to step, if they are not images. */
  private @Nullable Axes profiled() {
    if (subspace instanceof TwoSidedSubspace) {
      TwoSidedSubspace both = (TwoSidedSubspace) subspace;
      return (both.sequential() ? both.left() : both.right()).axes();
    }
    return subspace instanceof OneSidedSubspace
        ? ((OneSidedSubspace) subspace).basis().axes()
        : null;
  }

  private Planes basisImages() {
    IntFunction<Plane> axis =
        subspace instanceof VectorSubspace
            ? ((VectorSubspace) subspace)::face
            : ((ModularSubspace) subspace)::basisImage;
    Preparation preparation = projector.preparation();
    return new Planes(
        projector.steps(),
        preparation.height(),
        preparation.width(),
        k -> preparation.undo(axis.apply(k)));
  }

  private static void addProfiles(Outputs outputs, String title, Axes axes, String position) {
    Plot plot = Ink.plot(title, position, "Weight");
    int shown = Math.min(MOST_PROFILES_IN_PLOT, axes.count());
    StringJoiner legend = new StringJoiner("\n");
    double reach = 0;
    plot.setLineWidth(2);
    for (int k = 0; k < shown; k++) {
      plot.setColor(Ink.series(k));
      plot.add("line", CurvePlots.counting(axes.length()), Matrices.toDoubles(axes.axis(k)));
      legend.add("Axis " + (k + 1));
      reach = Math.max(reach, Matrices.largestMagnitude(axes.axis(k)));
    }
    // The room on the right is for the legend.
    plot.setLimits(0, 1.3 * axes.length(), -1.1 * reach, 1.1 * reach);
    plot.setLineWidth(1);
    plot.setColor(Color.BLACK);
    plot.setLegend(legend.toString(), Plot.TOP_RIGHT);
    outputs.plot(plot);
    outputs.numbers(title, () -> table(axes, position));
  }

  private static Table table(Axes axes, String position) {
    Table table = new Table();
    for (int j = 0; j < axes.length(); j++) {
      Table.Row row = table.addRow().put(position, j + 1);
      for (int k = 0; k < axes.count(); k++) {
        row.put("Axis " + (k + 1), axes.matrix()[j][k]);
      }
    }
    return table;
  }
}

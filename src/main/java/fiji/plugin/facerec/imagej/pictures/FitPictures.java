package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.evaluate.ReconstructionError;
import fiji.plugin.facerec.evaluate.Trial;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.subspace.Count;
import fiji.plugin.facerec.subspace.Counts;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.subspace.Subspace;
import fiji.plugin.facerec.work.InputException;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.function.IntFunction;

/**
 * A fit at work on its stack: the basis, every slice's eigen-projection and reconstruction, and one
 * face taken apart and rebuilt. The stacks are computed from the features, so they outlive the
 * input.
 */
public final class FitPictures {
  private static final int STEPS_IN_FIGURE = 8;

  private final String prefix;
  private final Labels labels;
  private final int slices;
  private final Projector projector;
  private final float[][] features;
  private final int face;
  private final Plane original;
  private final Contrast greys;

  /**
   * Shows the first {@code slices} images of {@code faces}. The slice to rebuild counts from 1;
   * auto is the first test image.
   */
  public FitPictures(String prefix, FaceSet faces, int slices, Trial trial, Count toRebuild) {
    this.prefix = prefix;
    this.labels = faces.labels();
    this.slices = slices;
    this.projector = trial.projector();
    this.features = trial.features();
    int[] test = trial.split().test();
    this.face = toRebuild.orElse(test.length > 0 ? test[0] + 1 : 1) - 1;
    Planes lit = projector.preparation().lit(faces.images());
    this.original = Plane.of(lit.get(face).toArray(), lit.height(), lit.width());
    this.greys = Contrast.ofGreys(PlaneStacks.sample(lit));
  }

  /** Refuses a slice to rebuild that the stack does not have. */
  public static void requireSlice(Count toRebuild, int slices) {
    if (toRebuild.orElse(1) > slices) {
      throw new InputException(
          "face="
              + toRebuild
              + " is past the end of the stack. The largest possible is "
              + slices
              + ".");
    }
  }

  /** The start of every window title. */
  public String prefix() {
    return prefix;
  }

  public Projector projector() {
    return projector;
  }

  /** The chosen face, with its lighting corrected. */
  public Plane original() {
    return original;
  }

  /** Adds all windows. The projector must be one that {@link Projector#reconstructs}. */
  public void addTo(Outputs outputs) {
    outputs.stack(
        PlaneStacks.computed(
            prefix + "reconstruction",
            images(slices, i -> projector.reconstruct(features[i])),
            labels::fullName,
            greys));
    addProjections(outputs);
    Planes subImages = images(projector.steps(), k -> projector.subImage(features[face], k + 1));
    outputs.stack(
        PlaneStacks.of(
            prefix + "sub-images",
            subImages,
            k -> faceName() + ", sub-image " + (k + 1),
            Contrast.aroundZero(PlaneStacks.sample(subImages))));
    outputs.stack(
        PlaneStacks.of(
            prefix + "progression",
            images(projector.steps(), k -> rebuilt(k + 1)),
            k -> faceName() + ", " + counted(k + 1),
            greys));
    new BasisPictures(projector).addTo(outputs, prefix);
    outputs.figure(prefix + "figure", figure());
  }

  /** Adds the stack of every slice's feature matrix. */
  public void addProjections(Outputs outputs) {
    Subspace subspace = projector.subspace();
    Plane first = subspace.matrix(features[0]);
    Planes matrices =
        new Planes(slices, first.height(), first.width(), i -> subspace.matrix(features[i]));
    outputs.stack(
        PlaneStacks.computed(
            prefix + "eigen-projections",
            matrices,
            labels::fullName,
            Contrast.aroundZero(PlaneStacks.sample(matrices))));
  }

  /**
   * The axes, one face's sub-images, and that face rebuilt from more and more of them, in one
   * captioned picture.
   */
  public BufferedImage figure() {
    int[] steps = shownSteps(projector.steps());
    Figure figure = new Figure(original.height(), original.width());
    new BasisPictures(projector).addStrip(figure, steps);
    Figure.Strip parts =
        figure.strip("What each component adds to " + faceName() + ", each at its own contrast");
    Figure.Strip sums = figure.strip("The face rebuilt from more and more components");
    Plane difference = original.minus(projector.meanFace());
    parts.add(
        Contrast.aroundZero(Collections.singletonList(difference)).render(difference),
        "Face − mean");
    sums.add(greys.render(original), "Original");
    for (int k : steps) {
      Plane part = projector.subImage(features[face], k);
      parts.add(
          Contrast.aroundZero(Collections.singletonList(part)).render(part), "Sub-image " + k);
      Plane sum = rebuilt(k);
      sums.add(
          greys.render(sum),
          "d = " + projector.step(k),
          "RMSE " + Ink.brief(ReconstructionError.between(original, sum)));
    }
    return figure.draw();
  }

  /** All steps if they are few; otherwise more of the early ones, where most changes. */
  private static int[] shownSteps(int count) {
    int[] steps = new int[Math.min(count, STEPS_IN_FIGURE)];
    for (int i = 0; i < steps.length; i++) {
      int spread = (int) Math.round(Math.pow(count, i / (STEPS_IN_FIGURE - 1.0)));
      steps[i] = i == 0 ? 1 : Math.max(steps[i - 1] + 1, spread);
    }
    return steps;
  }

  private Plane rebuilt(int step) {
    return projector.reconstruct(features[face], projector.step(step));
  }

  private String counted(int step) {
    Counts counts = projector.step(step);
    return counts + (counts.equals(new Counts(1, 0)) ? " component" : " components");
  }

  private String faceName() {
    return labels.hasSubjects() ? labels.fullName(face) : "slice " + (face + 1);
  }

  private Planes images(int count, IntFunction<Plane> source) {
    return new Planes(count, original.height(), original.width(), source);
  }
}

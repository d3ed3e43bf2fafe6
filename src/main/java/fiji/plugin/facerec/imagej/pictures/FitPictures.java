package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Phrases;
import ij.ImagePlus;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/**
 * A fit at work on its stack: the basis, every slice's eigen-projection and reconstruction, and one
 * face taken apart and rebuilt. The stacks are computed from the features, so they outlive the
 * input. Only the result window reads the faces later.
 */
public final class FitPictures {
  private static final int STEPS_IN_FIGURE = 8;
  private static final String SUMS_HEADING = "The face rebuilt from more and more components";

  private final Labels labels;
  private final int slices;
  private final Fit fit;
  private final Projector projector;
  private final int face;
  private final float[] features;
  private final Planes lit;
  private final Plane original;
  private final Contrast greys;
  private final BasisPictures basis;
  private final AtomicInteger onShow;

  /**
   * Shows the first {@code slices} images of {@code faces}. The slice to rebuild counts from 1;
   * auto is the first test image.
   */
  public FitPictures(FaceSet faces, int slices, Fit fit, Count toRebuild) {
    this.labels = faces.labels();
    this.slices = slices;
    this.fit = fit;
    this.projector = fit.projector();
    this.face = sliceToRebuild(toRebuild, fit);
    this.onShow = new AtomicInteger(face < slices ? face : 0);
    this.features = fit.features(face);
    this.lit = projector.lit(faces.images());
    this.original = Plane.of(lit.get(face).toArray(), lit.height(), lit.width());
    this.greys = Contrast.ofGreys(PlaneStacks.sample(lit));
    this.basis = new BasisPictures(projector, original);
  }

  /** From 0. */
  static int sliceToRebuild(Count wanted, Fit fit) {
    int[] test = fit.split().test();
    return wanted.orElse(test.length > 0 ? test[0] + 1 : 1) - 1;
  }

  /** Refuses a slice to rebuild that the stack does not have. */
  public static void requireSlice(Count toRebuild, int slices) {
    if (toRebuild.orElse(1) > slices) {
      throw new BadOptionException(
          "face="
              + toRebuild
              + " is past the end of the stack. The largest possible is "
              + slices
              + ".");
    }
  }

  public void addTo(Outputs outputs, Titles titles) {
    if (projector.reconstructs()) {
      ImagePlus rebuilt =
          PlaneStacks.computed(
              titles.of("reconstruction"),
              fit.reconstructions().range(0, slices),
              labels::fullName,
              greys);
      outputs.add(
          Item.stack(
              Tab.FACES,
              bySlice(this::rebuilt).attachTo(Composites.ofTall(rebuilt, projector.channels()))));
    }
    Planes matrices = fit.projections().range(0, slices);
    Contrast signed = Contrast.aroundZero(PlaneStacks.sample(matrices));
    ImagePlus projections =
        PlaneStacks.computed(titles.of("eigen-projections"), matrices, labels::fullName, signed);
    outputs.add(
        Item.stack(
            Tab.FACES, bySlice(i -> projected(i, matrices.get(i), signed)).attachTo(projections)));
    if (projector.reconstructs()) {
      addSteps(outputs, titles);
    }
    drawing()
        .ifPresent(figure -> outputs.add(Item.figure(Tab.FIGURE, titles.of("figure"), figure)));
    basis.addTo(outputs, titles);
  }

  private Slides bySlice(IntFunction<Drawing> source) {
    return new Slides("Slice", slices, onShow, source);
  }

  private Figure rebuilt(int slice) {
    return rows()
        .rebuilt(
            "",
            slice,
            lit.get(slice),
            projector.reconstruct(fit.features(slice)),
            projector.meanFace(),
            projector.subspace().shape().size());
  }

  private Figure projected(int slice, Plane matrix, Contrast signed) {
    Figure figure = rows().figure();
    Figure.Strip strip =
        figure.strip("").add(greys.render(lit.get(slice)), "Original", rows().described(slice));
    if (matrix.width() == 1 || matrix.height() == 1) {
      float[] values = matrix.toArray();
      strip.addProfile(
          values, true, "Eigen-projection", Phrases.count(values.length, "coefficient"));
    } else {
      strip.add(
          signed.render(matrix),
          "Eigen-projection",
          matrix.height() + " rows × " + Phrases.count(matrix.width(), "column") + "; grey is 0");
    }
    if (projector.reconstructs()) {
      strip.add(
          greys.render(projector.reconstruct(fit.features(slice))),
          "Reconstruction",
          "from those numbers");
    }
    return figure;
  }

  private FaceRow rows() {
    return new FaceRow(lit, labels, fit.split(), greys).inChannels(projector.channels());
  }

  private void addSteps(Outputs outputs, Titles titles) {
    List<Components> steps = projector.steps();
    Planes parts = images(steps.size(), k -> projector.subImage(features, k + 1));
    addStepStack(
        outputs,
        PlaneStacks.of(
            titles.of("sub-images"),
            parts,
            k -> faceName() + ", sub-image " + (k + 1),
            Contrast.aroundZero(PlaneStacks.sample(parts))),
        Slides.sheets(
            partsHeading(), steps.size(), this::blank, (strip, k) -> addPart(strip, k + 1)));
    addStepStack(
        outputs,
        PlaneStacks.of(
            titles.of("progression"),
            images(steps.size(), k -> projector.reconstruct(features, steps.get(k))),
            k ->
                faceName()
                    + ", "
                    + steps.get(k)
                    + (steps.get(k).equals(Components.of(1)) ? " component" : " components"),
            greys),
        Slides.sheets(
            SUMS_HEADING, steps.size(), this::blank, (strip, k) -> addSum(strip, steps.get(k))));
  }

  private void addStepStack(Outputs outputs, ImagePlus stack, Slides slides) {
    outputs.add(
        Item.stack(Tab.FACES, slides.attachTo(Composites.ofTall(stack, projector.channels()))));
  }

  /**
   * One captioned picture that sums up the fit, if there is anything to show: the axes, one face's
   * sub-images, and that face rebuilt from more and more of them.
   */
  public Optional<BufferedImage> figure() {
    return drawing().map(Figure::draw);
  }

  private Optional<Figure> drawing() {
    if (!projector.reconstructs()) {
      return basis.figure();
    }
    List<Components> steps = projector.steps();
    int[] shown = shownSteps(steps.size());
    Figure figure = blank();
    basis.addStrips(figure, shown);
    Figure.Strip parts = figure.strip(partsHeading());
    Figure.Strip sums = figure.strip(SUMS_HEADING);
    Plane difference = original.minus(projector.meanFace());
    parts.add(Contrast.aroundZero(difference).render(difference), "Face − mean");
    sums.add(greys.render(original), "Original");
    for (int k : shown) {
      addPart(parts, k);
      addSum(sums, steps.get(k - 1));
    }
    return Optional.of(figure);
  }

  private Figure blank() {
    return Figure.ofChannels(original.height(), original.width(), projector.channels());
  }

  private String partsHeading() {
    return "What each component adds to " + faceName() + ", each at its own contrast";
  }

  /** The step counts from 1. */
  private void addPart(Figure.Strip strip, int step) {
    Plane part = projector.subImage(features, step);
    strip.add(Contrast.aroundZero(part).render(part), "Sub-image " + step);
  }

  private void addSum(Figure.Strip strip, Components counts) {
    Plane sum = projector.reconstruct(features, counts);
    strip.add(greys.render(sum), "d = " + counts, FaceRow.error(original, sum));
  }

  /** All steps if they are few; otherwise more of the early ones, where most changes. */
  static int[] shownSteps(int count) {
    int[] steps = new int[Math.min(count, STEPS_IN_FIGURE)];
    for (int i = 0; i < steps.length; i++) {
      int spread = (int) Math.round(Math.pow(count, i / (STEPS_IN_FIGURE - 1.0)));
      steps[i] = i == 0 ? 1 : Math.max(steps[i - 1] + 1, spread);
    }
    return steps;
  }

  private String faceName() {
    return FaceRow.name(labels, face);
  }

  private Planes images(int count, IntFunction<Plane> source) {
    return new Planes(count, original.height(), original.width(), source);
  }
}

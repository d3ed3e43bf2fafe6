package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.evaluate.ReconstructionError;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.pictures.Contrast;
import fiji.plugin.facerec.imagej.pictures.FaceRow;
import fiji.plugin.facerec.imagej.pictures.Figure;
import fiji.plugin.facerec.imagej.pictures.PlaneStacks;
import fiji.plugin.facerec.imagej.pictures.PlotStyle;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.Lazy;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The views that are a row of large faces. */
final class FaceViews {
  private static final int FACES_FOR_SPREAD = 12;

  private final Planes images;
  private final Labels labels;
  private final int channels;
  private final Lazy<Contrast> greys;

  FaceViews(FaceSet faces) {
    this.images = faces.images();
    this.labels = faces.labels();
    this.channels = faces.channels();
    this.greys = new Lazy<>(() -> Contrast.ofGreys(PlaneStacks.sample(faces.images())));
  }

  BufferedImage grey(Plane face) {
    return greys.get().render(face);
  }

  Figure rebuild(ExploredFit explored, int slice) {
    return row(explored)
        .rebuilt(
            "",
            slice,
            explored.original(slice),
            explored.rebuilt(slice),
            explored.rebuilt(slice, 0),
            explored.shape.size());
  }

  /** A face and the training images nearest to it, three a row. */
  Figure neighbours(ExploredFit explored, int slice, int[] nearest) {
    Figure figure = Figure.ofChannels(images.height(), images.width(), channels);
    Figure.Strip strip =
        figure
            .strip("The face and its neighbours")
            .add(grey(explored.original(slice)), name(slice), "chosen");
    for (int n = 0; n < nearest.length; n++) {
      strip = n % 3 == 2 ? figure.strip("") : strip;
      strip.add(
          grey(explored.original(nearest[n])),
          name(nearest[n]),
          "at " + PlotStyle.brief(explored.distance(slice, nearest[n])));
    }
    return figure;
  }

  /**
   * Adds the face's own sub-image again, at {@code push} times the size that it has in a typical
   * face.
   */
  Figure weight(ExploredFit explored, int slice, int component, double push) {
    IntToDoubleFunction size =
        i ->
            ReconstructionError.between(
                explored.rebuilt(i, component + 1), explored.rebuilt(i, component));
    int count = Math.min(FACES_FOR_SPREAD, images.count());
    double typical =
        Math.sqrt(
            IntStream.range(0, count)
                    .map(i -> i * images.count() / count)
                    .mapToDouble(size)
                    .map(s -> s * s)
                    .sum()
                / count);
    double own = size.applyAsDouble(slice);
    Plane part = explored.rebuilt(slice, component + 1).minus(explored.rebuilt(slice, component));
    Plane rebuilt = explored.rebuilt(slice);
    Figure figure = row(explored).figure();
    figure
        .strip("")
        .add(grey(rebuilt), "Reconstruction", described(explored, slice))
        .add(
            Contrast.aroundZero(part).render(part),
            "Component " + (component + 1),
            "What it adds to this face")
        .add(
            grey(rebuilt.plus(own == 0 ? 0 : (float) (push * typical / own), part)),
            "With its weight changed",
            String.format(Locale.ROOT, "by %+.1f standard deviations", push));
    return figure;
  }

  Figure morph(ExploredFit explored, int from, int to, double share) {
    Plane start = explored.rebuilt(from);
    Plane end = explored.rebuilt(to);
    Figure figure = row(explored).figure();
    figure
        .strip("")
        .add(grey(start), "From", described(explored, from))
        .add(
            grey(start.plus((float) share, end.minus(start))),
            Math.round(100 * share) + "% of the way",
            "Nearest: " + name(explored.nearestToBlend(from, to, share)))
        .add(grey(end), "To", described(explored, to));
    return figure;
  }

  Figure sideBySide(ExploredFit first, ExploredFit second, int slice) {
    Figure figure = row(first).figure();
    Figure.Strip strip = figure.strip("");
    strip.add(grey(first.original(slice)), "Original", described(first, slice));
    for (ExploredFit explored : Arrays.asList(first, second)) {
      strip.add(
          grey(explored.rebuilt(slice)),
          heading(explored),
          explored.shape.size() + " coefficients, " + error(explored, slice),
          explored.accuracyText());
    }
    return figure;
  }

  String name(int slice) {
    return FaceRow.name(labels, slice);
  }

  static String heading(ExploredFit explored) {
    return explored.method.name() + ", d = " + explored.counts;
  }

  private String described(ExploredFit explored, int slice) {
    return row(explored).described(slice);
  }

  private static String error(ExploredFit explored, int slice) {
    return FaceRow.error(explored.original(slice), explored.rebuilt(slice));
  }

  private FaceRow row(ExploredFit explored) {
    return new FaceRow(images, labels, explored.split, greys.get());
  }
}

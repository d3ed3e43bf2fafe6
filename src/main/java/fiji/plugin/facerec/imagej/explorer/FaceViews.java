package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.evaluate.ReconstructionError;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.pictures.Contrast;
import fiji.plugin.facerec.imagej.pictures.Figure;
import fiji.plugin.facerec.imagej.pictures.Ink;
import fiji.plugin.facerec.imagej.pictures.PlaneStacks;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.Lazy;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The views that are a row of large faces. */
final class FaceViews {
  private static final int TILE_SIDE = 280;
  private static final int FACES_FOR_SPREAD = 12;

  private final Planes images;
  private final Labels labels;
  private final Lazy<Contrast> greys;

  FaceViews(FaceSet faces) {
    this.images = faces.images();
    this.labels = faces.labels();
    this.greys = new Lazy<>(() -> Contrast.ofGreys(PlaneStacks.sample(faces.images())));
  }

  BufferedImage grey(Plane face) {
    return greys.get().render(face);
  }

  BufferedImage rebuild(Scene scene, int slice) {
    Plane original = scene.original(slice);
    Plane rebuilt = scene.rebuilt(slice);
    // The contrast is that of the residual from no components, so that it fades as they are added.
    Contrast residual =
        Contrast.aroundZero(Collections.singletonList(original.minus(scene.rebuilt(slice, 0))));
    Figure figure = figure();
    figure
        .strip(heading(scene))
        .add(grey(original), "Original", described(scene, slice))
        .add(grey(rebuilt), "Reconstruction", scene.shape.size() + " coefficients")
        .add(residual.render(original.minus(rebuilt)), "Residual", error(scene, slice));
    return figure.draw();
  }

  /**
   * Adds the face's own sub-image again, at {@code push} times the size that it has in a typical
   * face.
   */
  BufferedImage weight(Scene scene, int slice, int component, double push) {
    IntToDoubleFunction size =
        i ->
            ReconstructionError.between(
                scene.rebuilt(i, component + 1), scene.rebuilt(i, component));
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
    Plane part = scene.rebuilt(slice, component + 1).minus(scene.rebuilt(slice, component));
    Plane rebuilt = scene.rebuilt(slice);
    Figure figure = figure();
    figure
        .strip(heading(scene))
        .add(grey(rebuilt), "Reconstruction", described(scene, slice))
        .add(
            Contrast.aroundZero(Collections.singletonList(part)).render(part),
            "Component " + (component + 1),
            "What it adds to this face")
        .add(
            grey(rebuilt.plus(own == 0 ? 0 : (float) (push * typical / own), part)),
            "With its weight changed",
            String.format(Locale.ROOT, "by %+.1f standard deviations", push));
    return figure.draw();
  }

  BufferedImage morph(Scene scene, int from, int to, double share) {
    Plane start = scene.rebuilt(from);
    Plane end = scene.rebuilt(to);
    Figure figure = figure();
    figure
        .strip(heading(scene))
        .add(grey(start), "From", described(scene, from))
        .add(
            grey(start.plus((float) share, end.minus(start))),
            Math.round(100 * share) + "% of the way",
            "Nearest: " + name(scene.nearestToBlend(from, to, share)))
        .add(grey(end), "To", described(scene, to));
    return figure.draw();
  }

  BufferedImage sideBySide(Scene first, Scene second, int slice) {
    Figure figure = figure();
    Figure.Strip strip = figure.strip(first.method.name() + " and " + second.method.name());
    strip.add(grey(first.original(slice)), "Original", described(first, slice));
    for (Scene scene : Arrays.asList(first, second)) {
      strip.add(
          grey(scene.rebuilt(slice)),
          heading(scene),
          scene.shape.size() + " coefficients, " + error(scene, slice),
          scene.accuracyText());
    }
    return figure.draw();
  }

  String name(int slice) {
    return labels.hasSubjects() ? labels.fullName(slice) : "slice " + (slice + 1);
  }

  static String heading(Scene scene) {
    return scene.method.name() + ", d = " + scene.counts;
  }

  private String described(Scene scene, int slice) {
    return name(slice) + (scene.trains(slice) ? ", a training image" : ", a test image");
  }

  private static String error(Scene scene, int slice) {
    return "RMSE "
        + Ink.brief(ReconstructionError.between(scene.original(slice), scene.rebuilt(slice)));
  }

  private Figure figure() {
    return new Figure(images.height(), images.width(), TILE_SIDE);
  }
}

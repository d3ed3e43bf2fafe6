package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.Keys;
import fiji.plugin.facerec.work.Work;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One face as several methods rebuild it: a row for each method, and a tile for each of its runs.
 * Methods with one run each stand side by side.
 */
public final class ReconstructionRows {
  private static final int MOST_TILES = 12;
  private static final int MOST_SIDE_BY_SIDE = 7;

  private final Count face;
  private final Map<String, Row> rows = new LinkedHashMap<>();
  private int slice = -1;
  private String name = "";
  private int channels = 1;

  private static final class Row {
    final Plane original;
    final Map<Components, Plane> rebuilt = new LinkedHashMap<>();

    /** Copies the face, since the figure outlives the stack. */
    Row(Plane face) {
      this.original = Plane.of(face.toArray(), face.height(), face.width());
    }
  }

  /** The slice to rebuild counts from 1; auto is the first run's first test image. */
  public ReconstructionRows(Count face) {
    this.face = face;
  }

  /** Adds a fit, unless it rebuilds nothing or its row has those counts already. */
  public void add(FaceSet faces, Fit fit) {
    Projector projector = fit.projector();
    if (!projector.reconstructs()) {
      return;
    }
    if (slice < 0) {
      slice = FitPictures.sliceToRebuild(face, fit);
      name = FaceRow.name(faces.labels(), slice);
      channels = faces.channels();
    }
    Recipe recipe = projector.recipe();
    String heading =
        recipe.method().name()
            + (recipe.lighting() == Lighting.NONE
                ? ""
                : ", lighting=" + Keys.of(recipe.lighting()));
    Row row =
        rows.computeIfAbsent(heading, key -> new Row(projector.lit(faces.images()).get(slice)));
    if (row.rebuilt.size() < MOST_TILES) {
      row.rebuilt.computeIfAbsent(
          fit.components(), counts -> projector.reconstruct(fit.features(slice)));
    }
  }

  /** Empty unless there are two or more reconstructions to compare. */
  public Optional<Figure> figure() {
    if (rows.values().stream().mapToInt(row -> row.rebuilt.size()).sum() < 2) {
      return Optional.empty();
    }
    Plane first = rows.values().iterator().next().original;
    Figure figure = Figure.ofChannels(first.height(), first.width(), channels);
    if (rows.values().stream().allMatch(row -> row.rebuilt.size() == 1)) {
      addSideBySide(figure, first);
    } else {
      addRows(figure);
    }
    return Optional.of(figure);
  }

  private void addSideBySide(Figure figure, Plane original) {
    int tiles = rows.size() + 1;
    int across = Work.pieces(tiles, Work.pieces(tiles, MOST_SIDE_BY_SIDE));
    Figure.Strip strip = figure.strip("One face, as each method rebuilds it");
    strip.add(Contrast.ofGreys(original).render(original), "Original", name);
    int placed = 1;
    for (Map.Entry<String, Row> method : rows.entrySet()) {
      Row row = method.getValue();
      Map.Entry<Components, Plane> only = row.rebuilt.entrySet().iterator().next();
      strip = placed++ % across == 0 ? figure.strip("") : strip;
      strip.add(
          Contrast.ofGreys(row.original).render(only.getValue()),
          method.getKey(),
          "d = " + only.getKey(),
          FaceRow.error(row.original, only.getValue()));
    }
  }

  private void addRows(Figure figure) {
    rows.forEach(
        (heading, row) -> {
          Contrast greys = Contrast.ofGreys(row.original);
          Figure.Strip strip =
              figure.strip(heading).add(greys.render(row.original), "Original", name);
          row.rebuilt.forEach(
              (counts, image) ->
                  strip.add(
                      greys.render(image), "d = " + counts, FaceRow.error(row.original, image)));
        });
  }
}

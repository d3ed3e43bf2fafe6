package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.window.CanvasView;
import fiji.plugin.facerec.imagej.window.LabelledSlider;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.work.Work;

/** The map of a run's own fit. */
public final class MapView extends CanvasView {
  private final ExploredFit explored;
  private final FaceViews views;
  private final String source;

  private final MapAxes axes = new MapAxes(this::redraw);
  private final LabelledSlider slice;

  private MapView(ExploredFit explored, FaceViews views, String source) {
    this.explored = explored;
    this.views = views;
    this.source = source;
    int first = explored.mistakes.length > 0 ? explored.mistakes[0] : 0;
    slice =
        new LabelledSlider(
            "Slice", "The face to look at", explored.faces.count(), first + 1, this::redraw);
    ScatterMap.onClick(canvas, index -> slice.set(index + 1));

    addControls(Controls.row(slice.panel, axes.across.panel, axes.up.panel));
    axes.limit(explored.mapSize());
    redraw();
  }

  /** Works the map out. {@code source} names the data and the split. */
  public static Item item(String title, FaceSet faces, Fit fit, String source, Work work) {
    ExploredFit explored = new ExploredFit(faces, fit, fit.components(), Double.NaN, work);
    FaceViews views = new FaceViews(faces);
    // This is the slow part, which must not wait for the event thread.
    explored.map();
    return Item.live(Tab.MAP, title, () -> new MapView(explored, views, source));
  }

  private void redraw() {
    draw(
        () ->
            new ScatterMap(
                explored,
                slice.get() - 1,
                axes.across.get() - 1,
                axes.up.get() - 1,
                views,
                source));
  }
}

package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.Drawing;
import fiji.plugin.facerec.imagej.window.DrawingCanvas;
import fiji.plugin.facerec.imagej.window.ItemView;
import fiji.plugin.facerec.imagej.window.LabelledSlider;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.work.Work;
import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The map of a run's own fit. */
public final class MapView implements ItemView {
  private final ExploredFit explored;
  private final FaceViews views;
  private final String source;
  private final DrawingCanvas canvas = new DrawingCanvas();
  private final JPanel panel = Widgets.panel(new BorderLayout());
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
    panel.add(canvas);
    panel.add(Controls.row(slice.panel, axes.across.panel, axes.up.panel), BorderLayout.SOUTH);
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
    try {
      canvas.display(
          new ScatterMap(
              explored, slice.get() - 1, axes.across.get() - 1, axes.up.get() - 1, views, source));
    } catch (RuntimeException e) {
      canvas.report(e);
    }
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public Optional<Drawing> drawing() {
    return canvas.drawing();
  }
}

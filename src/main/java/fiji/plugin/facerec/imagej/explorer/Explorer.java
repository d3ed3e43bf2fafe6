package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.window.CanvasView;
import fiji.plugin.facerec.imagej.window.ItemView;
import fiji.plugin.facerec.work.Lazy;
import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.event.HierarchyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The live views of a stack, as tabs of the result window that share one set of controls. */
public final class Explorer {
  private final String title;
  private final int slices;
  private final int slice;
  private final BackgroundRenderer renderer;
  private final Lazy<LiveView> live = new Lazy<>(LiveView::new);

  /** Refuses a set that cannot be explored. {@code slice} counts from 1. */
  public Explorer(String title, FaceSet faces, int slice) {
    this.title = title;
    this.slices = faces.count();
    this.slice = slice;
    this.renderer = new BackgroundRenderer(faces, title);
  }

  /** Their titles start with {@code prefix}. */
  public List<Item> items(String prefix) {
    return Arrays.stream(View.values())
        .map(
            view ->
                Item.live(
                    view.tab,
                    prefix + view.tab.label.toLowerCase(Locale.ROOT),
                    () -> live.get().showing(view)))
        .collect(Collectors.toList());
  }

  /** The picture between the figures and the controls. For the event thread. */
  private final class LiveView extends CanvasView {
    /** A picture that takes longer than this is announced. */
    private static final int PATIENCE_MILLIS = 300;

    private final Controls controls = new Controls(slices, slice, this::redraw);

    private final JLabel summary = new JLabel(" ", JLabel.CENTER);

    private final Timer slow = new Timer(PATIENCE_MILLIS, event -> summary.setText("Fitting…"));

    LiveView() {
      renderer.listen(this::display, this::displayFailure);
      slow.setRepeats(false);
      summary.setName("Summary");
      summary.setFont(Widgets.font(Font.BOLD, 13));
      ScatterMap.onClick(canvas, controls::choose);
      JPanel below = Widgets.panel(new BorderLayout());
      below.add(Widgets.padded(summary, 8, 8, 6), BorderLayout.NORTH);
      below.add(controls.panel);

      addControls(below);
      // No fit is worth finishing for a view that has been taken off the screen.
      canvas.addHierarchyListener(
          event -> {
            if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0) {
              renderer.request(canvas.isDisplayable() ? controls.read() : null);
            }
          });
    }

    ItemView showing(View view) {
      canvas.say("Fitting " + title + "…");
      controls.arrange(view);
      // The look and feel may have changed while it was off the screen.
      SwingUtilities.updateComponentTreeUI(component());
      redraw();
      return this;
    }

    private void redraw() {
      slow.start();
      renderer.request(controls.read());
    }

    private void display(Exploration.Picture drawn) {
      slow.stop();
      canvas.display(drawn.drawing);
      summary.setText(drawn.summary);
      controls.limit(drawn.largest, drawn.mapSize);
    }

    private void displayFailure(String message) {
      slow.stop();
      canvas.say(message);
      summary.setText(" ");
    }
  }
}

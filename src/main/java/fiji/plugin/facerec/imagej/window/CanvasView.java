package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.bridge.Failure;
import fiji.plugin.facerec.imagej.pictures.Drawing;
import java.awt.BorderLayout;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** A picture over the controls that change it. */
public abstract class CanvasView implements ItemView {
  protected final DrawingCanvas canvas = new DrawingCanvas();
  private final JPanel panel = Widgets.panel(new BorderLayout());

  protected CanvasView() {
    panel.add(canvas);
  }

  protected final void addControls(JComponent controls) {
    panel.add(controls, BorderLayout.SOUTH);
  }

  /**
   * Shows the picture, or why there is none: the file behind a virtual stack may be gone by now.
   */
  protected final void draw(Supplier<Drawing> picture) {
    try {
      canvas.display(picture.get());
    } catch (RuntimeException e) {
      Failure.logIfUnexpected(e);
      canvas.say(Failure.describe(e));
    }
  }

  @Override
  public final JComponent component() {
    return panel;
  }

  @Override
  public final Optional<Drawing> drawing() {
    return canvas.drawing();
  }
}

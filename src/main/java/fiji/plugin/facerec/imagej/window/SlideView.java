package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.Drawing;
import fiji.plugin.facerec.imagej.pictures.Slides;
import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One of some {@link Slides}, over a slider if there are more. */
public final class SlideView implements ItemView {
  private final Slides slides;
  private final DrawingCanvas canvas = new DrawingCanvas();
  private final JPanel panel = Widgets.panel(new BorderLayout());
  private final LabelledSlider slider;

  public SlideView(Slides slides) {
    this.slides = slides;
    this.slider =
        LabelledSlider.alone(slides.unit, slides.count, slides.position.get() + 1, this::turn);
    panel.add(canvas);
    if (slides.count > 1) {
      panel.add(Widgets.padded(slider.panel, 2, 40, 4), BorderLayout.SOUTH);
    }
    turn();
  }

  private void turn() {
    slides.position.set(slider.get() - 1);
    try {
      canvas.display(slides.get(slider.get() - 1));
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

package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.Slides;

/** One of some {@link Slides}, over a slider if there are more. */
public final class SlideView extends CanvasView {
  private final Slides slides;

  private final LabelledSlider slider;

  public SlideView(Slides slides) {
    this.slides = slides;
    this.slider =
        LabelledSlider.alone(slides.unit, slides.count, slides.position.get() + 1, this::turn);

    if (slides.count > 1) {
      addControls(Widgets.padded(slider.panel, 2, 40, 4));
    }
    turn();
  }

  private void turn() {
    slides.position.set(slider.get() - 1);
    draw(() -> slides.get(slider.get() - 1));
  }
}

package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.util.Arrays;
import java.util.function.IntFunction;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** A slider between its name and its value. */
public final class LabelledSlider {
  private static final int NAME_WIDTH = 100;
  private static final int VALUE_WIDTH = 44;

  public final JPanel panel = Widgets.panel(new BorderLayout(6, 0));
  private final JSlider slider;
  private final JLabel value = new JLabel();

  /** Counts from 1, and shows the plain number. */
  public LabelledSlider(String name, String tooltip, int max, int initial, Runnable onChange) {
    this(name, tooltip, 1, max, initial, Integer::toString, onChange);
  }

  public LabelledSlider(
      String name,
      String tooltip,
      int min,
      int max,
      int initial,
      IntFunction<String> text,
      Runnable onChange) {
    JSlider made = new JSlider(min, max, Math.min(initial, max));
    slider = made;
    slider.setName(name);
    slider.setToolTipText(tooltip);
    slider.setOpaque(false);
    slider.addMouseWheelListener(
        event ->
            made.setValue(made.getValue() + (made.isEnabled() ? event.getWheelRotation() : 0)));
    JLabel label = label(made);
    value.setText(text.apply(slider.getValue()));
    value.setFont(Widgets.font(Font.BOLD, 12));
    value.setPreferredSize(
        new Dimension(Widgets.scaled(VALUE_WIDTH), label.getPreferredSize().height));
    slider.addChangeListener(
        event -> {
          value.setText(text.apply(made.getValue()));
          onChange.run();
        });
    panel.add(label, BorderLayout.WEST);
    panel.add(slider);
    panel.add(value, BorderLayout.EAST);
  }

  /** For a slider that has a row to itself: its value says "3 of 7". */
  static LabelledSlider alone(String name, int count, int initial, Runnable onChange) {
    LabelledSlider made =
        new LabelledSlider(
            name,
            "Drag, or use the arrow keys",
            1,
            count,
            initial,
            at -> at + " of " + count,
            onChange);
    int widest =
        made.value.getFontMetrics(made.value.getFont()).stringWidth(count + " of " + count);
    made.value.setPreferredSize(new Dimension(Math.max(widest, Widgets.scaled(NAME_WIDTH)), 0));
    return made;
  }

  public int get() {
    return slider.getValue();
  }

  public void set(int position) {
    slider.setValue(position);
  }

  /** Sets the largest value. With 0 the slider is disabled, and keeps its position for later. */
  public void limit(int max) {
    Arrays.stream(panel.getComponents()).forEach(part -> part.setEnabled(max > 0));
    if (max > 0) {
      slider.setMaximum(max);
    }
  }

  /** A control's name, as wide as all the others. */
  public static JLabel label(Component control) {
    JLabel label = new JLabel(control.getName(), JLabel.RIGHT);
    label.setLabelFor(control);
    label.setFont(Widgets.font(Font.PLAIN, 12));
    label.setPreferredSize(
        new Dimension(Widgets.scaled(NAME_WIDTH), label.getPreferredSize().height));
    return label;
  }
}

package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.options.Option;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import javax.swing.Icon;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.UIManager;

/** A field with its label, and between them a dot while it is not at its default. */
final class FieldRow {
  final Field field;
  final JLabel label;
  private final Dot dot = new Dot(false);
  private boolean applies = true;

  FieldRow(Field field, Options options) {
    this.field = field;
    Option option = field.option;
    JComponent input = field.input();
    Widgets.styled(field.view());
    label = Widgets.label(option.label());
    label.setName(option.key() + " label");
    label.setIcon(dot);
    label.setDisabledIcon(dot);
    label.setHorizontalAlignment(SwingConstants.RIGHT);
    label.setHorizontalTextPosition(SwingConstants.LEFT);
    label.setLabelFor(input);
    input.setName(option.key());
    String tooltip = DialogWords.tooltip(option, options);
    label.setToolTipText(tooltip);
    input.setToolTipText(tooltip);
    input.getAccessibleContext().setAccessibleDescription(option.description());
    label.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            input.requestFocusInWindow();
            if (input instanceof JCheckBox) {
              ((JCheckBox) input).doClick();
            }
          }
        });
  }

  /** Greys the row unless it {@code applies}, and reddens it if its value is {@code refused}. */
  void update(boolean applies, boolean refused) {
    this.applies = applies;
    enable(field.view(), applies);
    label.setEnabled(applies);
    label.setForeground(refused ? Widgets.error() : UIManager.getColor("Label.foreground"));
    // FlatLaf draws this as a red border.
    field.input().putClientProperty("JComponent.outline", refused ? "error" : null);
    dot.shown = isMarked();
    label.repaint();
  }

  boolean isMarked() {
    return applies && field.isChanged();
  }

  private static void enable(Component component, boolean enabled) {
    component.setEnabled(enabled);
    if (component instanceof JPanel) {
      Arrays.stream(((JPanel) component).getComponents()).forEach(part -> enable(part, enabled));
    }
  }

  /** The mark of a changed value. It keeps its room while it is not shown. */
  static final class Dot implements Icon {
    private boolean shown;

    Dot(boolean shown) {
      this.shown = shown;
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
      if (shown) {
        Graphics2D g = Widgets.smooth(graphics);
        g.setColor(Widgets.accent());
        g.fillOval(x, y, getIconWidth(), getIconHeight());
        g.dispose();
      }
    }

    @Override
    public int getIconWidth() {
      return Widgets.em(0.5);
    }

    @Override
    public int getIconHeight() {
      return getIconWidth();
    }
  }
}

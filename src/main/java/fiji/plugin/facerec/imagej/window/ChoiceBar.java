package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.PlotStyle;
import fiji.plugin.facerec.imagej.pictures.Theme;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** A row of flat buttons, of which one is chosen. It looks the same in every look and feel. */
final class ChoiceBar {
  final JPanel panel = Widgets.panel(new FlowLayout(FlowLayout.LEFT, 0, 0));
  private final List<JToggleButton> buttons = new ArrayList<>();

  /** The chosen button is underlined, as a tab, or else lies on a pill. */
  ChoiceBar(List<String> labels, int chosen, boolean underlined, IntConsumer onChoice) {
    ButtonGroup group = new ButtonGroup();
    for (String label : labels) {
      int index = buttons.size();
      JToggleButton button = new FlatButton(label, underlined);
      button.setSelected(index == chosen);
      button.addActionListener(event -> onChoice.accept(index));
      Widgets.onKey(button, "LEFT", () -> step(-1));
      Widgets.onKey(button, "RIGHT", () -> step(1));
      group.add(button);
      buttons.add(button);
      panel.add(button);
    }
  }

  /** Chooses a neighbour of the chosen button, going round at the ends. */
  void step(int by) {
    for (int i = 0; i < buttons.size(); i++) {
      if (buttons.get(i).isSelected()) {
        JToggleButton next = buttons.get(Math.floorMod(i + by, buttons.size()));
        next.doClick(0);
        next.requestFocusInWindow();
        return;
      }
    }
  }

  @SuppressWarnings("serial")
  private static final class FlatButton extends JToggleButton {
    private final boolean underlined;

    FlatButton(String label, boolean underlined) {
      this.underlined = underlined;
      putClientProperty("html.disable", true);
      setText(label);
      setName(label);
      setFont(Widgets.font());
      setOpaque(false);
      setBorderPainted(false);
      setRolloverEnabled(true);
    }

    @Override
    public Dimension getPreferredSize() {
      return new Dimension(
          getFontMetrics(getFont()).stringWidth(getText()) + Widgets.scaled(22),
          underlined ? Widgets.scaled(32) : super.getPreferredSize().height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      Graphics2D pen = (Graphics2D) graphics.create();
      Theme theme = Theme.ofScreen();
      PlotStyle.prepare(pen, 0, 0, theme);
      int width = getWidth();
      int height = getHeight();
      int round = underlined ? Widgets.scaled(6) : height;
      if (isSelected() && !underlined) {
        pen.setColor(theme.tint(theme.accent, isFocusOwner() ? 0.3 : 0.16));
        pen.fillRoundRect(0, 0, width, height, round, round);
      } else if (getModel().isRollover() || isFocusOwner()) {
        pen.setColor(theme.tint(isFocusOwner() ? theme.accent : theme.text, 0.09));
        pen.fillRoundRect(0, 0, width, underlined ? height + round : height, round, round);
      }
      if (isSelected() && underlined) {
        pen.setColor(theme.accent);
        pen.fillRect(0, height - Widgets.scaled(3), width, height);
      }
      pen.setFont(getFont());
      pen.setColor(isSelected() ? theme.text : theme.muted);
      FontMetrics metrics = pen.getFontMetrics();
      int baseline = (height + metrics.getAscent() - metrics.getDescent()) / 2;
      PlotStyle.centred(pen, getText(), width / 2, baseline, width);
      pen.dispose();
    }
  }
}

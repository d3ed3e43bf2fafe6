package fiji.plugin.facerec.imagej.bridge;

import ij.Prefs;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Font;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JWindow;
import javax.swing.Timer;

/** Tooltips for a dialog of AWT components, which have none of their own. */
final class Tooltips {
  private static final int DELAY_MILLIS = 500;

  private final JWindow window;
  private final JLabel label = new JLabel();

  Tooltips(Dialog owner) {
    window = new JWindow(owner);
    window.setType(Window.Type.POPUP);
    window.setFocusableWindowState(false);
    label.setOpaque(true);
    label.setBackground(new Color(255, 255, 225));
    label.setForeground(Color.BLACK);
    label.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, (int) (12 * Prefs.getGuiScale())));
    label.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createLineBorder(Color.GRAY),
            BorderFactory.createEmptyBorder(3, 5, 3, 5)));
    window.add(label);
  }

  void attach(Component field, String text) {
    Timer timer = new Timer(DELAY_MILLIS, event -> show(field, text));
    timer.setRepeats(false);
    field.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseEntered(MouseEvent event) {
            timer.restart();
          }

          @Override
          public void mouseExited(MouseEvent event) {
            timer.stop();
            window.setVisible(false);
          }

          @Override
          public void mousePressed(MouseEvent event) {
            mouseExited(event);
          }
        });
  }

  private void show(Component field, String text) {
    if (field.isShowing()) {
      label.setText("<html><body style='width: 260px'>" + Help.escaped(text));
      window.pack();
      Point corner = field.getLocationOnScreen();
      window.setLocation(corner.x, corner.y + field.getHeight() + 2);
      window.setVisible(true);
    }
  }
}

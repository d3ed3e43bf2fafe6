package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.imagej.pictures.Theme;
import fiji.plugin.facerec.work.Internal;
import ij.IJ;
import ij.Prefs;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.KeyboardFocusManager;
import java.awt.LayoutManager;
import java.awt.RenderingHints;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.UIManager;

/**
 * The fonts, sizes and small parts of all Swing windows. They follow the look and feel and ImageJ's
 * GUI scale, and take their colours from the {@link Theme}. No text in them is read as HTML.
 */
@Internal
public final class Widgets {
  /** Sizes in the code are for a look and feel whose font has this size. */
  private static final float USUAL_FONT_SIZE = 13;

  private Widgets() {}

  public static Color accent() {
    return Theme.ofScreen().accent;
  }

  public static Color error() {
    return Theme.ofScreen().error;
  }

  public static Color muted() {
    return Theme.ofScreen().muted;
  }

  /** The font of ordinary text. */
  public static Font font() {
    Font plain = UIManager.getFont("Label.font");
    return plain.deriveFont(Font.PLAIN, (float) (plain.getSize2D() * Prefs.getGuiScale()));
  }

  /** The same in another style and size, which is {@link #scaled}. */
  public static Font font(int style, float size) {
    return font().deriveFont(style, (float) Math.round(size * scale()));
  }

  /** How much larger than usual text is, as on a HiDPI screen. At least 1. */
  public static float scale() {
    return Math.max(1, font().getSize2D() / USUAL_FONT_SIZE);
  }

  public static int scaled(int pixels) {
    return Math.round(pixels * scale());
  }

  /** So many times the size of the font, in pixels. */
  public static int em(double count) {
    return (int) Math.round(count * font().getSize2D());
  }

  /**
   * Gives a component and all within it the ordinary font, and keeps their text from being HTML.
   */
  public static <T extends JComponent> T styled(T component) {
    component.setFont(font());
    component.putClientProperty("html.disable", true);
    for (Component child : component.getComponents()) {
      if (child instanceof JComponent) {
        styled((JComponent) child);
      }
    }
    return component;
  }

  public static JLabel label(String text) {
    JLabel label = styled(new JLabel());
    label.setText(text);
    return label;
  }

  public static JLabel label(String text, Font font, Color colour) {
    JLabel label = label(text);
    label.setFont(font);
    label.setForeground(colour);
    return label;
  }

  /** Its name is its text. */
  public static JButton button(String text, Runnable action) {
    JButton button = styled(new JButton(text));
    button.setName(text);
    button.addActionListener(event -> action.run());
    return button;
  }

  /** A button that also answers to Alt and the letter. */
  public static JButton button(String text, char letter, String tooltip, Runnable action) {
    JButton button = button(text, action);
    button.setMnemonic(letter);
    button.setToolTipText(tooltip);
    return button;
  }

  /** A label that wraps its text. If it is made focusable, the text can be selected. */
  public static JTextArea paragraph(String text) {
    JTextArea area = styled(new JTextArea(text));
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setBackground(new Color(0, true));
    area.setBorder(BorderFactory.createEmptyBorder());
    area.setForeground(UIManager.getColor("Label.foreground"));
    letTabLeave(area);
    return area;
  }

  public static JTextArea paragraph(String text, float size, Color colour) {
    JTextArea area = paragraph(text);
    area.setFont(font(Font.PLAIN, size));
    area.setForeground(colour);
    return area;
  }

  /** A panel that lets the window's background through. */
  public static JPanel panel(LayoutManager layout) {
    JPanel panel = new JPanel(layout);
    panel.setOpaque(false);
    return panel;
  }

  public static JPanel row(Component... parts) {
    JPanel row = new JPanel();
    row.setLayout(new BoxLayout(row, BoxLayout.X_AXIS));
    for (Component part : parts) {
      if (row.getComponentCount() > 0) {
        row.add(Box.createHorizontalStrut(em(0.5)));
      }
      row.add(part);
    }
    return row;
  }

  /** The margins are {@link #scaled}. */
  public static <T extends JComponent> T padded(T part, int top, int side, int bottom) {
    part.setBorder(
        BorderFactory.createEmptyBorder(scaled(top), scaled(side), scaled(bottom), scaled(side)));
    return part;
  }

  public static JScrollPane scrolling(JComponent content, Color background) {
    JScrollPane pane = new JScrollPane(content);
    pane.setBorder(BorderFactory.createEmptyBorder());
    pane.setBackground(background);
    pane.getViewport().setBackground(background);
    return pane;
  }

  /** Makes the Tab key move the focus on, where a text area or a table would keep it. */
  public static void letTabLeave(JComponent part) {
    part.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    part.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
  }

  /** Makes a key, named as {@link KeyStroke} does, work in a component and all within it. */
  public static void onKey(JComponent component, String key, Runnable action) {
    component.registerKeyboardAction(
        event -> action.run(),
        KeyStroke.getKeyStroke(key),
        JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
  }

  /** Makes a key work anywhere in the window, for as long as the component is in it. */
  public static void onWindowKey(JComponent component, String key, Runnable action) {
    component.registerKeyboardAction(
        event -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_IN_FOCUSED_WINDOW);
  }

  /** The name of this letter's key with Ctrl, or with Command on a Mac. */
  public static String shortcut(char letter) {
    return (IJ.isMacOSX() ? "meta " : "ctrl ") + letter;
  }

  /** Smooth shapes, text and pictures. The caller disposes of the result. */
  public static Graphics2D smooth(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    return g;
  }
}

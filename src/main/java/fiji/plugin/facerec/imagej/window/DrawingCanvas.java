package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.Drawing;
import fiji.plugin.facerec.imagej.pictures.PlotStyle;
import fiji.plugin.facerec.imagej.pictures.Theme;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Shows a {@link Drawing} or a message, as large as there is room for, in the screen's theme. */
@SuppressWarnings("serial")
public final class DrawingCanvas extends JComponent {
  /** With more room than this, the text grows too. */
  private static final Dimension USUAL = new Dimension(880, 420);

  private static final int WORDS_A_LINE = 12;

  private @Nullable Drawing drawing;
  private String message = "";

  public DrawingCanvas() {
    setName("Picture");
    setOpaque(true);
  }

  public void display(Drawing shown) {
    drawing = shown;
    repaint();
  }

  public void say(String text) {
    drawing = null;
    message = text;
    repaint();
  }

  public Optional<Drawing> drawing() {
    return Optional.ofNullable(drawing);
  }

  /** The pixels for each unit of the drawing. */
  public double zoom() {
    return Math.max(
        Widgets.scale(),
        Math.min((double) getWidth() / USUAL.width, (double) getHeight() / USUAL.height));
  }

  /** The room that the drawing has, in its own units. */
  public Dimension room() {
    return new Dimension(
        (int) Math.ceil(getWidth() / zoom()), (int) Math.ceil(getHeight() / zoom()));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D pen = (Graphics2D) graphics.create();
    Theme theme = Theme.ofScreen();
    Dimension room = room();
    pen.scale(zoom(), zoom());
    PlotStyle.prepare(pen, room.width, room.height, theme);
    if (drawing != null) {
      drawing.paint(pen, room.width, room.height, theme);
    } else {
      pen.setColor(theme.muted);
      pen.setFont(PlotStyle.TEXT.deriveFont(15f));
      List<String> words = Arrays.asList(message.split("\\s+"));
      int y = room.height / 2 - 11 * (words.size() / WORDS_A_LINE);
      for (int from = 0; from < words.size(); from += WORDS_A_LINE, y += 22) {
        String line =
            String.join(" ", words.subList(from, Math.min(words.size(), from + WORDS_A_LINE)));
        PlotStyle.centred(pen, line, room.width / 2, y, room.width);
      }
    }
    pen.dispose();
  }
}

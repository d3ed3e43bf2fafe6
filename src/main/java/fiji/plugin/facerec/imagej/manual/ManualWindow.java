package fiji.plugin.facerec.imagej.manual;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.Theme;
import ij.gui.GUI;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Window;
import java.net.URI;
import java.net.URL;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JPanel;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import org.jspecify.annotations.Nullable;

/** Shows the manual and follows its links, without a browser or a network. For the event thread. */
public final class ManualWindow {

  private static final Dimension SIZE = new Dimension(800, 680);
  private static final int WIDEST_PICTURE = 730;
  private static final Pattern PICTURE = Pattern.compile("<img src=\"([^\"]+)\"");

  @SuppressWarnings("serial")
  private final JEditorPane pane =
      new JEditorPane() {
        @Override
        protected void paintComponent(Graphics graphics) {
          // Pictures that are shrunk to fit would be jagged otherwise.
          ((Graphics2D) graphics)
              .setRenderingHint(
                  RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
          super.paintComponent(graphics);
        }
      };

  private final Deque<Runnable> history = new ArrayDeque<>();
  private final JButton back = Widgets.button("Back", this::goBack);
  private URI current = URI.create(Pages.CONTENTS);

  private ManualWindow() {}

  /**
   * Opens on {@code markdown}, whose links start from the page at {@code path}. It stays usable
   * above a modal {@code owner}.
   */
  public static void open(@Nullable Window owner, String title, String path, String markdown) {
    ManualWindow manual = new ManualWindow();
    JDialog dialog = new JDialog(owner, title);
    dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
    manual.fill(dialog);
    manual.visit(URI.create(path), markdown);
    dialog.setSize(SIZE.width, Math.min(SIZE.height, GUI.getMaxWindowBounds(owner).height));
    GUI.centerOnImageJScreen(dialog);
    dialog.setVisible(true);
    dialog.toFront();
  }

  private void fill(JDialog dialog) {
    pane.setEditable(false);
    pane.setEditorKit(new HTMLEditorKit());
    pane.addHyperlinkListener(
        event -> {
          if (HyperlinkEvent.EventType.ACTIVATED.equals(event.getEventType())) {
            follow(current.resolve(event.getDescription()));
          }
        });
    JButton contents = Widgets.button("Contents", () -> follow(URI.create(Pages.CONTENTS)));
    JButton close = Widgets.button("Close", dialog::dispose);
    Widgets.onWindowKey(dialog.getRootPane(), "ESCAPE", dialog::dispose);
    Widgets.onWindowKey(dialog.getRootPane(), "alt LEFT", back::doClick);
    JPanel buttons = Widgets.row(back, contents, Box.createHorizontalGlue(), close);
    dialog.add(Widgets.scrolling(pane, Theme.ofScreen().background));
    dialog.add(Widgets.padded(buttons, 8, 14, 8), BorderLayout.SOUTH);
  }

  private void goBack() {
    history.pop();
    history.element().run();
  }

  /** Swing would widen the whole page for a wide picture. */
  private String fitPictures(String html) {
    Matcher picture = PICTURE.matcher(html);
    StringBuffer fitted = new StringBuffer();
    while (picture.find()) {
      URL file = Pages.find(current.resolve(picture.group(1)).getPath());
      ImageIcon icon = file == null ? new ImageIcon() : new ImageIcon(file);
      int width = icon.getIconWidth();
      picture.appendReplacement(
          fitted,
          width <= WIDEST_PICTURE
              ? "$0"
              : "$0 width="
                  + WIDEST_PICTURE
                  + " height="
                  + icon.getIconHeight() * WIDEST_PICTURE / width);
    }
    return picture.appendTail(fitted).toString();
  }

  private static String style(Theme theme) {
    return String.format(
        "<style>body {font-family: sans-serif; font-size: 13pt; margin: 10px; color: %s} a {color: %s} code, pre {font-size: 12pt}"
            + " pre {background: %s; padding: 6px} th {text-align: left; background: %<s} td {vertical-align: top; border-bottom: 1px solid %s}</style>",
        Stream.of(theme.text, theme.accent, theme.tint(theme.text, 0.07), theme.faint)
            .map(colour -> String.format("#%06x", colour.getRGB() & 0xffffff))
            .toArray());
  }

  private void follow(URI link) {
    if (link.isAbsolute() || Pages.find(link.getPath()) == null) {
      pane.setToolTipText(link + " is outside the manual");
    } else if (link.getPath().endsWith(".md")) {
      visit(link, Pages.shown(link.getPath()));
    } else {
      visit(link, "````\n" + Pages.text(link.getPath()) + "````");
    }
  }

  private void visit(URI link, String markdown) {
    history.push(
        () -> {
          current = link;
          HTMLDocument document = (HTMLDocument) pane.getEditorKit().createDefaultDocument();
          document.setBase(Pages.find(link.getPath()));
          pane.setDocument(document);
          Theme theme = Theme.ofScreen();
          pane.setBackground(theme.background);
          pane.setText(
              "<html><head>" + style(theme) + "</head><body>" + fitPictures(Pages.html(markdown)));
          pane.setCaretPosition(0);
          back.setEnabled(history.size() > 1);
          if (link.getFragment() != null) {
            EventQueue.invokeLater(() -> pane.scrollToReference(link.getFragment()));
          }
        });
    history.element().run();
  }
}

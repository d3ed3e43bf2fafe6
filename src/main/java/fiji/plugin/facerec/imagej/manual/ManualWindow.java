package fiji.plugin.facerec.imagej.manual;

import ij.gui.GUI;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Window;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import org.jspecify.annotations.Nullable;

/** Shows the manual and follows its links, without a browser or a network. For the event thread. */
public final class ManualWindow {
  public static final String CONTENTS = "docs/README.md";

  private static final Dimension SIZE = new Dimension(800, 680);
  private static final String STYLE =
      "<style>body {font-family: sans-serif; font-size: 13pt; margin: 10px} code, pre {font-size: 12pt} pre {background: #f3f3f3; padding: 6px}"
          + " th {text-align: left; background: #e8e8e8} td {vertical-align: top; border-bottom: 1px solid #dddddd}</style>";

  private final JEditorPane pane = new JEditorPane();
  private final Deque<Runnable> history = new ArrayDeque<>();
  private final JButton back = new JButton("Back");
  private URI current = URI.create(CONTENTS);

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
    dialog.setSize(SIZE);
    GUI.centerOnImageJScreen(dialog);
    dialog.setVisible(true);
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
    back.addActionListener(
        event -> {
          history.pop();
          history.element().run();
        });
    JButton contents = new JButton("Contents");
    contents.addActionListener(event -> follow(URI.create(CONTENTS)));
    JButton close = new JButton("Close");
    close.addActionListener(event -> dialog.dispose());
    JPanel buttons = new JPanel();
    Stream.of(back, contents, close)
        .forEach(
            button -> {
              button.setName(button.getText());
              buttons.add(button);
            });
    dialog.add(new JScrollPane(pane));
    dialog.add(buttons, BorderLayout.SOUTH);
  }

  private void follow(URI link) {
    if (link.isAbsolute() || Pages.find(link.getPath()) == null) {
      pane.setToolTipText(link + " is outside the manual");
    } else if (link.getPath().endsWith(".md")) {
      visit(link, Pages.text(link.getPath()));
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
          pane.setText("<html><head>" + STYLE + "</head><body>" + Pages.html(markdown));
          pane.setCaretPosition(0);
          back.setEnabled(history.size() > 1);
          if (link.getFragment() != null) {
            EventQueue.invokeLater(() -> pane.scrollToReference(link.getFragment()));
          }
        });
    history.element().run();
  }
}

package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.bridge.Failure;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.imagej.pictures.Theme;
import fiji.plugin.facerec.work.Monitor;
import fiji.plugin.facerec.work.Work;
import ij.Prefs;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** One run: its answer and notes over its tabs. For the event thread. */
final class RunPanel implements Monitor {
  private static final String MORE = " There is more under Notes.";
  private static final int MOST_NOTE_CHARACTERS = 300;
  private static final int HEADLINE_SIZE = 24;
  private static final int SMALLEST_HEADLINE = 14;
  private static final int CONTEXT_SIZE = 13;
  private static final int SMALLEST_CONTEXT = 11;

  /** In a wider panel than this, the headline grows. */
  private static final int USUAL_WIDTH = 1000;

  final JPanel panel = new JPanel(new BorderLayout());
  private final JPanel body = Widgets.panel(new BorderLayout());
  private final Theme theme = Theme.ofScreen();
  private final Run run;
  private final Place place;
  private @Nullable TabPanel shown;

  /** The tab on show; null once the panel is closed. */
  private volatile @Nullable Tab current;

  /** Where the user was last, so that the next run opens there and can be told from this one. */
  static final class Place {
    @Nullable Tab tab;
    String item = "";
  }

  RunPanel(Run run, Place place) {
    this.run = run;
    this.place = place;
    panel.setBackground(theme.background);
    JPanel top = Widgets.panel(new BorderLayout());
    top.add(header(), BorderLayout.NORTH);
    if (!run.notes.isEmpty()) {
      // A run with nothing else to show has room for all its notes.
      if (run.tabs().stream().allMatch(Tab.NOTES::equals)) {
        addNotesTab();
      } else {
        top.add(notes());
      }
    }
    List<Tab> tabs = run.tabs();
    if (!tabs.isEmpty()) {
      int first = Math.max(0, tabs.indexOf(place.tab));
      top.add(tabBar(tabs, first), BorderLayout.SOUTH);
      open(tabs.get(first));
    }
    panel.add(top, BorderLayout.NORTH);
    panel.add(body);
  }

  /** Stops the work on a tab that is still being worked out. */
  void close() {
    current = null;
  }

  @Override
  public boolean cancelled() {
    return current == null;
  }

  private JPanel header() {
    JLabel answer =
        Widgets.label(run.headline.answer, Widgets.font(Font.BOLD, HEADLINE_SIZE), theme.text);
    answer.setName("Headline");
    JLabel context =
        Widgets.label(run.headline.context, Widgets.font(Font.PLAIN, CONTEXT_SIZE), theme.muted);
    context.setName("Context");
    JPanel buttons = Widgets.panel(new FlowLayout(FlowLayout.RIGHT, 6, 2));
    Job job = run.job;
    if (job != null) {
      buttons.add(
          Widgets.button(
              "Run again with…", 'R', "Opens the dialog with this run's options", job::askAgain));
      buttons.add(
          Widgets.button(
              "Copy macro line",
              'M',
              "Copies the line that repeats this run",
              this::copyMacroLine));
    }
    JPanel header = Widgets.padded(Widgets.panel(new BorderLayout(8, 2)), 10, 14, 6);
    header.add(Widgets.padded(answer, 0, 6, 0));
    header.add(buttons, BorderLayout.EAST);
    header.add(Widgets.padded(context, 0, 6, 0), BorderLayout.SOUTH);
    header.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            float growth = Math.max(1, (float) header.getWidth() / Widgets.scaled(USUAL_WIDTH));
            shrinkToFit(answer, Font.BOLD, HEADLINE_SIZE * growth, SMALLEST_HEADLINE);
            shrinkToFit(context, Font.PLAIN, CONTEXT_SIZE * growth, SMALLEST_CONTEXT);
          }
        });
    return header;
  }

  private static void shrinkToFit(JLabel label, int style, float largest, float smallest) {
    float size = largest;
    do {
      label.setFont(Widgets.font(style, size));
      size -= 1;
    } while (size >= smallest && label.getPreferredSize().width > label.getWidth());
  }

  private void copyMacroLine() {
    Exports.copy(run.macroLine);
    if (shown != null) {
      shown.report("Copied");
    }
  }

  /** The first notes. If there are more than fit here, they all get a tab. */
  private JPanel notes() {
    String text = String.join(" ", run.notes);
    if (text.length() > MOST_NOTE_CHARACTERS) {
      int end = text.lastIndexOf(". ", MOST_NOTE_CHARACTERS - MORE.length());
      text =
          (end > 0 ? text.substring(0, end + 1) : text.substring(0, MOST_NOTE_CHARACTERS / 2) + "…")
              + MORE;
      addNotesTab();
    }
    JTextArea area = Widgets.padded(Widgets.paragraph(text, 12, theme.text), 5, 10, 5);
    area.setName("Note");

    JPanel band = new JPanel(new BorderLayout());
    band.setBackground(theme.tint(theme.accent, 0.09));
    band.setBorder(BorderFactory.createMatteBorder(0, Widgets.scaled(3), 0, 0, theme.accent));
    band.add(area);
    JPanel margin = Widgets.padded(Widgets.panel(new BorderLayout()), 0, 20, 4);
    margin.add(band);
    return margin;
  }

  private void addNotesTab() {
    if (run.items(Tab.NOTES).isEmpty()) {
      run.add(Item.live(Tab.NOTES, "notes", () -> new NotesView(run.notes)));
    }
  }

  private JPanel tabBar(List<Tab> tabs, int first) {
    ChoiceBar bar =
        new ChoiceBar(
            tabs.stream().map(tab -> tab.label).collect(Collectors.toList()),
            first,
            true,
            index -> {
              place.tab = tabs.get(index);
              open(tabs.get(index));
            });
    Widgets.onWindowKey(bar.panel, "F6", () -> bar.step(1));
    Widgets.onWindowKey(bar.panel, "shift F6", () -> bar.step(-1));
    bar.panel.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createMatteBorder(0, 0, 1, 0, theme.faint),
            BorderFactory.createEmptyBorder(0, Widgets.scaled(9), 0, 0)));
    return bar.panel;
  }

  private void open(Tab tab) {
    current = tab;
    Optional<Function<Work, List<Item>>> pending = run.pending(tab);
    if (pending.isPresent()) {
      say("Working it out…");
      new Thread(() -> workOut(tab, pending.get()), "Face Recognition details").start();
    } else if (run.items(tab).isEmpty()) {
      say("This run has nothing to show here.");
    } else {
      shown = new TabPanel(run, run.items(tab), place.item, label -> place.item = label);
      fill(shown.panel);
    }
  }

  private void workOut(Tab tab, Function<Work, List<Item>> later) {
    Runnable result;
    try {
      List<Item> items = later.apply(new Work(Prefs.getThreads(), this));
      EventQueue.invokeLater(() -> run.deliver(tab, items));
      result = () -> open(tab);
    } catch (CancellationException e) {
      return;
    } catch (RuntimeException | OutOfMemoryError e) {
      Failure.logIfUnexpected(e);
      result = () -> say(Failure.describe(e));
    }
    Runnable outcome = result;
    EventQueue.invokeLater(
        () -> {
          if (current == tab) {
            outcome.run();
          }
        });
  }

  private void say(String message) {
    DrawingCanvas canvas = new DrawingCanvas();
    canvas.say(message);
    fill(canvas);
  }

  private void fill(JComponent content) {
    body.removeAll();
    body.add(content);
    body.revalidate();
    body.repaint();
  }

  private static final class NotesView implements ItemView {
    private final List<String> notes;

    NotesView(List<String> notes) {
      this.notes = notes;
    }

    @Override
    public JComponent component() {
      Theme theme = Theme.ofScreen();
      JTextArea area = Widgets.paragraph(String.join("\n\n", notes), 13, theme.text);
      area.setName("All notes");
      area.setFocusable(true);
      return Widgets.scrolling(Widgets.padded(area, 14, 20, 8), theme.background);
    }

    @Override
    public String text() {
      return String.join("\n", notes);
    }
  }
}

package fiji.plugin.facerec.imagej.bridge;

import static java.util.Objects.requireNonNull;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.work.Phrases;
import ij.IJ;
import ij.ImagePlus;
import ij.gui.GUI;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/**
 * A command's dialog: its main options, the rest under More, and a line on what will happen. For
 * the event thread.
 */
final class OptionsDialog {
  /** With no more main options than this, the standard groups need no headings. */
  private static final int FEW = 10;

  private final Job blank;
  private final JDialog dialog;
  private final Form form;
  private final MessageLine message;
  private final MoreOptions more;
  private final JButton toggle =
      Widgets.button("More", 'M', "Shows or hides the other options", this::toggleMore);
  private final JButton reset =
      Widgets.button("Reset", 'R', "Puts every option back to its default", this::reset);
  private final JButton ok = Widgets.button("OK", this::accept);
  private final JLabel changes = Widgets.label("");
  private final JScrollPane scroll = new JScrollPane();
  private boolean stale = true;
  private @Nullable Job accepted;

  OptionsDialog(Supplier<Job> jobs, @Nullable ImagePlus input, @Nullable RunValues earlier) {
    blank = jobs.get();
    dialog = new JDialog(IJ.getInstance(), blank.label(), true);
    form = new Form(jobs, input, earlier, this::edited);
    List<String> keys = blank.mainOptions();
    Map<Boolean, List<FieldRow>> isMain =
        form.rows().stream()
            .collect(
                Collectors.partitioningBy(
                    row -> row.field.isSource() || keys.contains(row.field.option.key())));
    List<FieldRow> main = requireNonNull(isMain.get(true));
    FieldGrid grid = new FieldGrid(form.rows(), screen().width);
    message = new MessageLine(blank.options(), grid.width(), this::fit);
    more = new MoreOptions(requireNonNull(isMain.get(false)), grid);
    fill(grid.sections(main, group -> main.size() > FEW || !Style.isStandard(group)), grid.width());
    form.rows().forEach(row -> followFocus(row.field.view()));
    fit();
    GUI.centerOnImageJScreen(dialog);
    // On X11, a window that the dialog blocks can otherwise stay on top of it.
    dialog.addWindowFocusListener(
        new WindowAdapter() {
          @Override
          public void windowGainedFocus(WindowEvent event) {
            dialog.toFront();
          }
        });
  }

  /** A job with the user's values, unless they cancel. {@code failure} is that of the last one. */
  Optional<Job> ask(@Nullable String failure) {
    accepted = null;
    refresh();
    if (failure != null) {
      message.refuse(failure);
      String shown = DialogWords.labelled(failure, blank.options());
      form.rows().stream()
          .filter(row -> shown.matches("(?s).*“" + Pattern.quote(row.label.getText()) + "[:”].*"))
          .filter(row -> row.isMarked() || !more.rows.contains(row))
          .findFirst()
          .ifPresent(this::goTo);
    }
    // Swing forgets this when the dialog is disposed of.
    dialog.getRootPane().setDefaultButton(ok);
    dialog.setVisible(true);
    dialog.dispose();
    return Optional.ofNullable(accepted);
  }

  private void fill(JPanel main, int width) {
    JTextArea about =
        Widgets.paragraph(blank.description().replaceFirst("(?<=\\w\\w\\.) [A-Z].*", ""));
    about.setForeground(Widgets.muted());
    about.setSize(width, Short.MAX_VALUE);
    about.setPreferredSize(new Dimension(width, about.getPreferredSize().height + Widgets.em(0.7)));
    JPanel options = new JPanel();
    options.setLayout(new BoxLayout(options, BoxLayout.Y_AXIS));
    Stream.of(about, main, moreLine(), more.view).forEach(options::add);
    JPanel page = new JPanel(new BorderLayout());
    page.add(options, BorderLayout.NORTH);
    int margin = Widgets.em(1.1);
    page.setBorder(BorderFactory.createEmptyBorder(margin, margin, margin / 2, margin));
    scroll.setViewportView(page);
    scroll.setBorder(BorderFactory.createEmptyBorder());
    scroll.getVerticalScrollBar().setUnitIncrement(Widgets.em(1.5));

    JPanel foot = new JPanel(new BorderLayout(0, margin / 2));
    foot.setBorder(BorderFactory.createEmptyBorder(2 * margin / 3, margin, margin, margin));
    foot.add(message.view());
    foot.add(buttons(), BorderLayout.SOUTH);
    JPanel ruled = new JPanel(new BorderLayout());
    ruled.add(new JSeparator(), BorderLayout.NORTH);
    ruled.add(foot);
    dialog.add(scroll);
    dialog.add(ruled, BorderLayout.SOUTH);
  }

  private JPanel moreLine() {
    toggle.setText("More »");
    toggle.setVisible(!more.rows.isEmpty());
    changes.setIcon(new FieldRow.Dot(true));
    changes.setName("changes");
    changes.setForeground(Widgets.muted());
    changes.setPreferredSize(new Dimension(0, 0));
    JPanel line = new JPanel(new BorderLayout(Widgets.em(0.8), 0));
    line.setBorder(BorderFactory.createEmptyBorder(Widgets.em(0.5), 0, Widgets.em(0.2), 0));
    line.add(toggle, BorderLayout.WEST);
    line.add(changes);
    return line;
  }

  private JPanel buttons() {
    Runnable help = () -> Help.show(dialog, blank);
    Runnable cancel = () -> dialog.setVisible(false);
    JButton helpButton = Widgets.button("Help", 'H', "Explains this command and its options", help);
    Widgets.onKey(dialog.getRootPane(), "ESCAPE", cancel);
    Widgets.onKey(dialog.getRootPane(), "F1", help);
    return Widgets.row(
        helpButton, reset, Box.createHorizontalGlue(), ok, Widgets.button("Cancel", cancel));
  }

  /** Keeps the field with the focus in sight. */
  private static void followFocus(JComponent part) {
    part.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            ((JComponent) part.getParent()).scrollRectToVisible(part.getBounds());
          }
        });
    if (part instanceof JPanel) {
      Arrays.stream(part.getComponents()).forEach(child -> followFocus((JComponent) child));
    }
  }

  /** Several edits in a row, as by Reset, are followed by one refresh. */
  private void edited() {
    if (!stale) {
      stale = true;
      EventQueue.invokeLater(
          () -> {
            if (stale) {
              refresh();
            }
          });
    }
  }

  private void refresh() {
    stale = false;
    Job draft = form.job();
    showChanges();
    Optional<FieldRow> missing = form.missing();
    if (!form.refusals().isEmpty()) {
      message.refuse(form.refusals().values().iterator().next());
    } else if (missing.isPresent()) {
      message.say(request(missing.get()));
    } else {
      // The user is asked about that after OK.
      allowReplacing(draft);
      message.preview(draft);
    }
  }

  private static String request(FieldRow empty) {
    return "Fill in “" + empty.label.getText() + "”. " + empty.field.option.description();
  }

  private void showChanges() {
    List<String> hidden =
        more.rows.stream()
            .filter(row -> row.isMarked() && !more.view.isVisible())
            .map(row -> row.label.getText())
            .collect(Collectors.toList());
    changes.setVisible(form.rows().stream().anyMatch(FieldRow::isMarked));
    changes.setText(
        hidden.isEmpty() ? "not the default" : "Changed under More: " + Phrases.some(hidden));
    more.markChanges();
    reset.setEnabled(form.rows().stream().anyMatch(row -> row.field.isChanged()));
  }

  private void reset() {
    form.reset();
    form.remember(blank);
    form.rows().get(0).field.input().requestFocusInWindow();
  }

  private void toggleMore() {
    more.view.setVisible(!more.view.isVisible());
    toggle.setText(more.view.isVisible() ? "More «" : "More »");
    showChanges();
    fit();
  }

  private void goTo(FieldRow row) {
    if (more.rows.contains(row) && !more.view.isVisible()) {
      toggleMore();
    }
    more.turnTo(row);
    row.field.input().requestFocusInWindow();
  }

  private static Rectangle screen() {
    return GUI.getMaxWindowBounds(IJ.getInstance());
  }

  /** As large as its content, as far as the screen allows. */
  private void fit() {
    if (!dialog.isDisplayable()) {
      dialog.pack();
    }
    Rectangle screen = screen();
    Dimension size = dialog.getPreferredSize();
    if (size.height > screen.height) {
      size.height = screen.height;
      size.width += scroll.getVerticalScrollBar().getPreferredSize().width;
    }
    dialog.setSize(Math.min(size.width, screen.width), size.height);
    int lowest = screen.y + screen.height - size.height;
    if (dialog.getY() > lowest) {
      dialog.setLocation(dialog.getX(), lowest);
    }
    dialog.validate();
  }

  private void accept() {
    stale = false;
    Job job = form.job();
    Optional<FieldRow> missing = form.missing();
    if (!form.refusals().isEmpty()) {
      Map.Entry<FieldRow, String> first = form.refusals().entrySet().iterator().next();
      message.refuse(first.getValue());
      goTo(first.getKey());
    } else if (missing.isPresent()) {
      message.refuse(request(missing.get()));
      goTo(missing.get());
    } else if (mayReplaceFiles(job)) {
      form.remember(job);
      accepted = job;
      dialog.setVisible(false);
    }
  }

  private boolean mayReplaceFiles(Job job) {
    for (Option option : job.options().all()) {
      Object file = option.has(Style.SAVE) ? option.value(job) : null;
      if (file instanceof File && ((File) file).isFile()) {
        JLabel question = Widgets.label("“" + ((File) file).getName() + "” exists. Replace it?");
        if (JOptionPane.showConfirmDialog(
                dialog, question, "Replace File", JOptionPane.YES_NO_OPTION)
            != JOptionPane.YES_OPTION) {
          return false;
        }
        allowReplacing(job);
      }
    }
    return true;
  }

  private static void allowReplacing(Job job) {
    job.options().find("replace").ifPresent(replace -> replace.assign(job, true));
  }
}

package fiji.plugin.facerec.imagej.review;

import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.Alignment;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.bridge.Failure;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import ij.IJ;
import ij.ImageListener;
import ij.ImagePlus;
import ij.WindowManager;
import ij.gui.GUI;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ScrollPaneConstants;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The window of Review Faces. It closes with its stack. For the event thread. */
public final class ReviewWindow {
  private static final String OPEN_WINDOW = "fiji.plugin.facerec.review";

  private final ImagePlus image;
  private final ReviewedStack stack;
  private final JFrame frame;
  private final ContactSheet sheet = new ContactSheet(this::describeSelection);
  private final SelectionPanel side = new SelectionPanel();
  private final JLabel counts = Widgets.label(" ");
  private final JLabel found = Widgets.label(" ");
  private final JComboBox<Order> order = Widgets.styled(new JComboBox<>(Order.values()));
  private final JTextField subject = Widgets.styled(new JTextField());
  private final JButton next = Widgets.button("Next marked", this::nextMarked);
  private final JButton undo = Widgets.button("Undo", this::undo);
  private Thumbnails thumbnails;
  private Map<Integer, Mark> marks = Collections.emptyMap();

  /** The state whose marks are wanted. The reading of any other stops. */
  private volatile ReviewedStack.@Nullable State wanted;

  private ReviewWindow(ImagePlus image) {
    this.image = image;
    stack = new ReviewedStack(image);
    frame = new JFrame(Stacks.shortTitle(image) + " Review Faces");
    thumbnails = new Thumbnails(stack.state(), frame::repaint);
  }

  /** Opens the stack's window, or brings it to the front. {@code help} takes the window. */
  public static void open(ImagePlus image, Consumer<Window> help) {
    Object open = image.getProperty(OPEN_WINDOW);
    if (open instanceof Window && ((Window) open).isDisplayable()) {
      ((Window) open).toFront();
      return;
    }
    ReviewWindow window = new ReviewWindow(image);
    JFrame frame = window.frame;
    Rectangle screen = GUI.getMaxWindowBounds(IJ.getInstance());
    frame.setSize(Math.min(screen.width, Widgets.em(88)), Math.min(screen.height, Widgets.em(52)));
    window.fill(() -> help.accept(frame));
    window.followImage();
    GUI.centerOnImageJScreen(frame);
    frame.addNotify();
    frame.validate();
    window.reload();
    window.sheet.moveTo(0, false);
    frame.setVisible(true);
    window.sheet.requestFocusInWindow();
  }

  private void fill(Runnable help) {
    JScrollPane scroll = new JScrollPane(sheet);
    scroll.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS);
    scroll.setBorder(BorderFactory.createEmptyBorder());
    scroll.getVerticalScrollBar().setUnitIncrement(Widgets.em(2));
    scroll
        .getViewport()
        .addComponentListener(
            new ComponentAdapter() {
              @Override
              public void componentResized(ComponentEvent event) {
                sheet.arrange();
              }
            });
    subject.setName("subject");
    // A click on the sheet takes the focus only after it has moved the selection.
    sheet.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            showSubject();
          }
        });
    subject.addActionListener(event -> relabel());
    JLabel label = Widgets.label("Subject");
    label.setLabelFor(subject);
    label.setDisplayedMnemonic(KeyEvent.VK_S);
    side.addAction(Widgets.row(label, subject));
    side.addAction(keyed(Widgets.button("Relabel", this::relabel), "F2, a name and Enter"));
    side.addAction(keyed(Widgets.button("Delete", this::delete), "Delete. No file is deleted."));
    if (Alignment.of(image, 1).isPresent()) {
      JButton mend = Widgets.button("Mend crop…", () -> edit(this::mend));
      mend.setName("mend");
      side.addAction(mend);
    }
    side.addAction(keyed(undo, "Ctrl+Z"));
    frame.add(header(help), BorderLayout.NORTH);
    frame.add(scroll);
    frame.add(side.view(), BorderLayout.EAST);
    Widgets.onKey(sheet, "DELETE", this::delete);
    Widgets.onKey(sheet, "BACK_SPACE", this::delete);
    Widgets.onKey(sheet, "N", this::nextMarked);
    Widgets.onKey(sheet, "F2", this::startTyping);
    Widgets.onKey(subject, "ESCAPE", sheet::requestFocusInWindow);
    Widgets.onKey(frame.getRootPane(), "F1", help);
    for (String command : Arrays.asList("ctrl ", "meta ")) {
      Widgets.onKey(sheet, command + "A", sheet::selectGroup);
      Widgets.onKey(frame.getRootPane(), command + "Z", this::undo);
      Widgets.onKey(frame.getRootPane(), command + "W", frame::dispose);
    }
  }

  private static JButton keyed(JButton button, String keys) {
    button.setToolTipText("Key: " + keys);
    return button;
  }

  private JPanel header(Runnable help) {
    counts.setName("counts");
    counts.setFont(counts.getFont().deriveFont(Font.BOLD, (float) Widgets.em(1.25)));
    found.setName("found");
    order.setName("order");
    order.getAccessibleContext().setAccessibleName("Order");
    order.addActionListener(
        event -> {
          showSheet();
          sheet.moveTo(0, false);
        });
    JPanel top = new JPanel(new BorderLayout(Widgets.em(1), 0));
    top.add(counts);
    top.add(Widgets.row(order, keyed(next, "N"), Widgets.button("Help", help)), BorderLayout.EAST);
    JPanel header = new JPanel(new BorderLayout(0, Widgets.em(0.25)));
    header.add(top, BorderLayout.NORTH);
    header.add(found, BorderLayout.SOUTH);
    int margin = Widgets.em(0.9);
    header.add(Headings.origin(image, frame.getWidth() - 4 * margin));
    header.setBorder(BorderFactory.createEmptyBorder(margin, margin, margin, margin));
    return header;
  }

  private void followImage() {
    ImageListener listener =
        new ImageListener() {
          @Override
          public void imageOpened(ImagePlus other) {}

          @Override
          public void imageUpdated(ImagePlus other) {}

          @Override
          public void imageClosed(ImagePlus other) {
            if (other.equals(image)) {
              EventQueue.invokeLater(frame::dispose);
            }
          }
        };
    ImagePlus.addImageListener(listener);
    image.setProperty(OPEN_WINDOW, frame);
    WindowManager.addWindow((Window) frame);
    frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowActivated(WindowEvent event) {
            edit(() -> {});
          }

          @Override
          public void windowClosed(WindowEvent event) {
            wanted = null;
            ImagePlus.removeImageListener(listener);
            image.setProperty(OPEN_WINDOW, null);
            WindowManager.removeWindow((Window) frame);
          }
        });
  }

  /** Makes a change, unless another command has changed the stack, and with it the selection. */
  private void edit(Runnable change) {
    if (image.getProcessor() == null) {
      return;
    }
    try {
      if (image.isLocked()) {
        throw new InputException("Another command is working on the stack. Wait for it to end.");
      }
      if (stack.catchUp()) {
        reload();
        sheet.moveTo(0, false);
      } else {
        change.run();
      }
    } catch (InputException e) {
      side.show(() -> null, Failure.describe(e), true);
    }
  }

  private void delete() {
    editSelection(stack::delete);
  }

  private void mend() {
    Alignment.Crop crop =
        Alignment.of(image, sheet.leadFace() + 1)
            .orElseThrow(() -> new InputException("Align Faces did not cut this slice."));
    Runnable restorer = crop.restorer();
    if (new MendDialog(frame, image, crop).ask()) {
      stack.pixelsChanged(restorer);
      reload();
    }
  }

  private void relabel() {
    editSelection(faces -> stack.relabel(faces, subject.getText()));
  }

  private void editSelection(Consumer<BitSet> change) {
    if (!sheet.selection().isEmpty()) {
      edit(() -> keepingPlace(() -> change.accept(sheet.selection())));
    }
  }

  private void undo() {
    if (stack.canUndo()) {
      edit(() -> keepingPlace(stack::undo));
    }
  }

  private void keepingPlace(Runnable change) {
    int place = sheet.firstSelectedPlace();
    change.run();
    reload();
    sheet.moveTo(place, false);
    sheet.requestFocusInWindow();
    showSubject();
  }

  private void startTyping() {
    showSubject();
    subject.requestFocusInWindow();
    subject.selectAll();
  }

  private void nextMarked() {
    sheet.nextMarked();
    sheet.requestFocusInWindow();
  }

  private void reload() {
    ReviewedStack.State state = stack.state();
    wanted = state;
    thumbnails = new Thumbnails(state, frame::repaint);
    counts.setText(Headings.counts(state.labels));
    undo.setEnabled(stack.canUndo());
    Likeness known = state.likeness;
    if (known != null) {
      showMarks(known.marks(state.labels));
      return;
    }
    showMarks(Collections.emptyMap());
    found.setText("Looking for copies and strays…");
    Thread reader = new Thread(() -> read(state), "Review Faces");
    reader.setDaemon(true);
    reader.start();
  }

  private void read(ReviewedStack.State state) {
    Work work = new Work(1, new StopWhen(() -> !state.equals(wanted)));
    Runnable show;
    try {
      Likeness likeness = Likeness.of(state.greys, work);
      Map<Integer, Mark> marked = likeness.marks(state.labels);
      state.likeness = likeness;
      show =
          () -> {
            showMarks(marked);
            describeSelection();
          };
    } catch (RuntimeException | OutOfMemoryError e) {
      show = () -> found.setText("The images could not be compared. " + Failure.describe(e));
    }
    Runnable outcome = show;
    EventQueue.invokeLater(
        () -> {
          if (state.equals(wanted)) {
            outcome.run();
          }
        });
  }

  private void showMarks(Map<Integer, Mark> marked) {
    marks = Mark.withUnsure(marked, image);
    Map<String, Long> byWord =
        marks.values().stream()
            .collect(Collectors.groupingBy(mark -> mark.word, TreeMap::new, Collectors.counting()));
    found.setText(
        marks.isEmpty()
            ? "No image is marked."
            : byWord.entrySet().stream()
                .map(entry -> entry.getValue() + " marked “" + entry.getKey() + "”")
                .collect(Collectors.joining(", ", "", ".")));
    next.setEnabled(!marks.isEmpty());
    showSheet();
  }

  private void showSheet() {
    ReviewedStack.State state = stack.state();
    List<Order.Group> groups =
        order.getItemAt(order.getSelectedIndex()).groups(state.labels, marks);
    sheet.show(groups, marks, thumbnails, (double) state.greys.width() / state.greys.height());
  }

  private void describeSelection() {
    Labels labels = stack.state().labels;
    int face = sheet.leadFace();
    int selected = sheet.selection().cardinality();
    Mark mark = marks.get(face);
    String text =
        labels.fullName(face)
            + "\nSlice "
            + (face + 1)
            + (mark == null ? "" : "\n\n" + mark.reason)
            + (selected == 1 ? "" : "\n\n" + selected + " images are selected.");
    side.show(() -> thumbnails.get(face), text, false);
    if (!subject.isFocusOwner()) {
      showSubject();
    }
  }

  private void showSubject() {
    Labels labels = stack.state().labels;
    subject.setText(labels.hasSubjects() ? labels.subjectName(sheet.leadFace()) : "");
  }
}

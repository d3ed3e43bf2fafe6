package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.WindowTiler;
import fiji.plugin.facerec.imagej.manual.ManualWindow;
import fiji.plugin.facerec.imagej.manual.Pages;
import ij.IJ;
import ij.WindowManager;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.beans.PropertyChangeListener;
import java.util.List;
import javax.swing.DefaultListModel;
import javax.swing.JFrame;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The one window that all runs go to. Closing it lets go of them. For the event thread. */
public final class ResultWindow {
  public static final String TITLE = "Face Recognition";

  private static final String HELP = "docs/result-window.md";
  private static final Dimension SMALLEST = new Dimension(900, 480);

  /** The runs may hold this share of Java's memory. Beyond it, the oldest lose their pictures. */
  private static final double MEMORY_SHARE = 0.25;

  private static @Nullable ResultWindow open;

  private final JFrame frame = new JFrame(TITLE);
  private final DefaultListModel<Run> runs = new DefaultListModel<>();
  private final RunPanel.Place place = new RunPanel.Place();
  private final RunPanel.Place comparing = new RunPanel.Place();
  private final PropertyChangeListener restyle = event -> EventQueue.invokeLater(this::restyle);
  private RunList side;
  private @Nullable RunPanel shown;
  private int numbered;

  private ResultWindow() {
    side = sideBar();
    frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            release();
          }
        });
    Widgets.onWindowKey(frame.getRootPane(), Widgets.shortcut('W'), frame::dispose);
    Widgets.onWindowKey(frame.getRootPane(), "F1", this::help);
    if (IJ.getInstance() != null) {
      frame.setIconImage(IJ.getInstance().getIconImage());
    }
    frame.setMinimumSize(SMALLEST);
    frame.setBounds(WindowTiler.resultBounds(Widgets.scale()));
    UIManager.addPropertyChangeListener(restyle);
    WindowManager.addWindow(frame);
  }

  /** Shows the run, and returns the window, which is opened if need be. */
  public static Window add(Run run) {
    ResultWindow window = open;
    if (window == null || !window.frame.isDisplayable()) {
      window = new ResultWindow();
      open = window;
    }
    window.insert(run);
    return window.frame;
  }

  private void insert(Run run) {
    run.number = ++numbered;
    // A new run opens where the user was only if it is another run of the same kind.
    if (runs.isEmpty()
        || !runs.get(0).tabs().stream().findFirst().equals(run.tabs().stream().findFirst())) {
      place.tab = null;
    }
    side.list.setValueIsAdjusting(true);
    runs.add(0, run);
    side.list.setSelectedIndex(0);
    double held = run.heldBytes;
    for (int i = 1; i < runs.size(); i++) {
      held += runs.get(i).heldBytes;
      if (held > MEMORY_SHARE * Runtime.getRuntime().maxMemory()) {
        runs.get(i).release();
      }
    }
    side.list.setValueIsAdjusting(false);
    side.list.ensureIndexIsVisible(0);
    frame.setExtendedState(frame.getExtendedState() & ~Frame.ICONIFIED);
    frame.setVisible(true);
    frame.toFront();
  }

  private RunList sideBar() {
    RunList bar = new RunList(runs, this::removeChosen, this::help);
    bar.list.addListSelectionListener(
        event -> {
          if (!event.getValueIsAdjusting()) {
            showChosen();
          }
        });
    frame.add(bar.panel, BorderLayout.WEST);
    return bar;
  }

  private void showChosen() {
    List<Run> chosen = side.list.getSelectedValuesList();
    if (chosen.isEmpty()) {
      return;
    }
    closePanel();
    shown =
        chosen.size() == 1
            ? new RunPanel(chosen.get(0), place)
            : new RunPanel(RunComparison.of(chosen), comparing);
    frame.add(shown.panel);
    frame.revalidate();
    frame.repaint();
  }

  private void closePanel() {
    if (shown != null) {
      shown.close();
      frame.remove(shown.panel);
      shown = null;
    }
  }

  private void removeChosen() {
    int at = side.list.getMinSelectionIndex();
    List<Run> chosen = side.list.getSelectedValuesList();
    side.list.clearSelection();
    chosen.forEach(runs::removeElement);
    if (runs.isEmpty()) {
      frame.dispose();
    } else {
      side.list.setSelectedIndex(Math.min(at, runs.size() - 1));
    }
  }

  private void help() {
    ManualWindow.open(frame, TITLE + " Help", HELP, Pages.text(HELP));
  }

  /** Builds the window anew for another look and feel. */
  private void restyle() {
    int[] chosen = side.list.getSelectedIndices();
    side.list.setModel(new DefaultListModel<>());
    frame.remove(side.panel);
    side = sideBar();
    side.list.setSelectedIndices(chosen);
  }

  private void release() {
    closePanel();
    runs.clear();
    UIManager.removePropertyChangeListener(restyle);
    WindowManager.removeWindow(frame);
    if (equals(open)) {
      open = null;
    }
  }
}

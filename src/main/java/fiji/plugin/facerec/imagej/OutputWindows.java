package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.work.Internal;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.WindowManager;
import ij.gui.ImageWindow;
import ij.gui.Plot;
import ij.macro.Interpreter;
import ij.text.TextWindow;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Window;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Opens one run's windows, so that each title means one window, on screen, in batch mode or
 * headless. Windows are touched on the event thread. Images without one are handled on the calling
 * thread, since ImageJ keeps an active image for each thread.
 */
@Internal
public final class OutputWindows {
  /** The property that marks an output, with its fingerprint when it was shown. */
  private static final String FINGERPRINT = "fiji.plugin.facerec.output";

  /** The property with the start that an output's title shares with the others of its run. */
  private static final String PREFIX = "fiji.plugin.facerec.prefix";

  /** The same for tables, which have no properties. For the event thread. */
  private static final Map<Window, String> TABLE_PREFIXES = new WeakHashMap<>();

  private static final int POLL_MILLIS = 15;
  private static final int CALM_POLLS = 8;
  private static final int MOST_POLLS = 50;

  private final WindowTiler tiler = EventThread.get(WindowTiler::new);
  private final List<Window> windowsBefore = showingWindows();
  private @Nullable ImagePlus lastOpened;

  private final Set<String> prefixes;

  OutputWindows() {
    this(Collections.emptySet());
  }

  /** The run's titles start with one of the {@code prefixes}, if it succeeds earlier runs. */
  OutputWindows(Set<String> prefixes) {
    this.prefixes = prefixes;
  }

  /** Every open image, with or without a window. */
  public static List<ImagePlus> openImages() {
    int[] ids = WindowManager.getIDList();
    return Arrays.stream(ids == null ? new int[0] : ids)
        .distinct()
        .mapToObj(WindowManager::getImage)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  /** Whether a run showed this image as one of its pictures. */
  public static boolean isOutput(ImagePlus image) {
    return image.getProperty(FINGERPRINT) != null;
  }

  public static List<ImagePlus> titled(String title) {
    return openImages().stream()
        .filter(image -> image.getTitle().equals(title))
        .collect(Collectors.toList());
  }

  /**
   * {@code title}, or that with a number, such that no open image has it even without its
   * extension.
   */
  public static String unusedTitle(String title) {
    Set<String> taken = new HashSet<>();
    for (ImagePlus image : openImages()) {
      taken.add(image.getTitle());
      taken.add(Stacks.shortTitle(image));
    }
    String free = title;
    for (int number = 1; taken.contains(free); number++) {
      free = title + "-" + number;
    }
    return free;
  }

  /**
   * Clears what earlier runs of this kind left, but for the titles that are about to be replaced.
   */
  void closeStale(Set<String> replaced) {
    if (prefixes.isEmpty()) {
      return;
    }
    for (ImagePlus image : openImages()) {
      Object prefix = image.getProperty(PREFIX);
      if (prefix != null
          && prefix.equals(prefixOf(image.getTitle()))
          && !replaced.contains(image.getTitle())) {
        image.setProperty(PREFIX, null);
        clear(image.getTitle());
      }
    }
    if (!GraphicsEnvironment.isHeadless()) {
      EventThread.run(() -> closeStaleTables(replaced));
    }
  }

  private void closeStaleTables(Set<String> replaced) {
    for (Frame frame : WindowManager.getNonImageWindows()) {
      if (frame instanceof TextWindow && !replaced.contains(frame.getTitle())) {
        String prefix = TABLE_PREFIXES.get(frame);
        if (prefix != null && prefix.equals(prefixOf(frame.getTitle()))) {
          ((TextWindow) frame).close(false);
        }
      }
    }
  }

  private @Nullable String prefixOf(String title) {
    return prefixes.stream().filter(title::startsWith).findFirst().orElse(null);
  }

  /** Leaves the result window in front, and the input active and in view beside it. */
  void finishBeside(Window results, @Nullable ImagePlus active) {
    ImageWindow input = active == null ? null : active.getWindow();
    EventThread.run(() -> WindowTiler.uncoverStacks(results));
    if (active != null && (input == null || Interpreter.isBatchMode())) {
      activate(active);
    } else if (input != null) {
      EventThread.run(() -> WindowManager.setCurrentWindow(input));
      WindowManager.setTempCurrentImage(null);
    }
  }

  /** Leaves this image active, or else the last one that got a window. */
  void finish(@Nullable ImagePlus active) {
    ImagePlus image = active == null ? lastOpened : active;
    if (image != null) {
      activate(image);
    }
  }

  /** If windows were opened, this is only safe once they have all had their turn. */
  private void activate(ImagePlus image) {
    ImageWindow window = image.getWindow();
    if (window == null || Interpreter.isBatchMode() || GraphicsEnvironment.isHeadless()) {
      WindowManager.setTempCurrentImage(image);
      Interpreter.activateImage(image);
      return;
    }
    if (image.equals(WindowManager.getCurrentImage())
        && windowsBefore.containsAll(showingWindows())) {
      return;
    }
    // The window manager activates each new window some time later, and ImageJ follows it.
    EventThread.run(window::toFront);
    int calm = 0;
    for (int poll = 0;
        poll < MOST_POLLS && calm < CALM_POLLS && !EventQueue.isDispatchThread();
        poll++) {
      IJ.wait(POLL_MILLIS);
      calm = EventThread.get(window::isActive) ? calm + 1 : 0;
      if (calm == 0 && poll % CALM_POLLS == CALM_POLLS - 1) {
        EventThread.run(window::toFront);
      }
    }
    EventThread.run(() -> WindowManager.setCurrentWindow(window));
    WindowManager.setTempCurrentImage(null);
  }

  private static List<Window> showingWindows() {
    return GraphicsEnvironment.isHeadless()
        ? Collections.emptyList()
        : EventThread.get(
            () ->
                Arrays.stream(Window.getWindows())
                    .filter(Window::isShowing)
                    .collect(Collectors.toList()));
  }

  /** Changes windows on the event thread. */
  static void change(Runnable change) {
    if (GraphicsEnvironment.isHeadless() || EventQueue.isDispatchThread()) {
      change.run();
      return;
    }
    EventThread.run(
        () -> {
          change.run();
          // During a macro, ImageJ makes a new image the active one of the thread that shows it.
          WindowManager.setTempCurrentImage(null);
        });
  }

  /** Shows a data set, where ImageJ puts it. */
  void open(ImagePlus image) {
    open(image::show, () -> image);
  }

  void show(ImagePlus image) {
    showInPlace(image.getTitle(), image::show, () -> image);
  }

  void show(String title, Table table) {
    if (!GraphicsEnvironment.isHeadless()) {
      EventThread.run(() -> TABLE_PREFIXES.put(Tables.show(title, table), prefixOf(title)));
    }
  }

  void show(Plot plot) {
    if (GraphicsEnvironment.isHeadless() && !IJ.macroRunning() && !Interpreter.isBatchMode()) {
      clear(plot.getTitle());
    } else {
      showInPlace(plot.getTitle(), plot::show, plot::getImagePlus);
    }
  }

  private void showInPlace(String title, Runnable show, Supplier<ImagePlus> shown) {
    Point earlier = clear(title);
    open(show, shown);
    ImagePlus image = shown.get();
    image.setProperty(FINGERPRINT, fingerprint(image));
    image.setProperty(PREFIX, prefixOf(title));
    ImageWindow window = image.getWindow();
    if (window != null && !GraphicsEnvironment.isHeadless()) {
      EventThread.run(() -> tiler.place(window, earlier));
    }
  }

  private void open(Runnable show, Supplier<ImagePlus> shown) {
    if (GraphicsEnvironment.isHeadless()
        || Interpreter.isBatchMode()
        || (IJ.isMacro() && IJ.getInstance() == null)) {
      show.run();
      return;
    }
    change(show);
    lastOpened = shown.get();
    if (IJ.isMacro() && !EventQueue.isDispatchThread()) {
      // A window that came to the front later would become the input of the macro's next line.
      lastOpened.waitTillActivated();
    }
  }

  /**
   * Closes an untouched earlier output of this title, and returns where it was. Renames any other
   * image.
   */
  static @Nullable Point clear(String title) {
    Point place = null;
    for (ImagePlus image : titled(title)) {
      ImageWindow window = image.getWindow();
      if (image.changes
          || !Integer.valueOf(fingerprint(image)).equals(image.getProperty(FINGERPRINT))) {
        String free = unusedTitle(title);
        change(() -> image.setTitle(free));
      } else if (window == null || GraphicsEnvironment.isHeadless()) {
        image.close();
      } else {
        place = EventThread.get(window::getLocation);
        change(image::close);
        if (image.equals(WindowManager.getTempCurrentImage())) {
          WindowManager.setTempCurrentImage(null);
        }
      }
    }
    return place;
  }

  /** Macros can draw and set pixels without marking the image as changed. A plot redraws itself. */
  private static int fingerprint(ImagePlus image) {
    int overlay = image.getOverlay() == null ? 0 : image.getOverlay().size();
    Plot plot = (Plot) image.getProperty(Plot.PROPERTY_KEY);
    if (plot != null) {
      return Objects.hash(overlay, plot.getNumPlotObjects());
    }
    ImageStack stack = image.getStack();
    return Objects.hash(
        overlay, stack.size(), stack.isVirtual() ? 0 : Arrays.deepHashCode(stack.getImageArray()));
  }
}

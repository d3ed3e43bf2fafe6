package fiji.plugin.facerec.imagej;

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.WindowManager;
import ij.gui.ImageWindow;
import ij.gui.Plot;
import ij.macro.Interpreter;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Window;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Opens one run's windows, so that each title means one window, on screen, in batch mode or
 * headless.
 */
public final class Desk {
  /** The property that marks an output, with its fingerprint when it was shown. */
  private static final String FINGERPRINT = "fiji.plugin.facerec.output";

  private static final int POLL_MILLIS = 15;
  private static final int CALM_POLLS = 8;
  private static final int MOST_POLLS = 50;

  private final Tiler tiler = new Tiler();
  private final List<Window> windowsBefore = showingWindows();

  Desk() {}

  /** Every open image, with or without a window. */
  public static List<ImagePlus> openImages() {
    int[] ids = WindowManager.getIDList();
    return Arrays.stream(ids == null ? new int[0] : ids)
        .distinct()
        .mapToObj(WindowManager::getImage)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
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
   * Makes the image the active one. If windows were opened, that is only safe once they have all
   * had their turn.
   */
  void activate(ImagePlus image) {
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
    window.toFront();
    int calm = 0;
    for (int poll = 0;
        poll < MOST_POLLS && calm < CALM_POLLS && !EventQueue.isDispatchThread();
        poll++) {
      IJ.wait(POLL_MILLIS);
      calm = window.isActive() ? calm + 1 : 0;
      if (calm == 0 && poll % CALM_POLLS == CALM_POLLS - 1) {
        window.toFront();
      }
    }
    WindowManager.setCurrentWindow(window);
  }

  private static List<Window> showingWindows() {
    return GraphicsEnvironment.isHeadless()
        ? Collections.emptyList()
        : Arrays.stream(Window.getWindows()).filter(Window::isShowing).collect(Collectors.toList());
  }

  void show(ImagePlus image) {
    Point earlier = clear(image.getTitle());
    image.show();
    settle(image, earlier);
  }

  void show(Plot plot) {
    Point earlier = clear(plot.getTitle());
    if (GraphicsEnvironment.isHeadless() && !IJ.macroRunning() && !Interpreter.isBatchMode()) {
      return;
    }
    plot.show();
    settle(plot.getImagePlus(), earlier);
  }

  private void settle(ImagePlus image, @Nullable Point earlier) {
    image.setProperty(FINGERPRINT, fingerprint(image));
    if (image.getWindow() != null && !GraphicsEnvironment.isHeadless()) {
      tiler.place(image.getWindow(), earlier);
    }
  }

  /**
   * Closes an untouched earlier output of this title, and returns where it was. Renames any other
   * image.
   */
  static @Nullable Point clear(String title) {
    Point place = null;
    for (ImagePlus image : titled(title)) {
      if (!image.changes
          && Integer.valueOf(fingerprint(image)).equals(image.getProperty(FINGERPRINT))) {
        place =
            image.getWindow() == null || GraphicsEnvironment.isHeadless()
                ? null
                : image.getWindow().getLocation();
        image.close();
      } else {
        image.setTitle(unusedTitle(title));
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

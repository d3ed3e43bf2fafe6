package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.work.Work;
import ij.IJ;
import ij.ImagePlus;
import ij.gui.GUI;
import ij.gui.ImageCanvas;
import ij.gui.ImageWindow;
import ij.gui.PlotWindow;
import java.awt.Point;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * Lays a run's windows out in rows under ImageJ's toolbar, enlarging faces so that their labels can
 * be read.
 */
final class Tiler {
  private static final int TOOLBAR_HEIGHT = 120;
  private static final int GAP = 4;
  private static final int CASCADE = 32;

  /** Smaller images are zoomed until their longer side reaches this. */
  private static final int SMALLEST_SIDE = 200;

  private int x;
  private int y = TOOLBAR_HEIGHT;
  private int rowHeight;

  /** Puts the window where the one that it replaces was, or else next in line. */
  void place(ImageWindow window, @Nullable Point earlier) {
    enlarge(window);
    if (earlier != null) {
      window.setLocation(earlier);
      return;
    }
    Rectangle screen = GUI.getMaxWindowBounds(IJ.getInstance());
    if (x > 0 && x + window.getWidth() > screen.width) {
      x = 0;
      y += rowHeight + GAP;
      rowHeight = 0;
    }
    boolean fits = y + window.getHeight() <= screen.height;
    window.setLocation(
        screen.x + x, screen.y + Math.max(0, Math.min(y, screen.height - window.getHeight())));
    x += fits ? window.getWidth() + GAP : Math.max(CASCADE, window.getWidth() / 2);
    rowHeight = Math.max(rowHeight, window.getHeight());
  }

  private static void enlarge(ImageWindow window) {
    ImagePlus image = window.getImagePlus();
    int side = Math.max(image.getWidth(), image.getHeight());
    if (!(window instanceof PlotWindow) && side < SMALLEST_SIDE) {
      int zoom = Math.min(32, Work.pieces(SMALLEST_SIDE, side));
      ImageCanvas canvas = window.getCanvas();
      canvas.setMagnification(zoom);
      canvas.setSize(zoom * image.getWidth(), zoom * image.getHeight());
      window.pack();
    }
  }
}

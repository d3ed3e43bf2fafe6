package fiji.plugin.facerec.imagej.manual;

import fiji.plugin.facerec.imagej.EventThread;
import ij.IJ;
import ij.plugin.PlugIn;
import ij.plugin.frame.Editor;
import java.awt.GraphicsEnvironment;

/**
 * The menu entries that open a page of the manual or an example macro. The argument is its path in
 * the project.
 */
public final class HelpMenu implements PlugIn {
  private static final int ROWS = 24;
  private static final int COLUMNS = 110;

  @Override
  public void run(String path) {
    String text = Pages.shown(path);
    if (GraphicsEnvironment.isHeadless()) {
      IJ.log(text);
    } else if (path.endsWith(".md")) {
      EventThread.run(
          () -> ManualWindow.open(IJ.getInstance(), "Face Recognition Manual", path, text));
    } else {
      EventThread.run(
          () ->
              new Editor(ROWS, COLUMNS, 0, Editor.MENU_BAR | Editor.RUN_BAR)
                  .create(path.substring(path.lastIndexOf('/') + 1), text));
    }
  }
}

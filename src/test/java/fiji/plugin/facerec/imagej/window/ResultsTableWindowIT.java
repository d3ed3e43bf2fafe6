package fiji.plugin.facerec.imagej.window;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.imagej.Tables;
import fiji.plugin.facerec.imagej.pictures.PlotStyle;
import fiji.plugin.facerec.io.Table;
import ij.IJ;
import ij.WindowManager;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import ij.text.TextPanel;
import java.io.File;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What runs leave in ImageJ's own windows: the Results table, and with show=windows the rest. */
public class ResultsTableWindowIT {
  @Rule public final Screen screen = new Screen();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Before
  public void openSample() {
    run("Open Sample Faces", "sample=faces");
  }

  private void run(String command, String options) {
    IJ.runMacro("run('" + command + "', '" + options + " show=summary on_error=continue');");
    screen.settle();
  }

  @Test
  public void resultsStartWithTheColumnsOfTheNewestRows() {
    String model = "model=[" + new File(folder.getRoot(), "class.model") + "]";
    run("2DPCA", "train=5 " + model);
    run("Recognize Faces", model);
    ResultsTable results = Analyzer.getResultsTable();
    assertEquals(
        Arrays.asList("Image", "Slice", "Name"),
        Arrays.asList(results.getHeadings()).subList(0, 3));
    screen.shoot("result answers after scores", null);
    run("Eigenfaces", "train=5");
    assertEquals(
        Arrays.asList("Image", "Method", "Accuracy"),
        Arrays.asList(results.getHeadings()).subList(0, 3));

    assertEquals(202, results.size());
    assertEquals(89, results.getValue("Accuracy", 0), 0);
    assertEquals("2DPCA", results.getStringValue("Method", 0));
    assertEquals("", results.getStringValue("Name", 0));
    assertEquals("s20/10", results.getStringValue("Name", 200));
    assertEquals(Double.NaN, results.getValue("Accuracy", 200), 0);
    assertEquals("", results.getStringValue("Name", 201));
  }

  @Test
  public void aRerunInWindowsLeavesNothingOfTheLastRun() {
    IJ.runMacro("run('2DPCA', 'details'); run('Eigenfaces', 'images=false');");
    screen.shoot("result windows", null);
    assertNotNull(WindowManager.getWindow("faces 2DPCA answers"));
    IJ.runMacro("run('2DPCA', 'images=false train=3');");
    assertEquals(
        Arrays.asList(
            "faces",
            "faces 2DPCA accuracy",
            "faces 2DPCA eigenvalues",
            "faces Eigenfaces accuracy",
            "faces Eigenfaces eigenvalues"),
        Arrays.stream(WindowManager.getImageTitles()).sorted().collect(Collectors.toList()));
    assertNull(WindowManager.getWindow("faces 2DPCA answers"));
  }

  @Test
  public void aSmallNumberFarDownResultsHasRoomInItsColumn() throws ReflectiveOperationException {
    Table table = new Table();
    for (int row = 0; row < 30; row++) {
      table.addRow().put("P", row == 25 ? 1.526e-5 : 1).put("Best", "2DPCA");
    }
    Tables.appendToResults(table);
    screen.shoot("result columns", ResultsTable.getResultsWindow());
    TextPanel panel = ResultsTable.getResultsWindow().getTextPanel();
    Field widths = TextPanel.class.getDeclaredField("iColWidth");
    widths.setAccessible(true);
    int column = Arrays.asList(panel.getColumnHeadings().split("\t")).indexOf("P");
    assertTrue(
        ((int[]) widths.get(panel))[column]
            > panel.getFontMetrics(PlotStyle.TEXT).stringWidth("1.526E-5"));
    assertFalse(panel.getLine(29), panel.getLine(29).contains("E-5"));
  }
}

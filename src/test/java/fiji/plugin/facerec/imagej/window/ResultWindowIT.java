package fiji.plugin.facerec.imagej.window;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLightLaf;
import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.Summary;
import fiji.plugin.facerec.imagej.EventThread;
import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.pictures.Theme;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.WindowManager;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import ij.process.ImageProcessor;
import java.awt.Color;
import java.awt.Component;
import java.awt.Frame;
import java.awt.Image;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.io.File;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.LookAndFeel;
import javax.swing.plaf.metal.MetalLookAndFeel;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The result window, worked with the mouse and keys. */
public class ResultWindowIT {
  @Rule public final Screen screen = new Screen();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Summary window = new Summary(screen);
  private ImagePlus faces;

  @Before
  public void openSample() {
    Screen.useLookAndFeel(new FlatLightLaf());
    run("Open Sample Faces", "sample=faces");
    faces = WindowManager.getCurrentImage();
  }

  @After
  public void restoreLookAndFeel() {
    Screen.useLookAndFeel(new MetalLookAndFeel());
  }

  private void run(String command, String options) {
    IJ.runMacro("run('" + command + "', '" + options + " show=summary on_error=continue');");
    screen.settle();
  }

  @Test
  public void everyTabIsWorkedOutAfterTheStackHasGoneAndFollowsTheTheme() {
    run("2DPCA", "train=5");
    assertEquals("89 of 100 right, 89% (81–94%)", window.text("Headline"));
    assertEquals(
        "2DPCA with 8 components on faces · the first 5 of each subject for training",
        window.text("Context"));
    assertEquals(1, Analyzer.getResultsTable().size());
    assertEquals(1, WindowManager.getImageCount());
    assertSame(faces, WindowManager.getCurrentImage());
    screen.shoot("result screen", null);
    faces.close();
    List<String> path =
        Arrays.asList(
            "Figure",
            "Faces",
            "Eigen-projections",
            "Sub-images",
            "Basis",
            "Curves",
            "Eigenvalues",
            "Mistakes",
            "Confusion map",
            "Answers",
            "Ranks and ROC",
            "ROC",
            "Distances",
            "Map",
            "Tables");
    for (LookAndFeel look : Arrays.asList(new FlatLightLaf(), new FlatDarkLaf())) {
      Screen.useLookAndFeel(look);
      screen.settle();
      for (String name : path) {
        window.click(name);
        screen.shoot("result " + look.getName() + " " + name, window.frame());
        if (name.equals("Answers")) {
          JTable table = (JTable) window.part("Table");
          int correct = table.getColumn("Correct").getModelIndex();
          assertEquals(
              89,
              IntStream.range(0, 100)
                  .mapToDouble(row -> (Double) table.getValueAt(row, correct))
                  .sum(),
              0);
        }
      }
      Point corner = window.part("Headline").getLocationOnScreen();
      assertEquals(
          Theme.ofScreen().background, screen.robot().getPixelColor(corner.x - 5, corner.y));
    }
    assertNotEquals(Color.WHITE, Theme.ofScreen().background);
    screen.click(window.part("Help"));
    screen.shoot("result help", screen.dialog(ResultWindow.TITLE + " Help"));
  }

  @Test
  public void aRunSaysWhichSettingsTellItFromTheOthers() {
    run("2DPCA", "train=4");
    run("Eigenfaces", "train=3 skip=2");
    run("2DPCA", "train=4 components=3 lighting=center folds=7 details");
    assertEquals(
        "2DPCA (lighting=center) with 3 components on faces · the first 4 of each subject for training",
        window.text("Context"));
    JList<?> list = (JList<?>) window.part("Runs");
    List<Run> runs =
        IntStream.range(0, 3)
            .mapToObj(i -> (Run) list.getModel().getElementAt(i))
            .collect(Collectors.toList());
    assertEquals(
        Arrays.asList("components=3", "lighting=center"), runs.get(0).differencesFrom(runs));
    assertEquals(Collections.emptyList(), runs.get(1).differencesFrom(runs));
    assertEquals(Collections.emptyList(), runs.get(2).differencesFrom(runs));
    run("2DPCA", "split=random repeats=2 tune=[components=1-3] direction=columns dct=0.5");
    screen.shoot("result differences", window.frame());
  }

  @Test
  public void chosenRunsAreComparedAndPairedOnlyOnTheSameProbes() {
    run("2DPCA", "train=5");
    run("Eigenfaces", "train=5 components=10");
    run("2DPCA", "train=5 components=2");
    run("2DPCA", "train=3");
    run("Compare Methods", "train=5 methods=2DPCA(components=2),Eigenfaces(components=10)");
    window.awaitHeadline("2DPCA\\(components=2\\) is best, 95% \\(89–98%\\)");
    double p = Analyzer.getResultsTable().getValue("P", 5);
    window.choose(2, false);
    window.choose(3, true);
    window.choose(4, true);
    window.awaitHeadline("Run 3, 2DPCA, is best: 95% .*");
    screen.shoot("result compared", window.frame());
    window.click("Curves");
    screen.shoot("result compared curves", window.frame());
    window.click("Tables");
    JTable table = (JTable) window.part("Table");
    assertEquals(p, (Double) table.getValueAt(1, table.getColumn("P").getModelIndex()), 0);
    window.choose(1, true);
    screen.await("the warning", () -> window.has("Note"));
    assertTrue(window.text("Note").contains("There is no P"));
    screen.press(KeyEvent.VK_DELETE);
    screen.await(
        "the runs to go", () -> ((JList<?>) window.part("Runs")).getModel().getSize() == 1);
  }

  @Test
  public void whatIsShownCanBeOpenedCopiedAndSavedFromTheKeyboard() throws Exception {
    run("Eigenfaces", "train=5 components=20");
    window.click("Figure");
    screen.press(KeyEvent.VK_RIGHT);
    window.part("Slice");
    for (int again = 0; again < 2; again++) {
      screen.press(KeyEvent.VK_ALT, KeyEvent.VK_O);
      String title = "faces Eigenfaces reconstruction (run 1)";
      screen.await(title, () -> WindowManager.getImage(title) != null);
      screen.settle();
      assertEquals(200, WindowManager.getImage(title).getStackSize());
      EventThread.run(WindowManager.getImage(title)::close);
      window.click("Faces");
    }
    window.click("Eigen-projections");
    screen.shoot("result eigenfaces projections", window.frame());
    screen.press(KeyEvent.VK_F6);
    window.part("Mean");
    screen.shoot("result eigenfaces basis", window.frame());
    screen.press(KeyEvent.VK_F6);
    window.part("Eigenvalues");
    screen.press(KeyEvent.VK_CONTROL, KeyEvent.VK_C);
    screen.await("the copy", () -> window.text("Status").equals("Copied"));
    assertEquals(1440, ((Image) clipboard(DataFlavor.imageFlavor)).getWidth(null));

    screen.press(KeyEvent.VK_CONTROL, KeyEvent.VK_S);
    JFileChooser chooser =
        (JFileChooser)
            Screen.descendants(screen.dialog("Save"))
                .filter(JFileChooser.class::isInstance)
                .findFirst()
                .get();
    File svg = new File(folder.getRoot(), "accuracy.svg");
    EventThread.run(
        () -> {
          chooser.setSelectedFile(svg);
          chooser.approveSelection();
        });
    screen.await("the file", svg::exists);
    assertTrue(
        new String(Files.readAllBytes(svg.toPath()), StandardCharsets.UTF_8)
            .contains("Eigenfaces on faces"));

    window.click("Copy macro line");
    IJ.runMacro((String) clipboard(DataFlavor.stringFlavor));
    ResultsTable results = Analyzer.getResultsTable();
    assertEquals(
        results.getValue("Correct", 0), results.getValue("Correct", results.size() - 1), 0);
    assertEquals(20, results.getValue("Components", results.size() - 1), 0);
  }

  private static Object clipboard(DataFlavor flavor) throws Exception {
    return Toolkit.getDefaultToolkit().getSystemClipboard().getData(flavor);
  }

  @Test
  public void modelsAnswersAndSweepsUseItTooAtAnySize() {
    String model = "model=[" + new File(folder.getRoot(), "class.model") + "]";
    run("2D-LDA", model);
    assertTrue(window.text("Note"), window.text("Note").startsWith("Saved"));
    screen.shoot("result saved", window.frame());
    run("Show Model", model);
    window.awaitHeadline("Knows 20 subjects from 200 images");
    screen.shoot("result model", window.frame());
    window.click("Notes");
    screen.shoot("result model notes", window.frame());
    run("Recognize Faces", model + " top=2");
    window.awaitHeadline("200 of 200 named rightly.*");
    assertEquals(
        "200 known, 0 unknown, 0 not a face · class.model on faces", window.text("Context"));
    assertTrue(window.text("Note"), window.text("Note").startsWith("Seen: s1"));
    screen.shoot("result recognize", window.frame());
    run("Compare Methods", "methods=Eigenfaces,2DPCA,2D-LDA sweep=train values=1-4");
    screen.shoot("result sweep", window.frame());
    run("Compare Methods", "methods=Eigenfaces,2DPCA sweep=distance");
    window.awaitHeadline("2DPCA at distance=cosine is best, 91% .*");
    screen.shoot("result word sweep", window.frame());
    run("Gabor-LDA", "train=1");
    screen.shoot("result gabor", window.frame());
    run("Weighted Modular 2DPCA", "");
    EventThread.run(() -> window.frame().setBounds(0, 0, 900, 480));
    screen.shoot("result smallest", window.frame());
    Component headline = window.part("Headline");
    assertTrue(headline.getPreferredSize().width <= headline.getWidth());
    window.click("Mistakes");
    assertEquals(5, ((JComboBox<?>) window.part("Item")).getItemCount());
    EventThread.run(() -> window.frame().setExtendedState(Frame.MAXIMIZED_BOTH));
    screen.settle();
    window.click("Answers");
    window.click("Map");
    screen.shoot("result largest", window.frame());
    assertTrue(((DrawingCanvas) window.part("Picture")).zoom() > 1.1);
    assertEquals(1, WindowManager.getImageCount());
    assertNull(WindowManager.getWindow("Log"));
  }

  @Test
  public void pastAQuarterOfTheHeapOldRunsLoseTheirPicturesAndKeepTheirScores() {
    run("2DPCA", "train=5 components=2");
    Run oldest = listed(0);
    assertTrue(oldest.heldBytes >= 200 * 92 * 112);
    WeakReference<Item> picture = new WeakReference<>(oldest.items(Tab.FACES).get(0));
    // Two runs of this size fit into a quarter, and three do not.
    double tenth = Runtime.getRuntime().maxMemory() / 10.0;
    oldest.heldBytes = tenth;
    for (int later = 0; later < 2; later++) {
      run("2DPCA", "train=5");
      listed(0).heldBytes = tenth;
    }
    assertTrue(oldest.tabs().contains(Tab.FACES));

    run("Eigenfaces", "train=5");
    assertTrue(listed(2).tabs().contains(Tab.FACES));
    screen.await(
        "the picture to be collected",
        () -> {
          System.gc();
          return picture.get() == null;
        });
    window.choose(3, false);
    window.awaitHeadline("95 of 100 right.*");
    assertFalse(window.has("Faces"));
    assertTrue(
        window.text("All notes"),
        window.text("All notes").matches(".*save memory.*components=2.*"));
    screen.shoot("result released", window.frame());
    window.choose(1, true);
    window.awaitHeadline("Run 1, 2DPCA, is best: 95% .*");
  }

  private Run listed(int place) {
    return (Run) ((JList<?>) window.part("Runs")).getModel().getElementAt(place);
  }

  @Test
  public void partsRunFromBlackAndTheirMontageHasAPageOfItsOwn() {
    run("NMF", "components=12 iterations=20 curve=false");
    int shown = ((DrawingCanvas) window.part("Picture")).drawing().get().size().height;
    window.click("Open in ImageJ");
    screen.await("the figure", () -> WindowManager.getImage("faces NMF figure (run 1)") != null);
    assertTrue(WindowManager.getImage("faces NMF figure (run 1)").getHeight() > shown + 200);
    EventThread.run(WindowManager.getImage("faces NMF figure (run 1)")::close);
    window.click("Basis images");
    screen.shoot("result parts", window.frame());
    IJ.runMacro("run('NMF', 'image=faces components=12 iterations=20 curve=false');");
    assertEquals(0, WindowManager.getImage("faces NMF basis").getDisplayRangeMin(), 0);
  }

  @Test
  public void aCurveThatNeedsAFitForEachPointWaitsForItsTab() {
    run("ICA", "components=4 details=true");
    assertEquals(4, rowsOfResultsTab());
    window.click("Curves");
    int[] atOnce = window.pixels();

    run("ICA", "components=4");
    faces.close();

    assertEquals(1, rowsOfResultsTab());
    window.click("Curves");
    assertArrayEquals(atOnce, window.pixels());
  }

  private int rowsOfResultsTab() {
    window.click("Tables");
    window.click("Results");
    return ((JTable) window.part("Table")).getRowCount();
  }

  @Test
  public void colourFacesStayInColourOnEveryTab() {
    ImageStack tinted = new ImageStack(92, 112);
    for (int slice = 1; slice <= 40; slice++) {
      ImageProcessor face = faces.getStack().getProcessor(slice).convertToRGB();
      int[] pixels = (int[]) face.getPixels();
      Arrays.setAll(pixels, i -> pixels[i] & 0xffff00);
      tinted.addSlice(faces.getStack().getSliceLabel(slice), face);
    }
    EventThread.run(new ImagePlus("yellow", tinted)::show);
    run("2DPCA", "image=yellow channels=all");
    for (String tab : Arrays.asList("Figure", "Faces", "Progression", "Map")) {
      window.click(tab);
      screen.shoot("result colour " + tab, window.frame());
      long yellow =
          Arrays.stream(window.pixels())
              .filter(rgb -> (rgb & 0xff) < 8 && (rgb >> 16 & 0xff) > 60)
              .count();
      assertTrue(tab + " " + yellow, yellow > 20_000);
    }
  }

  @Test
  public void aTableForAPaperIsCopiedAsHtmlAndAsText() throws Exception {
    run("Compare Methods", "train=5 methods=2DPCA,Eigenfaces");
    window.click("Tables");
    window.click("Copy");
    String html = (String) clipboard(DataFlavor.allHtmlFlavor);
    assertTrue(html, html.matches("(?s).*<table.*2DPCA.*89/100.*</table>.*"));
    assertTrue(((String) clipboard(DataFlavor.stringFlavor)).contains("2DPCA\t8\t896\t89/100"));
  }
}

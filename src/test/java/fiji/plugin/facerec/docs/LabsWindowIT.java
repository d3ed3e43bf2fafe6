package fiji.plugin.facerec.docs;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.formdev.flatlaf.FlatLightLaf;
import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.Summary;
import fiji.plugin.facerec.imagej.EventThread;
import ij.IJ;
import ij.ImageStack;
import ij.WindowManager;
import ij.gui.GenericDialog;
import ij.measure.ResultsTable;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.awt.Checkbox;
import java.awt.Frame;
import java.awt.Point;
import java.awt.TextField;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.swing.plaf.metal.MetalLookAndFeel;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The labs' written steps. They share one ImageJ, so each meets what the others left behind. */
public class LabsWindowIT {
  @Rule public final Screen screen = new Screen();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Summary window = new Summary(screen);

  @Before
  public void useFijisLookAndFeel() {
    Screen.useLookAndFeel(new FlatLightLaf());
  }

  @After
  public void restoreLookAndFeel() {
    Screen.useLookAndFeel(new MetalLookAndFeel());
  }

  @Test
  public void eigenfaces() {
    Student student = new Student(screen, "lab-1-eigenfaces");
    student.opensSample("faces");
    student.step(2).chooses("Eigenfaces").sets("Components", "40").gets("86 of 100 right");
    student.step(3).opens("Basis").shoot("basis").opens("Mean");
    student.step(4).opens("Faces", "Progression");
    student.step(5).opens("Curves", "Eigenvalues", "Accuracy");
    student.step(6).opens("Map");
    student.step(7).explores().opens("Weight").adjusts("Method", "Eigenfaces");
    screen.await("the fit", () -> window.text("Summary").contains("Coefficients 8 "));
    student.shoot("");
  }

  @Test
  public void compression() {
    Student student = new Student(screen, "lab-2-compression");
    student.opensSample("faces");
    student.step(2).chooses("2DPCA").sets("Components", "8").gets("89 of 100 right");
    student.step(3).opens("Figure");
    student.step(4).runsAgain("2DPCA").sets("Direction", "columns").gets("92 of 100 right");
    student.step(5).explores().opens("Rebuild").adjusts("Slice", "6").seesCaptions("a test image");
    student.step(6).opens("Side by side").adjusts("Method", "Eigenfaces");
    student.adjusts("Compare with", "Bi-2DPCA").adjusts("Coefficients", "36");
    student.seesCaptions("RMSE 15.5", "Accuracy 84%", "RMSE 20.6", "Accuracy 92%").shoot("");
  }

  @Test
  public void changingLight() {
    Student student = new Student(screen, "lab-3-changing-light");
    student.opensSample("harsh-light");
    student.step(2).chooses("Eigenfaces").sets("Training images", "5").gets("69 of 105 right");
    student.opens("Figure");
    student.step(3).opens("Mistakes");
    student.step(4).opens("Map");
    student.step(5).chooses("Fisherfaces").sets("Training images", "5").gets("103 of 105 right");
    student.opens("Map").shoot("map").opens("Figure");
    student.step(6).chooses("Eigenfaces").sets("Training images", "5").sets("Skip first", "3");
    student.gets("93 of 105 right");
    student.step(7).chooses("Eigenfaces").sets("Training images", "5");
    student.sets("Lighting", "tan-triggs").gets("99 of 105 right");
    student.step(8).shiftClicksTheFirstRun().seesAnswer("Run 2, Fisherfaces, is best").shoot("");
  }

  @Test
  public void fairEvaluation() {
    Student student = new Student(screen, "lab-4-fair-evaluation");
    student.opensSample("faces");
    student.step(2).chooses("2DPCA").sets("Split", "first").gets("89 of 100 right, 89% (81–94%)");
    student.step(3).runsAgain("2DPCA").sets("Split", "last").gets("92 of 100 right");
    student.step(4).runsAgain("2DPCA").sets("Split", "random").sets("Repeats", "1");
    student.sets("Seed", "2").gets("93 of 100 right");
    student.step(5).runsAgain("2DPCA").sets("Repeats", "30").sets("Seed", "1");
    student.gets("2,780 of 3,000 right").opens("Tables");
    assertEquals(Collections.singletonList("2.1"), student.column("SD"));
    student.step(6).chooses("Compare Methods");
    student.presses("None", "Pixels", "Eigenfaces", "Fisherfaces", "2DPCA", "2D-LDA");
    student.sets("Split", "folds").gets("Fisherfaces ties for best, 98.5%").opens("Tables");
    assertEquals(student.expected("P against the best"), student.column("P"));
    student.step(7).chooses("2DPCA").sets("Tune", "components=1-12").gets("95 of 100 right");
    student.seesAnswer("2 components").opens("Tables", "Tuning");
    student.step(8).reads("**Duplicate stack**");
    duplicate("faces", "copy");
    student.awaitsImage("copy").chooses("2DPCA").sets("Faces", "faces").sets("Test stack", "copy");
    student.shoot("dialog").isRefused("is a copy");
    student.step(9).sets("Copies", "keep").gets("200 of 200 right").shoot("");
  }

  @Test
  public void yourOwnClass() throws IOException {
    Path root = folder.getRoot().toPath();
    Path model = root.resolve("class.model");
    photograph(root);
    Student student = new Student(screen, "lab-5-your-own-class");
    student.step(2).chooses("Align Faces").pastes("Or a folder", root.resolve("class"));
    student.accepts().awaitsImage("class aligned");
    student.step(3).reads("**Review Faces**");
    review();
    student.step(4).chooses("Gabor-LDA").sets("Split", "folds").pastes("Save model to", model);
    student.runs();
    assertTrue(window.text("Headline"), window.text("Headline").contains(" of 105 right"));
    assertTrue(window.text("Note"), window.text("Note").contains("15 subjects"));
    student.opens("Notes");
    student.step(5).chooses("Recognize Faces").pastes("Or a file or folder", root.resolve("later"));
    student.pastes("Model", model).runs();
    int named = known();
    long members = membersNamedRightly();
    assertTrue(members + " of 15 members were named", members >= 10);
    assertTrue("More than 5% of the 40 strangers' pictures got a name", named - members <= 2);
    student.opens("Notes");
    student.step(6).runsAgain("Recognize Faces").sets("False accepts", "0.3").runs();
    assertTrue(known() >= named);
    student.runsAgain("Recognize Faces").toggles("Everyone is known").runs();
    assertEquals(55, known());
    student.step(7).chooses("Recognize Faces");
    student.pastes("Or a file or folder", root.resolve("group.png")).toggles("Attendance").runs();
    assertEquals("3 of 15 present", window.text("Headline"));
    student.opens("Pictures", "Group faces").shoot("boxes").opens("Tables").shoot("");
  }

  @Test
  public void partsAndRobustness() {
    Student student = new Student(screen, "lab-6-parts-and-robustness");
    student.opensSample("faces");
    student.step(2).chooses("Eigenfaces").sets("Components", "25").gets("86 of 100 right");
    student.opens("Basis");
    student.step(3).chooses("NMF").gets("86 of 100 right");
    student.opens("Basis");
    student.step(4).chooses("ICA").gets("89 of 100 right");
    student.opens("Basis");
    student.step(5).chooses("Disturb Faces").sets("Share of the faces", "1");
    student.sets("Cover (share of area)", "0.1").accepts().awaitsImage("faces disturbed");
    student.step(6).chooses("Compare Methods").sets("Faces", "faces disturbed");
    student.presses("None", "NMF", "ICA", "2DPCA", "L1-2DPCA");
    student.gets("L1-2DPCA is best, 71%");
    student.step(7).chooses("2DPCA").sets("Faces", "faces disturbed");
    student.sets("Distance", "manhattan").gets("80 of 100 right");
    student.step(8).reads("Close `faces disturbed`");
    EventThread.run(WindowManager.getImage("faces disturbed")::close);
    student.chooses("Disturb Faces").sets("Share of the faces", "0.2");
    student.sets("Cover (share of area)", "0.3").accepts().awaitsImage("faces disturbed");
    student.step(9).chooses("2DPCA").sets("Faces", "faces disturbed").sets("Components", "30");
    student.runs().opens("Faces").seesCaptions("RMSE 8.35");
    student.step(10).chooses("L1-2DPCA").sets("Faces", "faces disturbed");
    student.sets("Components", "30").runs().opens("Faces").seesCaptions("RMSE 5.85").shoot("");
  }

  private int known() {
    return Integer.parseInt(window.text("Context").split(" known")[0]);
  }

  private static long membersNamedRightly() {
    ResultsTable rows = ResultsTable.getResultsTable();
    return IntStream.range(0, rows.size())
        .filter(row -> rows.getStringValue("Decision", row).equals("known"))
        .filter(row -> rows.getValue("Correct", row) == 1)
        .count();
  }

  private void review() {
    Supplier<Optional<Frame>> sheet =
        () ->
            Arrays.stream(Frame.getFrames())
                .filter(frame -> frame.isShowing() && frame.getTitle().contains("Review"))
                .findFirst();
    screen.await("the sheet", () -> sheet.get().isPresent());
    screen.shoot("lab-5-your-own-class sheet", null);
    EventThread.run(sheet.get().get()::dispose);
  }

  /**
   * As in the lab's macro, every fourth person is a stranger. The 15 members have seven pictures
   * and a later one, each stranger has eight, and three members stand together.
   */
  private static void photograph(Path root) throws IOException {
    ImageStack faces =
        IJ.openImage(new File("sample-stacks/faces.tif").getAbsolutePath()).getStack();
    for (int person = 0; person < 20; person++) {
      for (int picture = 1; picture <= 8; picture++) {
        boolean trains = person % 4 != 3 && picture < 8;
        String name = (trains ? "class" : "later") + "/p" + person + "/" + picture + ".png";
        save(root.resolve(name), faces, 10 * person + picture);
      }
    }
    save(root.resolve("group.png"), faces, 9, 29, 49);
  }

  /** The slices side by side, before a wall. */
  private static void save(Path file, ImageStack faces, int... slices) throws IOException {
    ImageProcessor photo = new ByteProcessor(40 + 120 * slices.length, 170);
    photo.set(faces.getProcessor(slices[0]).get(0, 0));
    for (int i = 0; i < slices.length; i++) {
      photo.insert(faces.getProcessor(slices[i]), 30 + 120 * i, 30);
    }
    Files.createDirectories(file.getParent());
    ImageIO.write(photo.getBufferedImage(), "png", file.toFile());
  }

  /** ImageJ's own dialog, which copies one slice unless its box is ticked. */
  private void duplicate(String stack, String title) {
    screen.click(WindowManager.getImage(stack).getCanvas());
    IJ.doCommand("Duplicate...");
    GenericDialog dialog = (GenericDialog) screen.dialog("Duplicate...");
    Checkbox whole = (Checkbox) dialog.getCheckboxes().get(0);
    if (!whole.getState()) {
      screen.clickAt(whole, new Point(8, whole.getHeight() / 2));
    }
    screen.await("the tick", whole::getState);
    TextField field = (TextField) dialog.getStringFields().get(0);
    field.setName("title");
    screen.type(dialog, "title", title);
    screen.press(KeyEvent.VK_ENTER);
  }
}

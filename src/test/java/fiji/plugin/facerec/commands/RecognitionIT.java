package fiji.plugin.facerec.commands;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Macros;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.WindowManager;
import ij.gui.Roi;
import ij.process.ColorProcessor;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Saving a model and using it, as a macro sees it. */
public class RecognitionIT {
  private static final String QUICK = "images=false curve=false ";

  @Rule public final Macros macros = new Macros();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path path() {
    return folder.getRoot().toPath().resolve("my class.model");
  }

  private String model() {
    return "model=" + Macros.quoted(path()) + " ";
  }

  /** Opens the sample's slices from {@code from} up to {@code to}, from 0, with their labels. */
  private ImagePlus open(String title, int from, int to) {
    ImageStack all = IJ.openImage("sample-stacks/faces.tif").getStack();
    return macros.open(new ImagePlus(title, all.crop(0, 0, from, 92, 112, to - from)));
  }

  private ImagePlus train() {
    ImagePlus faces = open("class", 0, 60);
    macros.command("2DPCA", QUICK + model());
    return faces;
  }

  private static void assertHas(String text, String part) {
    assertTrue(text, text.contains(part));
  }

  @Test
  public void everyMethodSavesAModelThatIsShownAndNamesItsFaces() {
    ImagePlus faces = open("class", 0, 60);
    for (String method : MenuEntries.METHODS) {
      macros.command(method, QUICK + model() + "replace false_accept=0.1");
      assertHas(macros.log(), "set for 10% of strangers");
      assertTrue(
          macros.log(),
          macros.log().matches("(?s).*Expect \\d+% \\(\\d+ to \\d+%\\) of known.* not a face.*"));
      assertFalse(macros.lastText("Options").contains("model"));
      macros.command("Show Model", model());
      assertHas(macros.log(), method + ", 6 subjects, 60 images of 92x112");
      assertHas(macros.log(), "Subjects: s1, s2, s3, s4, s5, s6.");
      assertEquals(
          method,
          !method.matches("Gabor-LDA|Kernel PCA|LBPH"),
          macros.titles().contains("my class model basis"));
      assertTrue(!method.equals("Gabor-LDA") || macros.titles().contains("my class model weights"));
      assertEquals("s2/1", macros.image("my class model gallery").getStack().getSliceLabel(11));
      assertSame(faces, WindowManager.getCurrentImage());

      int first = macros.results().size();
      macros.command("Recognize Faces", model() + "top=2");
      assertEquals(first + 120, macros.results().size());
      assertEquals(
          "class 60 s6/10 1 known s6 s6 s6/10",
          Stream.of("Image", "Slice", "Name", "Rank", "Decision", "Subject", "Closest", "Match")
              .map(column -> macros.results().getStringValue(column, first + 118))
              .collect(Collectors.joining(" ")));
      assertEquals(2, macros.last("Rank"), 0);
      assertNotEquals("s6", macros.lastText("Closest"));
      assertEquals(60, macros.image("class matches").getStackSize());
      assertSame(faces, WindowManager.getCurrentImage());
    }
  }

  @Test
  public void anExistingFileIsKeptAndBadOptionsLeaveNone() throws IOException {
    open("class", 0, 60);
    assertHas(macros.failure("2DPCA", model() + "false_accept=5"), "such as 0.05");
    assertHas(macros.failure("2DPCA", model() + "components=999"), "largest possible");
    assertHas(macros.failure("Recognize Faces", model()), "does not exist");
    assertHas(macros.failure("Recognize Faces", "top=1"), "No model is given");
    assertHas(
        macros.failure("Recognize Faces", model() + "threshold=high"), "calibrated, textbook");
    assertArrayEquals(new String[0], folder.getRoot().list());
    Files.write(path(), Collections.singletonList("my thesis"));
    assertHas(macros.failure("2DPCA", model()), "replace=true");
    assertHas(macros.failure("Enroll Faces", model()), "not a face model");
    assertEquals(Collections.singletonList("my thesis"), Files.readAllLines(path()));
    assertArrayEquals(new String[] {"my class.model"}, folder.getRoot().list());
    macros.run("newImage('plain', '8-bit noise', 20, 20, 6);");
    assertHas(macros.failure("2DPCA", model() + "replace"), "per_class");
  }

  @Test
  public void theFileDependsOnNothingButTheFacesAndTheSettings() throws IOException {
    train();
    Path other = folder.newFolder("ada").toPath().resolve("other");
    macros.run("rename('renamed');");
    macros.command("2DPCA", QUICK + "split=odd model=" + Macros.quoted(other));
    assertArrayEquals(Files.readAllBytes(path()), Files.readAllBytes(other));
  }

  @Test
  public void aSelectionOfAboutTheRightShapePicksAFaceFromAPicture() {
    ImageProcessor face = train().getStack().getProcessor(23).resize(184, 224);
    ImageProcessor scene = new ColorProcessor(400, 300);
    scene.insert(face.convertToRGB(), 150, 40);
    ImagePlus picture = macros.open(new ImagePlus("photo", scene));
    macros.command("Recognize Faces", model());
    assertEquals("s3", macros.lastText("Closest"));
    for (Roi roi : Arrays.asList(new Roi(150, 40, 184, 224), new Roi(140, 51, 204, 202))) {
      picture.setRoi(roi);
      macros.command("Recognize Faces", model());
      assertEquals("s3", macros.lastText("Subject"));
      assertHas(macros.log(), "184x224 pixels at x=150, y=40");
    }
    picture.setRoi(0, 0, 300, 50);
    assertHas(macros.failure("Recognize Faces", model()), "around one face");
    picture.setRoi(0, 0, 92, 112);
    macros.command("Recognize Faces", model() + "threshold=none");
    assertEquals("not a face", macros.lastText("Decision"));
    assertEquals("", macros.lastText("Subject"));
    assertTrue(Double.isNaN(macros.last("Threshold")));
  }

  @Test
  public void peopleAreEnrolledAndRemoved() throws IOException {
    train();
    open("late", 60, 80);
    macros.command("Recognize Faces", model() + "threshold=1");
    assertEquals("unknown", macros.lastText("Decision"));
    macros.command("Enroll Faces", model());
    assertHas(macros.log(), "20 images, with 2 new subjects: s7, s8");
    macros.command("Recognize Faces", model());
    assertEquals("s8", macros.lastText("Subject"));
    macros.command("Enroll Faces", model());
    assertHas(macros.log(), "Skipped 20");

    macros.command("Enroll Faces", model() + "remove=[s8, s2]");
    assertHas(macros.log(), "trained on s2, so it was trained again");
    assertHas(macros.log(), "6 subjects, 60 images");
    byte[] before = Files.readAllBytes(path());
    assertHas(macros.failure("Enroll Faces", model() + "remove=s1,s2"), "no subject 's2'");
    assertArrayEquals(before, Files.readAllBytes(path()));

    open("one", 90, 91);
    macros.command("Enroll Faces", model() + "subject=[Lovelace, Ada]");
    macros.command("Recognize Faces", model());
    assertEquals("Lovelace, Ada", macros.lastText("Subject"));
    macros.run("close('*');");
    assertHas(macros.failure("Enroll Faces", model()), "needs a stack");
    macros.command("Enroll Faces", model() + "remove=[Lovelace, Ada]");
    assertHas(macros.log(), "never held them");
    open("again", 90, 91);
    macros.command("Enroll Faces", model() + "subject=[Lovelace, Ada]");
    macros.command("Enroll Faces", model() + "remove=[s7, Lovelace, Ada]");
    assertHas(macros.log(), "5 subjects, 50 images");
  }

  @Test
  public void numberedBlocksBecomeNewSubjectsOnce() throws IOException {
    open("class", 0, 30);
    macros.command("Eigenfaces", QUICK + model() + "per_class=10");
    assertHas(macros.log(), "rough");
    open("late", 30, 50);
    macros.command("Enroll Faces", model() + "per_class=10");
    assertHas(macros.log(), "2 new subjects: 4, 5");
    byte[] once = Files.readAllBytes(path());
    macros.command("Enroll Faces", model() + "per_class=10");
    assertHas(macros.log(), "Enrolled 0 images. Skipped 20");
    assertArrayEquals(once, Files.readAllBytes(path()));
  }

  @Test
  public void aPhotographUnderTwoSubjectsIsNamedInTheLog() {
    ImageStack stack = open("class", 0, 60).getStack();
    stack.setPixels(stack.getPixels(1), 13);
    macros.command("2DPCA", QUICK + model());
    assertHas(macros.log(), "of different subjects apart: s1/1 and s2/3. If");
  }
}

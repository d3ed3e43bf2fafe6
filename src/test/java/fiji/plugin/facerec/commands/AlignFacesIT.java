package fiji.plugin.facerec.commands;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Macros;
import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.Shared;
import fiji.plugin.facerec.detect.Placement;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.imagej.Alignment;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.bridge.MacroText;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import ij.ImageStack;
import ij.WindowManager;
import ij.gui.PointRoi;
import ij.process.ByteProcessor;
import ij.process.ColorProcessor;
import ij.process.ImageProcessor;
import ij.process.ImageStatistics;
import java.awt.geom.Point2D;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Align Faces as a macro sees it. */
public class AlignFacesIT {
  /** Two slices, each with two bright dots for eyes. */
  static final String DOTS =
      "newImage('dots', '16-bit black', 300, 200, 2); run('Add...', 'value=1000 stack'); setColor(60000);"
          + "setSlice(1); fillRect(99, 79, 3, 3); fillRect(149, 89, 3, 3); setMetadata('Label', 'a/1');"
          + "setSlice(2); fillRect(199, 119, 3, 3); fillRect(169, 124, 3, 3); setMetadata('Label', 'b/1');";

  private static final String QUIET = " images=false curve=false";

  @Rule public final Macros macros = new Macros();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void autoRestoresTheAccuracyOfADisturbedSample() {
    assertAutoRestores(Scenes.sample(), "split=first train=5");
  }

  @Test
  public void autoRestoresDisturbedOrlToWithinTwoPoints() {
    assertAutoRestores(Scenes.orl(), "split=first train=5", "split=random train=5");
  }

  @Test
  public void autoRemovesFourInFiveErrorsOnYale() {
    macros.command("Import Faces", "source=" + Macros.quoted(Shared.path("data/yale")));
    double before = 100 - accuracy("split=random train=5 lighting=tan-triggs");
    macros.command("Align Faces", "eyes=auto");
    assertEquals(165, macros.image("yale aligned").getStackSize());
    assertTrue(100 - accuracy("split=random train=5 lighting=tan-triggs") <= before / 5);
  }

  @Test
  public void autoMakesNewsPhotographsRecognisable() {
    macros.command("Align Faces", "source=" + Macros.quoted(Shared.path("data/lfw")));
    assertTrue(macros.image("lfw aligned").getStackSize() >= 395);
    macros.command("Gabor-LDA", "split=random train=5" + QUIET);
    assertTrue(macros.last("Accuracy") >= 77);
  }

  @Test
  public void pointsFromEverySourcePutTheEyesInTheirPlaces() throws IOException {
    Path csv = folder.newFile("eyes.csv").toPath();
    Files.write(csv, Arrays.asList("file,x1,y1,x2,y2", "b/1,200,120,170,125", "a/1,100,80,150,90"));
    String drawn =
        "setSlice(1); makeSelection('point', newArray(100, 150), newArray(80, 90)); Overlay.addSelection; Overlay.setPosition(1);"
            + "setSlice(2); makeLine(200, 120, 170, 125); Overlay.addSelection; Overlay.setPosition(2); run('Select None');"
            + "run('Align Faces', 'eyes=points');";
    for (String macro :
        Arrays.asList(drawn, MacroText.line("Align Faces", "eyes=csv csv=" + Macros.quoted(csv)))) {

      macros.run(DOTS + macro);
      assertEyesInPlace();
    }
    macros.run(DOTS);
    ImagePlus dots = WindowManager.getCurrentImage();
    PointRoi clicks = new PointRoi();
    dots.setRoi(clicks);
    for (int[] click : new int[][] {{1, 100, 80}, {1, 150, 90}, {2, 200, 120}, {2, 170, 125}}) {
      dots.setSlice(click[0]);
      clicks.addUserPoint(dots, click[1], click[2]);
    }
    dots.setRoi(clicks);
    macros.command("Align Faces", "eyes=points");
    assertEyesInPlace();
  }

  @Test
  public void boxesAreCutOutAndAGroupGivesASliceForEach() {
    Plane face = Scenes.sample().images().get(0);
    ByteProcessor group = Scenes.clutter(new Random(1));
    group.insert(Scenes.bytes(face), 40, 30);
    macros.open(new ImagePlus("group", group));
    macros.run(
        "makeRectangle(300, 200, 50, 50); Overlay.addSelection; makeRectangle(40, 30, 92, 112); Overlay.addSelection;"
            + "run('Align Faces', 'eyes=boxes');");
    Planes aligned = Stacks.planes(macros.image("group aligned"));
    assertEquals(2, aligned.count());
    assertArrayEquals(face.toArray(), aligned.get(1).toArray(), 0);
  }

  @Test
  public void photographsOfMixedSizesAreRecognisedInTheFrameOfAModel() throws IOException {
    Planes faces = Scenes.sample().images();
    macros.openSample("faces");
    String model = Macros.quoted(folder.getRoot().toPath().resolve("m.model"));
    macros.command("Align Faces", "height=56");
    macros.command("2DPCA", "split=none model=" + model + QUIET);
    Random random = new Random(1);
    for (int s = 1; s <= 6; s++) {
      ByteProcessor scene = Scenes.clutter(random);
      Scenes.paste(Collections.singletonList(faces.get(10 * s - 1)), scene, random);
      File file = new File(folder.newFolder("photos", "s" + s), "photo.jpg");
      ImageIO.write(scene.resize(400 + 200 * s).getBufferedImage(), "jpg", file);
    }
    String photos = Macros.quoted(folder.getRoot().toPath().resolve("photos"));
    macros.command("Align Faces", "source=" + photos + " reference=" + model);
    assertEquals(46, macros.image("photos aligned").getWidth());
    macros.command("Recognize Faces", "images=false model=" + model);
    for (int s = 1; s <= 6; s++) {
      int row = macros.results().size() - 7 + s;
      assertEquals("s" + s + "/photo.jpg", macros.results().getStringValue("Name", row));
      assertEquals("s" + s, macros.results().getStringValue("Closest", row));
    }
  }

  @Test
  public void aSliceWithoutAFaceIsLeftOutAndListed() throws IOException {
    ImagePlus faces = stack("some", Scenes.sample().images().range(0, 20));
    faces.getStack().getProcessor(7).insert(Scenes.clutter(new Random(1)), 0, 0);
    macros.open(faces);
    macros.command("Align Faces", "output=" + Macros.quoted(folder.getRoot().toPath()));
    assertTrue(macros.log(), macros.log().contains("Left out 1 picture with no face: slice 7."));
    assertEquals(19, macros.image("some aligned").getStackSize());
    assertEquals("8", SliceLabels.texts(macros.image("some aligned")).get(6));
    List<String> table =
        Files.readAllLines(folder.getRoot().toPath().resolve("some aligned frames.csv"));
    assertTrue(table.get(7), table.get(7).endsWith(",no face"));
    assertTrue(table.get(8), table.get(8).startsWith("7,8,"));

    macros.run("newImage('ramp', '8-bit ramp', 200, 200, 1);");
    assertTrue(macros.failure("Align Faces", "").contains("No face was found in ramp"));
  }

  @Test
  public void aCropIsMendedAfterItsOriginalWasClosedAndASliceDeleted() {
    Planes faces = Scenes.sample().images();
    ImageStack pictures = new ImageStack(260, 140);
    for (int i = 0; i < 2; i++) {
      ByteProcessor picture = new ByteProcessor(260, 140);
      picture.insert(Scenes.bytes(faces.get(i)), 35, 10);
      if (i == 1) {
        picture.insert(Scenes.bytes(faces.get(10)), 135, 10);
      }
      pictures.addSlice(picture);
    }
    macros.open(new ImagePlus("pair", pictures));
    macros.run("run('Align Faces'); close('pair');");
    assertTrue(macros.log(), macros.log().contains("Unsure of 1 image: slice 2."));
    ImagePlus aligned = macros.image("pair aligned");
    aligned.getStack().deleteSlice(1);
    Alignment.Crop crop = Alignment.of(aligned, 1).get();
    assertTrue(crop.isDoubtful());

    List<Placement> others = crop.faces(Work.onOneThread());
    assertEquals(2, others.size());
    assertEquals(100, Math.abs(others.get(1).x(0, 0) - crop.place().x(0, 0)), 6);
    crop.recut(others.get(1));
    assertFalse(crop.isDoubtful());

    // Eyes 31% of 112 pixels apart about the picture's centre cut it out as it is.
    crop.recut(new Point2D.Double(181 - 17.36, 66), new Point2D.Double(181 + 17.36, 66));
    Plane mended = Stacks.planes(aligned).get(0);
    assertArrayEquals(
        faces.get(10).block(3, 3, 106, 86).toArray(), mended.block(3, 3, 106, 86).toArray(), 0);
  }

  @Test
  public void coloursAreKeptOnRequestAndForAModelOfColours() throws IOException {
    ImageStack tinted = new ImageStack();
    File photos = folder.newFolder("tinted");
    for (int i = 0; i < 20; i++) {
      ByteProcessor greys = Scenes.bytes(Scenes.sample().images().get(i));
      ColorProcessor picture = greys.convertToColorProcessor();
      greys.multiply(0.5);
      picture.setChannel(3, greys);
      tinted.addSlice("s" + i / 10 + "/" + i, picture);
      ImageIO.write(picture.getBufferedImage(), "png", new File(photos, i + ".png"));
    }
    macros.open(new ImagePlus("tinted", tinted));
    macros.command("Align Faces", "image=tinted");
    assertEquals(8, WindowManager.getCurrentImage().getBitDepth());
    Plane grey = Stacks.planes(WindowManager.getCurrentImage()).get(0);

    macros.command("Align Faces", "image=tinted color");
    ImagePlus aligned = assertTinted();
    assertArrayEquals(
        grey.block(30, 20, 50, 50).toArray(),
        Stacks.planes(aligned).get(0).block(30, 20, 50, 50).toArray(),
        2);
    Alignment.of(aligned, 1).get().recut(new Point2D.Double(30, 56), new Point2D.Double(60, 56));
    assertTinted();

    String model = Macros.quoted(folder.getRoot().toPath().resolve("m.model"));
    macros.command("2DPCA", "channels=all split=none model=" + model + QUIET);
    macros.command(
        "Align Faces", "source=" + Macros.quoted(photos.toPath()) + " reference=" + model);
    assertTinted();
  }

  private static ImagePlus assertTinted() {
    ImagePlus aligned = WindowManager.getCurrentImage();
    assertEquals(24, aligned.getBitDepth());
    int[] cheek = aligned.getStack().getProcessor(1).getPixel(32, 72, new int[3]);
    assertTrue(cheek[0] > 40);
    assertEquals(cheek[0], cheek[1]);
    assertEquals(cheek[0] / 2.0, cheek[2], 1.5);
    return aligned;
  }

  @Test
  public void missingAndImpossibleMarksGetAMessage() {
    assertTrue(macros.failure("Align Faces", "").contains("source="));
    macros.run(DOTS);
    assertTrue(macros.failure("Align Faces", "eyes=points").contains("none was found"));
    assertTrue(macros.failure("Align Faces", "eyes=boxes").contains("ROI Manager"));
    assertTrue(macros.failure("Align Faces", "eyes=csv").contains("csv="));
    assertTrue(macros.failure("Align Faces", "reference=nowhere").contains("nowhere"));
    assertTrue(failureWith("makePoint(9, 9);").contains("slice 2 (b/1) has 1"));
    assertTrue(failureWith("makeLine(9, 9, 10, 9);").contains("3 pixels"));
    assertTrue(failureWith("makeLine(9, 9, 9, 90);").contains("one above the other"));
    assertTrue(failureWith("makeLine(9, 9, 400, 9);").contains("outside its 300x200"));
    assertEquals(Collections.singletonList("dots"), macros.titles());
  }

  private String failureWith(String selection) {
    macros.run(selection + "Roi.setPosition(0);");
    return macros.failure("Align Faces", "eyes=points");
  }

  private void assertEyesInPlace() {
    ImagePlus aligned = WindowManager.getCurrentImage();
    assertEquals(16, aligned.getBitDepth());
    assertEquals(Arrays.asList("a/1", "b/1"), SliceLabels.texts(aligned));
    for (int slice = 1; slice <= 2; slice++) {
      ImageProcessor dots = aligned.getStack().getProcessor(slice).duplicate();
      dots.subtract(1000);
      for (int side = 0; side < 2; side++) {
        dots.setRoi(46 * side, 0, 46, 112);
        ImageStatistics eye = dots.getStatistics();
        assertEquals(46 + (side - 0.5) * 0.31 * 112, eye.xCenterOfMass, 0.2);
        assertEquals(56, eye.yCenterOfMass, 0.2);
      }
    }
  }

  private void assertAutoRestores(FaceSet faces, String... splits) {
    Random random = new Random(1);
    macros.open(stack("untouched", faces.images()));
    macros.open(stack("disturbed", faces.images().map(112, 92, f -> Scenes.disturbed(f, random))));
    macros.command("Align Faces", "");
    for (String split : splits) {
      double untouched = accuracy("image=untouched per_class=10 " + split);
      assertTrue(accuracy("image=disturbed per_class=10 " + split) < untouched - 20);
      assertTrue(accuracy("image=[disturbed aligned] per_class=10 " + split) >= untouched - 2);
    }
  }

  private double accuracy(String options) {
    macros.command("2DPCA", options + QUIET);
    return macros.last("Accuracy");
  }

  private static ImagePlus stack(String title, Planes planes) {
    ImageStack stack = new ImageStack();
    IntStream.range(0, planes.count()).forEach(i -> stack.addSlice(Scenes.bytes(planes.get(i))));
    return new ImagePlus(title, stack);
  }
}

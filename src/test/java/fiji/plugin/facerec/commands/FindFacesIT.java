package fiji.plugin.facerec.commands;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Macros;
import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.linalg.Planes;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Overlay;
import ij.gui.Roi;
import ij.measure.ResultsTable;
import ij.process.ByteProcessor;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Recognize Faces with find=true, as a macro sees it. */
public class FindFacesIT {
  @Rule public final Macros macros = new Macros();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void namesEachFaceWithARowAndAnOverlay() {
    Planes faces = Scenes.sample().images();
    String model = "model=" + Macros.quoted(folder.getRoot().toPath().resolve("m.model"));
    macros.openSample("faces");
    macros.command("Gabor-LDA", "split=none images=false curve=false " + model);
    Random random = new Random(1);
    ByteProcessor scene = Scenes.clutter(random);
    List<Rectangle> boxes =
        Scenes.paste(Arrays.asList(faces.get(0), faces.get(10), faces.get(20)), scene, random);
    ImageStack stack = new ImageStack();
    stack.addSlice("empty", new ByteProcessor(640, 480));
    stack.addSlice("group", scene.duplicate());
    ImagePlus image = macros.open(new ImagePlus("scenes", stack));
    image.setOverlay(new Overlay(new Roi(1, 2, 3, 4)));

    for (int run = 0; run < 2; run++) {
      macros.results().reset();
      macros.command("Recognize Faces", "find threshold=none " + model);
    }
    ResultsTable rows = macros.results();
    assertEquals(3, rows.size());
    assertEquals(1 + 2 * 3, image.getOverlay().size());
    for (int row = 0; row < 3; row++) {
      Roi frame = image.getOverlay().get(1 + 2 * row);
      assertEquals(rows.getStringValue("Subject", row), frame.getName());

      assertTrue(Scenes.agree(boxes.get(frame.getName().charAt(1) - '1'), frame.getBounds()));
      assertEquals(frame.getBounds().x, rows.getValue("X", row), 0);
      assertEquals(frame.getBounds().height, rows.getValue("Height", row), 0);
      assertEquals("group", rows.getStringValue("Name", row));
      assertEquals(2, frame.getPosition());
    }
    assertArrayEquals((byte[]) scene.getPixels(), (byte[]) stack.getPixels(2));

    Rectangle around = new Rectangle(boxes.get(1));
    around.grow(15, 15);
    image.setRoi(around);
    macros.command("Recognize Faces", "find threshold=none " + model);
    assertEquals(4, macros.results().size());
    assertEquals(boxes.get(1).x, macros.last("X"), 5);

    image.setRoi(0, 0, 5, 5);
    macros.command("Recognize Faces", "find threshold=none " + model);
    assertTrue(macros.log().contains("no face was found"));
    assertEquals(1, image.getOverlay().size());
  }
}

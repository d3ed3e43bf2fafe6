package fiji.plugin.facerec.commands;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;

import fiji.plugin.facerec.Dialogs;
import fiji.plugin.facerec.Macros;
import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.imagej.bridge.MacroText;
import fiji.plugin.facerec.linalg.Planes;
import ij.IJ;
import ij.ImagePlus;
import ij.WindowManager;
import ij.process.ByteProcessor;
import java.awt.Dialog;
import java.awt.Frame;
import java.io.File;
import java.util.Arrays;
import java.util.Random;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Aligning and finding with real windows. ImageJ has no ROI Manager without a display. */
public class AlignFacesWindowIT {
  @Rule public final Screen screen = new Screen();
  private final Dialogs dialogs = new Dialogs(screen);
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void theRoiManagerGivesPointsAndBoxesInAndOutOfBatchMode() {
    for (String batch : Arrays.asList("setBatchMode(true);", "")) {
      String macro =
          batch
              + AlignFacesIT.DOTS
              + "setSlice(1); makePoint(100, 80); roiManager('add'); makePoint(150, 90); roiManager('add');"
              + "makeRectangle(54, 24, 92, 112); roiManager('add');"
              + "setSlice(2); makePoint(200, 120); roiManager('add'); makePoint(170, 125); roiManager('add');"
              + "makeRectangle(154, 64, 92, 112); roiManager('add');"
              + "run('Align Faces', 'eyes=points'); a = getPixel(28, 56); setSlice(2); b = getPixel(63, 56);"
              + "run('Align Faces', 'image=dots eyes=boxes'); c = getPixel(46, 56); setSlice(2); d = getPixel(46, 56);"
              + "roiManager('reset'); close('*'); close('ROI Manager'); return '' + minOf(minOf(a, b), minOf(c, d));";
      assertEquals(60000, Double.parseDouble(IJ.runMacro(macro)), 10000);
    }
  }

  @Test
  public void theDialogsAlignAStackAndFindItsFacesInAScene() {
    IJ.openImage(new File("sample-stacks/faces.tif").getAbsolutePath()).show();
    screen.settle();
    Dialog dialog = dialogs.open("Align Faces");
    dialogs.type(dialog, "height", "56");
    screen.shoot("Align Faces dialog", dialog);
    screen.click(Screen.find(dialog, "OK"));
    screen.await("the aligned stack", () -> WindowManager.getImage("faces aligned") != null);
    assertEquals(46, WindowManager.getImage("faces aligned").getWidth());
    screen.settle();

    String model = "model=" + Macros.quoted(folder.getRoot().toPath().resolve("m.model"));
    IJ.runMacro(MacroText.line("2DPCA", "image=faces.tif images=false curve=false " + model));
    Planes faces = Scenes.sample().images();
    Random random = new Random(1);
    ByteProcessor clutter = Scenes.clutter(random);
    Scenes.paste(Arrays.asList(faces.get(0), faces.get(10), faces.get(20)), clutter, random);
    ImagePlus scene = new ImagePlus("scene", clutter);
    scene.show();
    IJ.runMacro(MacroText.line("Recognize Faces", "image=scene find " + model));
    screen.settle();
    screen.shoot("Found faces", null);
    assertEquals(6, scene.getOverlay().size());
  }

  @Test
  public void aLeftOutPictureOpensTheTableInAMacroAndTheSheetFromTheDialog() {
    IJ.runMacro(
        "run('Open Sample Faces', 'sample=faces'); run('Duplicate...', 'title=few duplicate range=1-12');"
            + "setSlice(3); setColor(90); fill(); run('Align Faces', 'show=summary');");
    screen.settle();
    assertNotNull(WindowManager.getWindow("few aligned frames"));
    IJ.runMacro("close('few aligned frames'); close('few aligned'); close('Log');");

    Dialog dialog = dialogs.open("Align Faces");
    dialogs.set(dialog, "image", "few");
    dialogs.accept(dialog);
    screen.awaitCommands();

    screen.shoot("Align Faces sheet", null);
    assertNull(WindowManager.getWindow("few aligned frames"));
    Frame sheet =
        Arrays.stream(Frame.getFrames())
            .filter(frame -> frame.isShowing() && frame.getTitle().contains("Review"))
            .findFirst()
            .get();
    dialogs.awaitText(sheet, "rule", "Left out 1 picture with no face: s1/3.");
    assertNull(WindowManager.getWindow("Log"));
  }
}

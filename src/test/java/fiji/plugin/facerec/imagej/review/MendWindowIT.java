package fiji.plugin.facerec.imagej.review;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Dialogs;
import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.imagej.Alignment;
import fiji.plugin.facerec.imagej.EventThread;
import fiji.plugin.facerec.linalg.Planes;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.WindowManager;
import ij.process.ByteProcessor;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Point;
import java.awt.Window;
import org.junit.Rule;
import org.junit.Test;

/** Mending an aligned crop in Review Faces, with the mouse on a real display. */
public class MendWindowIT {
  @Rule public final Screen screen = new Screen();
  private final Dialogs dialogs = new Dialogs(screen);

  @Test
  public void anUnsureCropComesFirstAndIsCutFromAnotherFaceAndFromTheEyes() {
    Planes faces = Scenes.sample().images();
    ImageStack pictures = new ImageStack(260, 140);
    for (int i = 0; i < 3; i++) {
      ByteProcessor picture = new ByteProcessor(260, 140);
      picture.insert(Scenes.bytes(faces.get(i)), 35, 10);
      if (i == 2) {
        picture.insert(Scenes.bytes(faces.get(10)), 135, 10);
      }
      pictures.addSlice("ana/" + (i + 1), picture);
    }
    EventThread.run(new ImagePlus("pair", pictures)::show);
    IJ.runMacro("run('Align Faces', 'image=pair');");
    ImagePlus aligned = WindowManager.getImage("pair aligned");
    Alignment.Crop crop = Alignment.of(aligned, 3).get();
    screen.settle();
    screen.chooseMenu("Review Faces");
    screen.await("the review", () -> WindowManager.getWindow("pair aligned Review Faces") != null);
    Window window = WindowManager.getWindow("pair aligned Review Faces");
    dialogs.awaitText(window, "selected", "ana/3");
    dialogs.awaitText(window, "found", "1 marked “unsure”");
    screen.shoot("review unsure", window);

    Object unmended = aligned.getStack().getProcessor(3).getPixelsCopy();
    int other = crop.place().x(0, 0) < 130 ? 181 : 81;
    Dialog dialog = mend(window);
    screen.shoot("mend crop", dialog);
    click(dialog, other, 70);
    screen.await("the crop", () -> !crop.isDoubtful());
    assertEquals(other, crop.place().x(0, 0), 5);
    assertTrue(aligned.changes);

    dialogs.awaitText(window, "selected", "ana/3");
    Dialog again = mend(window);
    screen.click(Screen.find(again, "eyes"));
    click(again, 60, 50);
    click(again, 122, 50);
    screen.await("the dialog to close", () -> !again.isShowing());
    assertEquals(91, crop.place().x(0, 0), 1);
    assertEquals(62 / 0.31, crop.place().height(), 4);

    dialogs.awaitText(window, "found", "No image is marked");
    screen.click(Screen.find(window, "Undo"));
    screen.await("the other face", () -> Math.abs(crop.place().x(0, 0) - other) < 5);
    screen.click(Screen.find(window, "Undo"));
    dialogs.awaitText(window, "found", "1 marked “unsure”");
    assertArrayEquals((byte[]) unmended, (byte[]) aligned.getStack().getPixels(3));
    aligned.changes = false;
    EventThread.run(aligned::close);
  }

  private Dialog mend(Window window) {
    screen.click(Screen.find(window, "mend"));
    Dialog dialog = screen.dialog("Mend Crop");
    dialogs.awaitText(dialog, "advice", "Click the right face");
    return dialog;
  }

  private void click(Dialog dialog, int x, int y) {
    Component canvas = Screen.find(dialog, "original");
    double zoom = Math.min(canvas.getWidth() / 260.0, canvas.getHeight() / 140.0);
    screen.clickAt(canvas, new Point((int) (zoom * x), (int) (zoom * y)));
  }
}

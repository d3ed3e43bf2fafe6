package fiji.plugin.facerec.imagej.review;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLightLaf;
import fiji.plugin.facerec.Dialogs;
import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.imagej.ComputedStack;
import fiji.plugin.facerec.imagej.EventThread;
import fiji.plugin.facerec.imagej.Stacks;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.WindowManager;
import ij.process.ColorProcessor;
import ij.process.ImageProcessor;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.swing.LookAndFeel;
import javax.swing.UIManager;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Review Faces, with the keyboard on a real display. */
public class ReviewWindowIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  @Rule public final Screen screen = new Screen();
  private final Dialogs dialogs = new Dialogs(screen);
  private final LookAndFeel themeBefore = UIManager.getLookAndFeel();

  @After
  public void restore() {
    Dialogs.useTheme(themeBefore);
  }

  private Window review(ImagePlus image) {
    EventThread.run(image::show);
    screen.settle();
    screen.chooseMenu("Review Faces");
    String title = Stacks.shortTitle(image) + " Review Faces";
    screen.await(title, () -> WindowManager.getWindow(title) != null);
    Window window = WindowManager.getWindow(title);
    screen.await("the focus", Screen.find(window, "sheet")::isFocusOwner);
    return window;
  }

  @Test
  public void aCopyIsDeletedAndAStrayRelabelledAndBothUndone() {
    Dialogs.useTheme(new FlatLightLaf());
    ImagePlus faces = IJ.openImage(new File("sample-stacks/faces.tif").getAbsolutePath());
    ImageStack stack = faces.getStack();
    stack.setPixels(stack.getProcessor(2).duplicate().getPixels(), 3);
    stack.getProcessor(15).flipVertical();
    Window window = review(faces);
    dialogs.awaitText(window, "found", "1 marked “copy”");
    assertEquals("200 images of 20 subjects, 10 each", Dialogs.text(window, "counts"));
    screen.press(KeyEvent.VK_N);
    dialogs.awaitText(window, "selected", "The same pixels as s1/2.");
    screen.shoot("review light", window);
    screen.press(KeyEvent.VK_DELETE);
    dialogs.awaitText(window, "counts", "199 images of 20 subjects, 9 to 10 each");
    assertEquals("s1/4", faces.getStack().getSliceLabel(3));

    screen.press(KeyEvent.VK_DOWN);
    dialogs.awaitText(window, "selected", "s2/3");
    screen.press(KeyEvent.VK_N);
    dialogs.awaitText(window, "selected", "Unlike the rest of s2.");
    screen.press(KeyEvent.VK_F2);
    screen.await("the focus", Screen.find(window, "subject")::isFocusOwner);
    screen.press(KeyEvent.VK_X);
    screen.press(KeyEvent.VK_ENTER);
    dialogs.awaitText(window, "counts", "21 subjects");
    assertEquals("x/5", faces.getStack().getSliceLabel(14));

    screen.await("the focus", Screen.find(window, "sheet")::isFocusOwner);
    dialogs.press(KeyEvent.VK_CONTROL, KeyEvent.VK_Z);
    dialogs.press(KeyEvent.VK_CONTROL, KeyEvent.VK_Z);
    dialogs.awaitText(window, "counts", "200 images of 20 subjects, 10 each");
    assertEquals("s1/3", faces.getStack().getSliceLabel(3));
    faces.changes = false;
    EventThread.run(faces::close);
    screen.await("the window to close with its stack", () -> !window.isShowing());
  }

  @Test
  public void aLargeVirtualColourStackIsBrowsedAndEdited() {
    Dialogs.useTheme(new FlatDarkLaf());
    IntFunction<ImageProcessor> picture =
        i -> {
          ColorProcessor noise = new ColorProcessor(24, 24);
          Random random = new Random(i);
          Arrays.setAll(
              (int[]) noise.getPixels(),
              p -> (i / 4 * 7919 * (p / 96)) ^ (random.nextInt() & 0x1f1f1f));
          return noise;
        };
    ImagePlus large =
        new ImagePlus("large", new ComputedStack(20_000, picture, i -> "p" + i / 4 + "/" + i));
    Window window = review(large);
    screen.press(KeyEvent.VK_END);
    dialogs.awaitText(window, "selected", "p4999/19999");
    dialogs.awaitText(window, "found", "marked");
    dialogs.press(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
    dialogs.awaitText(window, "selected", "4 images are selected");
    screen.shoot("review dark", window);
    screen.press(KeyEvent.VK_DELETE);
    dialogs.awaitText(window, "counts", "19996 images of 4999 subjects");
    assertTrue(large.getStack().isVirtual());
    assertArrayEquals(
        (int[]) picture.apply(19995).getPixels(), (int[]) large.getStack().getPixels(19996));
  }

  @Test
  public void whatAnImportLeftOutStandsOverTheSheet() throws IOException {
    ImageStack faces =
        IJ.openImage(new File("sample-stacks/faces.tif").getAbsolutePath()).getStack();
    File source = folder.newFolder("class");
    for (int i = 0; i < 30; i++) {
      File file = new File(source, "p" + i / 10 + "/" + i + ".png");
      Files.createDirectories(file.toPath().getParent());
      ImageProcessor face = faces.getProcessor(i + 1);
      ImageIO.write((i == 4 ? face.resize(20) : face).getBufferedImage(), "png", file);
    }
    Files.write(source.toPath().resolve("p1/consent.txt"), new byte[] {'x'});
    Dialog dialog = dialogs.open("Import Faces");
    dialogs.set(dialog, "source", source.getPath());
    dialogs.accept(dialog);
    screen.await("the sheet", () -> WindowManager.getWindow("class Review Faces") != null);
    Window sheet = WindowManager.getWindow("class Review Faces");
    dialogs.awaitText(sheet, "rule", "Left out 1 image");
    screen.shoot("review account", null);
    assertNull(WindowManager.getWindow("Log"));

    EventThread.run(sheet::dispose);
    screen.settle();
    IJ.run(WindowManager.getImage("class"), "Label Faces", "pattern=(\\d)\\.png");
    dialogs.awaitText(review(WindowManager.getImage("class")), "rule", "from the pattern");
  }

  @Test
  public void regionsImportedFromTheMenuAreReviewed() {
    IJ.runMacro(
        "newImage('slide', '8-bit ramp', 90, 90, 1); for (i = 0; i < 4; i++) {"
            + "makeOval(20 * i, 9, 16, 16); Roi.setName('c' + (i % 2) + '/' + i); roiManager('add'); }");
    try {
      screen.settle();
      Dialog dialog = dialogs.open("Import ROIs");
      dialogs.awaitText(dialog, "message", "4 regions of 2 subjects (c0, c1), at 16x16.");
      screen.shoot("Import ROIs", dialog);
      dialogs.accept(dialog);
      screen.await("the sheet", () -> WindowManager.getWindow("slide ROIs Review Faces") != null);
      dialogs.awaitText(
          WindowManager.getWindow("slide ROIs Review Faces"), "rule", "4 regions of 2 subjects");
    } finally {
      IJ.runMacro("roiManager('reset'); close('ROI Manager');");
    }
  }
}

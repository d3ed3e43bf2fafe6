package fiji.plugin.facerec.docs;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import com.formdev.flatlaf.FlatLightLaf;
import fiji.plugin.facerec.Dialogs;
import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.Summary;
import fiji.plugin.facerec.imagej.EventThread;
import ij.ImagePlus;
import ij.WindowManager;
import ij.measure.ResultsTable;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.swing.plaf.metal.MetalLookAndFeel;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** docs/tutorial.md, clicked from start to end. */
public class TutorialWindowIT {
  /** With ImageJ's toolbar and any dialog. */
  private static final int MOST_WINDOWS = 5;

  @Rule public final Screen screen = new Screen();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Dialogs dialogs = new Dialogs(screen);
  private final Summary window = new Summary(screen);

  @After
  public void restoreLookAndFeel() {
    Screen.useLookAndFeel(new MetalLookAndFeel());
  }

  @Test
  public void everyAnswerIsInViewWithNeverMoreThanFiveWindows() throws IOException {
    Screen.useLookAndFeel(new FlatLightLaf());
    openSample("faces");
    writeFolders(WindowManager.getCurrentImage());
    accept(dialogs.open("2DPCA"));
    answer("89 of 100 right, 89% \\(81–94%\\)", "2DPCA");
    lookInside();
    compareMethods();
    saveAndRecognize();
    importOwnFaces();
  }

  private void lookInside() {
    for (String tab : Arrays.asList("Faces", "Mistakes", "Map", "Curves")) {
      window.click(tab);
      screen.shoot("tutorial " + tab, window.frame());
    }
    screen.click(window.part("Run again with…"));
    Dialog again = screen.dialog("2DPCA");
    dialogs.type(again, "components", "2");
    accept(again);
    answer("95 of 100 right.*", "again");
    window.choose(1, true);
    answer("Run 2, 2DPCA, is best: 95%.*", "both");
    screen.chooseMenu("Explore Subspace");
    answer("Explore faces", "explorer");
  }

  private void compareMethods() {
    Dialog dialog = dialogs.open("Compare Methods");
    for (String name : Arrays.asList("None", "Pixels", "Eigenfaces", "2DPCA", "2D-LDA")) {
      dialogs.click(dialog, name);
    }
    dialogs.set(dialog, "split", "random");
    accept(dialog);
    answer("2D-LDA is best.*", "compare");
    screen.shoot("tutorial compare window", window.frame());
  }

  private void saveAndRecognize() {
    String model = new File(folder.getRoot(), "tutorial.model").getPath();
    Dialog dialog = dialogs.open("2D-LDA");
    dialogs.set(dialog, "model", model);
    accept(dialog);
    answer("98 of 100 right.*", "model");
    assertTrue(window.text("Note"), window.text("Note").contains("of strangers"));
    recognize(model);
    answer("200 of 200 named rightly.*", "members");
    EventThread.run(WindowManager.getImage("faces")::close);
    openSample("harsh-light");
    dialog = dialogs.open("Label Faces");
    dialogs.set(dialog, "per_class", "12");
    accept(dialog);
    screen.awaitCommands();
    assertEquals("15/12", WindowManager.getImage("harsh-light").getStack().getSliceLabel(180));
    screen.shoot("tutorial labels", null);
    assertNull(WindowManager.getWindow("Log"));
    recognize(model);
    answer("\\d known, 1\\d\\d unknown, \\d+ not a face", "strangers");
    ImagePlus relabelled = WindowManager.getImage("harsh-light");
    relabelled.changes = false;
    EventThread.run(relabelled::close);
  }

  private void recognize(String model) {
    Dialog dialog = dialogs.open("Recognize Faces");
    dialogs.set(dialog, "model", model);
    accept(dialog);
  }

  private void importOwnFaces() {
    EventThread.run(() -> ResultsTable.getResultsWindow().close(false));
    Dialog dialog = dialogs.open("Import Faces");
    dialogs.set(dialog, "source", new File(folder.getRoot(), "faces").getPath());
    accept(dialog);

    Supplier<Optional<Window>> review =
        () ->
            countWindows().stream()
                .filter(
                    open ->
                        open instanceof Frame && ((Frame) open).getTitle().endsWith("Review Faces"))
                .findFirst();
    screen.await("the contact sheet", () -> review.get().isPresent());
    screen.shoot("tutorial import", null);
    dialogs.awaitText(review.get().get(), "rule", "4 subjects");
    assertNull(WindowManager.getWindow("Log"));
    EventThread.run(review.get().get()::dispose);
    dialog = dialogs.open("Gabor-LDA");
    dialogs.set(dialog, "split", "folds");
    accept(dialog);
    answer("\\d+ of 40 right.*", "own");
  }

  private void openSample(String name) {
    Dialog dialog = dialogs.open("Open Sample Faces");
    dialogs.set(dialog, "sample", name);
    accept(dialog);
    screen.await(name, () -> WindowManager.getImage(name) != null);
    screen.settle();
  }

  private void writeFolders(ImagePlus faces) throws IOException {
    for (int slice = 0; slice < 40; slice++) {
      Path subject =
          Files.createDirectories(folder.getRoot().toPath().resolve("faces/p" + slice / 10));
      ImageIO.write(
          faces.getStack().getProcessor(slice + 1).getBufferedImage(),
          "png",
          subject.resolve(slice + ".png").toFile());
    }
  }

  private void accept(Dialog dialog) {
    countWindows();
    dialogs.accept(dialog);
  }

  /** Waits for the headline, which must be whole, in a window that no other one overlaps. */
  private void answer(String pattern, String step) {
    window.awaitHeadline(pattern);
    screen.shoot("tutorial " + step, null);
    Component headline = window.part("Headline");
    assertTrue(step, headline.getPreferredSize().width <= headline.getWidth());
    Rectangle bounds = window.frame().getBounds();
    assertTrue(step, new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()).contains(bounds));
    for (Window other : countWindows()) {
      assertFalse(
          step + ": " + other,
          !other.equals(window.frame()) && other.getBounds().intersects(bounds));
    }
  }

  private static List<Window> countWindows() {
    List<Window> open =
        Arrays.stream(Window.getWindows())
            .filter(any -> any.isShowing() && (any instanceof Frame || any instanceof Dialog))
            .collect(Collectors.toList());
    assertTrue(open.toString(), open.size() <= MOST_WINDOWS);
    return open;
  }
}

package fiji.plugin.facerec.commands;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Dialogs;
import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.Summary;
import ij.IJ;
import ij.ImagePlus;
import ij.WindowManager;
import ij.plugin.filter.Analyzer;
import ij.plugin.frame.Recorder;
import java.awt.Dialog;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JButton;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The dialogs and windows of the commands that save and use a model, on a real display. */
public class RecognitionWindowIT {
  @Rule public final Screen screen = new Screen();
  private final Dialogs dialogs = new Dialogs(screen);
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /**
   * Names the model to save, which the others are offered. Sets further text fields by key and
   * value, and clicks OK.
   */
  private void use(String command, Path model, String... fields) {
    Dialog dialog = dialogs.open(command);
    if (command.equals("Fisherfaces")) {
      dialogs.set(dialog, "model", model.toString());
    }
    assertEquals(model.toString(), Dialogs.text(dialog, "model"));
    for (int i = 0; i < fields.length; i += 2) {
      dialogs.type(dialog, fields[i], fields[i + 1]);
    }
    screen.shoot(command + " with a model", dialog);
    screen.click(Screen.find(dialog, "OK"));
  }

  /** A command has ended once its line is recorded. */
  private void awaitEnd(Recorder recorder, String command) {
    screen.await(command, () -> recorder.getText().contains("run(\"" + command));
    screen.settle();
  }

  @Test
  public void aModelIsReplacedOnlyAfterAYesAndThenUsedFromTheDialogs() throws IOException {
    ImagePlus faces = IJ.openImage(new File("sample-stacks/faces.tif").getAbsolutePath());
    faces.show();
    Path model = folder.newFile("class.model").toPath();
    Recorder recorder = new Recorder();
    use("Fisherfaces", model);
    Dialog question = screen.dialog("Replace File");
    assertEquals(0, Files.size(model));
    screen.click(
        Screen.descendants(question)
            .filter(c -> c instanceof JButton && ((JButton) c).getText().contains("Yes"))
            .findFirst()
            .get());
    awaitEnd(recorder, "Fisherfaces");
    IJ.runMacro("selectImage('faces.tif'); close('\\\\Others');");

    use("Enroll Faces", model, "remove", "s1");
    awaitEnd(recorder, "Enroll Faces");
    new Summary(screen).awaitHeadline("The model now knows 19 subjects");
    screen.shoot("result enrolled", null);
    assertNull(WindowManager.getWindow("Log"));
    use("Recognize Faces", model, "top", "4");
    awaitEnd(recorder, "Recognize Faces");
    assertSame(faces, WindowManager.getCurrentImage());
    use("Show Model", model);
    awaitEnd(recorder, "Show Model");
    screen.shoot("recognition", null);
    String recorded = recorder.getText();
    recorder.close();
    assertTrue(recorded, recorded.contains("replace=true"));
    int rows = Analyzer.getResultsTable().size();
    assertEquals("done", IJ.runMacro("selectImage('faces.tif');" + recorded + "return 'done';"));
    assertEquals(2 * rows, Analyzer.getResultsTable().size());
    IJ.runMacro("selectImage('faces.tif');" + recorded.replace("show=summary", "show=windows"));
    assertTrue(IJ.getLog(), IJ.getLog().matches("(?s).*20 subjects.*19 subjects.*"));
  }
}

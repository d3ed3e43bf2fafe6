package fiji.plugin.facerec.docs;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Macros;
import fiji.plugin.facerec.imagej.manual.Pages;
import ij.ImagePlus;
import ij.process.ImageProcessor;
import java.util.Locale;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** Works out the figures of the answer key that the labs' own tables do not give. */
public class LabAnswersIT {
  @Rule public final Macros macros = new Macros();

  private ImagePlus faces;

  @Before
  public void openTheSample() {
    faces = macros.openSample("faces");
  }

  @Test
  public void eigenfaces() {
    String refusal = macros.failure("Eigenfaces", "components=100");
    assertTrue(refusal, refusal.contains("99"));

    run("Eigenfaces", "components=40");
    assertSays("an RMSE of %.1f against %.1f", rmse("Eigenfaces", 1), rmse("Eigenfaces", 6));

    double accuracy = run("Eigenfaces", "energy=0.9");
    assertSays(
        "%.0f eigenfaces, which name %.0f%%. Five already name %.0f%%",
        macros.last("Components"), accuracy, run("Eigenfaces", "components=5"));
  }

  @Test
  public void compression() {
    run("Eigenfaces", "components=36");
    run("Bi-2DPCA", "components=6 components2=6");
    assertSays(
        "slice 1 with an RMSE of %.1f, and slice 6 with %.1f. Bi-2DPCA has %.1f and %.1f",
        rmse("Eigenfaces", 1), rmse("Eigenfaces", 6), rmse("Bi-2DPCA", 1), rmse("Bi-2DPCA", 6));

    assertSays("The accuracy falls to %.0f%%", run("2DPCA", "components=92"));
    assertSays("The run gives about %.5f,", macros.last("RMSE"));
  }

  @Test
  public void changingLight() {
    assertSays("falls from %.0f%% to %.0f%%", run("Eigenfaces", ""), run("Eigenfaces", "skip=3"));
    String refusal = macros.failure("Fisherfaces", "train=1");
    assertTrue(refusal, refusal.contains("two or more") && refusal.contains("Eigenfaces"));
  }

  @Test
  public void partsAndRobustness() {
    String cosine = "components=25 distance=cosine";
    double clean = run("Eigenfaces", cosine);
    macros.command("Disturb Faces", "occlude=0.1");
    assertSays(
        "names %.0f%% of the clean faces and %.0f%% of the covered",
        clean, run("Eigenfaces", cosine));

    run("NMF", "");
    assertSays("the intervals are %.0f to %.0f%%", macros.last("Low"), macros.last("High"));
    run("Eigenfaces", "components=25");
    assertSays("and %.0f to %.0f%%.", macros.last("Low"), macros.last("High"));
    String random = "components=25 split=random repeats=5 images=false";
    assertSays("names %.1f%%, and NMF %.1f%%", run("Eigenfaces", random), run("NMF", random));
  }

  @Test
  public void aFewBadlyCoveredFaces() {
    macros.command("Disturb Faces", "share=0.2 occlude=0.3");
    double accuracy = run("2DPCA", "components=30");
    double rmse = macros.last("RMSE");
    assertSays(
        "2DPCA names %.0f%%, and L1-2DPCA %.0f%%", accuracy, run("L1-2DPCA", "components=30"));
    assertSays("its RMSE is %.1f, against %.1f", rmse, macros.last("RMSE"));
  }

  /** Returns the accuracy. */
  private double run(String method, String options) {
    macros.command(method, "curve=false " + options);
    return macros.last("Accuracy");
  }

  private double rmse(String method, int slice) {
    ImageProcessor face = faces.getStack().getProcessor(slice);
    ImageProcessor rebuilt =
        macros.image("faces " + method + " reconstruction").getStack().getProcessor(slice);
    assertEquals(face.getPixelCount(), rebuilt.getPixelCount());
    double squares = 0;
    for (int i = 0; i < face.getPixelCount(); i++) {
      squares += Math.pow(face.getf(i) - rebuilt.getf(i), 2);
    }
    return Math.sqrt(squares / face.getPixelCount());
  }

  private static void assertSays(String format, Object... figures) {
    String words = String.format(Locale.ROOT, format, figures);
    assertTrue(
        "The answers should say: " + words, Pages.text("docs/lab-answers.md").contains(words));
  }
}

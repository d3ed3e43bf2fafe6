package fiji.plugin.facerec.commands;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.jobs.LabelFaces;
import fiji.plugin.facerec.work.InputException;
import ij.IJ;
import org.junit.Test;

/** What Label Faces tells its dialog. */
public class LabelDialogTest {
  private static String preview(String options) {
    LabelFaces job = new LabelFaces();
    job.options().read(options);
    job.options().supplyInput(IJ.openImage("sample-stacks/faces.tif"));
    return job.preview();
  }

  @Test
  public void thePreviewFollowsTheOneWayThatIsGiven() {
    assertEquals("Fill in one of the three ways to label the 200 slices.", preview(""));
    assertTrue(preview("per_class=20").startsWith("10 subjects with 20 images each"));
    assertEquals("Reads the subjects of 200 slices from their labels.", preview("pattern=(s.*)/"));
    assertEquals("Reads the subjects of 200 slices from class.csv.", preview("csv=class.csv"));
  }

  @Test
  public void twoWaysOrBlocksThatDoNotFitAreRefusedBeforeTheRun() {
    assertThrows(InputException.class, () -> preview("per_class=20 csv=class.csv"));
    assertThrows(InputException.class, () -> preview("per_class=7"));
  }
}

package fiji.plugin.facerec.imagej.bridge;

import static org.junit.Assert.assertEquals;

import fiji.plugin.facerec.commands.MethodMenu;
import java.util.Arrays;
import org.junit.Test;

public class DialogWordsTest {
  private static final Options METHOD = new MethodMenu().job("fisherfaces").options();

  private static String labelled(String message) {
    return DialogWords.labelled(message, METHOD);
  }

  @Test
  public void keysBecomeLabels() {
    assertEquals(
        "Lower “Training images”, or use “Split: none” to train on all.",
        labelled("Lower train, or use split=none to train on all."));
    assertEquals(
        "“Test stack” is the training stack itself.",
        labelled("test is the training stack itself."));
    assertEquals(
        "Use a larger “Ridge”, such as “Ridge: 0.1”.",
        labelled("Use a larger ridge, such as ridge=0.1."));
    assertEquals(
        "Give “Slices a subject”, “Folds” or “Seed”.", labelled("Give per_class, folds or seed."));
    assertEquals("“Components: $1 x” is bad.", labelled("components=[$1 x] is bad."));
  }

  @Test
  public void proseAndUsersTextStay() {
    for (String message :
        Arrays.asList(
            "No image is left to test, so train the model again.",
            "'my per_class set' has no subjects.",
            "Cannot read /data/per_class/split=1.png or per_class.csv.",
            "width=3 is another command's.")) {
      assertEquals(message, labelled(message));
    }
  }

  @Test
  public void onlyAZeroThatStandsForSomethingReadsAsWords() {
    assertEquals("from the labels", DialogWords.forDefault(METHOD.get("per_class")));
    assertEquals("half", DialogWords.forDefault(METHOD.get("train")));
    assertEquals("off", DialogWords.forDefault(METHOD.get("dct")));
    assertEquals("", DialogWords.forDefault(METHOD.get("ridge")));
  }
}

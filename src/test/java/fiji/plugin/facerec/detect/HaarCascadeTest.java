package fiji.plugin.facerec.detect;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.linalg.Planes;
import java.util.Arrays;
import java.util.StringJoiner;
import org.junit.Test;

/**
 * The expected corners are those of OpenCV 4.13's {@code detectMultiScale} on the same pixels, at
 * the window's own size and with {@code minNeighbors=0}. It steps by two pixels there.
 */
public class HaarCascadeTest {
  private static final Planes FACES = Scenes.sample().images();

  @Test
  public void treesAcceptTheWindowsThatOpenCvDoes() {
    assertEquals(
        "2,4 24,4 26,4 46,4 48,4 70,4 92,4 94,4 96,4 116,4 118,4 2,6 4,6 48,6 94,6 116,6 118,6",
        accepted("frontalface_alt2", 4));
  }

  @Test
  public void stumpsDoToo() {
    assertEquals(
        "2,4 24,4 26,4 46,4 48,4 50,4 70,4 94,4 96,4 116,4 118,4 0,6 2,6 4,6 48,6 94,6 116,6 118,6",
        accepted("frontalface_alt", 4));
  }

  @Test
  public void andSoDoDiagonalFeatures() {
    assertEquals(
        "142,38 208,38 210,38 234,38 392,38 394,38 420,38 422,38 484,38 510,38 234,40 236,40 324,40 "
            + "510,40 50,42 52,42 42,68",
        accepted("lefteye_2splits", 1));
    assertEquals(
        "116,38 118,38 208,38 210,38 392,38 394,38 420,38 482,38 26,40 116,40 26,42",
        accepted("righteye_2splits", 1));
  }

  /** A batch copies long runs of windows in one way, and single windows in another. */
  @Test
  public void aWindowsMarginDoesNotDependOnTheOthersOrOnTheLayout() {
    HaarCascade cascade = CascadeFile.read("frontalface_alt2").firstStages(6, 0.5);
    IntegralImage plain = new IntegralImage(greys(2), 56, 276, 1, 10);
    IntegralImage evenFirst = new IntegralImage(greys(2), 56, 276, 2, 10);
    int[] origins = new int[19 * 129];
    Arrays.setAll(origins, i -> evenFirst.index(i % 129 * 2, i / 129 * 2));
    double[] margins = cascade.margins(evenFirst, origins);
    for (int i = 0; i < origins.length; i++) {
      assertEquals(margin(cascade, plain, i % 129 * 2, i / 129 * 2), margins[i], 0);
      assertTrue(margins[i] == HaarCascade.DROPPED || margins[i] >= 0.5);
    }
    assertTrue(Arrays.stream(margins).filter(margin -> margin > 0).count() > 20);
  }

  private static String accepted(String name, int factor) {
    int height = 112 / factor;
    int width = 6 * 92 / factor;
    HaarCascade cascade = CascadeFile.read(name);
    IntegralImage image = new IntegralImage(greys(factor), height, width, 1, 10);
    StringJoiner corners = new StringJoiner(" ");
    for (int y = 0; y + cascade.side() <= height; y += 2) {
      for (int x = 0; x + cascade.side() <= width; x += 2) {
        if (margin(cascade, image, x, y) != HaarCascade.DROPPED) {
          corners.add(x + "," + y);
        } else if (margin(cascade.firstStages(1, 0), image, x, y) == HaarCascade.DROPPED
            && image.contrast(image.index(x, y), cascade.side()) > 0) {
          // OpenCV skips the window after one that fails the first stage.
          x += 2;
        }
      }
    }
    return corners.toString();
  }

  private static double margin(HaarCascade cascade, IntegralImage image, int x, int y) {
    return cascade.margins(image, new int[] {image.index(x, y)})[0];
  }

  /** The first images of six subjects side by side, made {@code factor} times smaller. */
  private static int[] greys(int factor) {
    int height = 112 / factor;
    int width = 6 * 92 / factor;
    int[] greys = new int[height * width];
    for (int y = 0; y < height * factor; y++) {
      for (int x = 0; x < width * factor; x++) {
        greys[y / factor * width + x / factor] += (int) FACES.get(x / 92 * 10).get(y, x % 92);
      }
    }
    for (int i = 0; i < greys.length; i++) {
      greys[i] /= factor * factor;
    }
    return greys;
  }
}

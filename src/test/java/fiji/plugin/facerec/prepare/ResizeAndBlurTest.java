package fiji.plugin.facerec.prepare;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertThrows;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.doubles;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.linalg.Plane;
import java.util.Arrays;
import java.util.Random;
import org.junit.Test;
import org.quicktheories.QuickTheory;
import org.quicktheories.core.Gen;

public class ResizeAndBlurTest {
  private static final Gen<Integer> SIDES = integers().between(1, 24);
  private static final Gen<Plane> IMAGES = SIDES.zip(SIDES, ResizeAndBlurTest::noise);
  private static final Gen<Double> SIGMAS = doubles().between(0, 9);

  private final QuickTheory theory = qt().withFixedSeed(1).withExamples(200);

  @Test
  public void shrinkingAveragesTheAreaCovered() {
    theory
        .forAll(IMAGES, SIDES, SIDES)
        .checkAssert(
            (image, rows, columns) -> {
              int height = Math.min(rows, image.height());
              int width = Math.min(columns, image.width());
              assertArrayEquals(
                  areaMeans(image, height, width),
                  Resize.to(image, height, width).toArray(),
                  1e-3f);
            });
  }

  @Test
  public void enlargingInterpolatesBetweenPixelCentres() {
    Plane corners = Plane.of(new float[] {0, 4, 8, 12}, 2, 2);
    float[] expected = {0, 1, 3, 4, 2, 3, 5, 6, 6, 7, 9, 10, 8, 9, 11, 12};
    assertArrayEquals(expected, Resize.to(corners, 4, 4).toArray(), 0);
  }

  @Test
  public void resizingKeepsAnEvenGreyExactly() {
    theory
        .forAll(SIDES, SIDES, SIDES, SIDES)
        .checkAssert(
            (rows, columns, height, width) ->
                assertArrayEquals(
                    even(height, width).toArray(),
                    Resize.to(even(rows, columns), height, width).toArray(),
                    0));
  }

  @Test
  public void resizingTreatsBothAxesAndBothDirectionsAlike() {
    theory
        .forAll(IMAGES, SIDES, SIDES)
        .checkAssert(
            (image, height, width) ->
                assertArrayEquals(
                    Resize.to(image, height, width).mirrored().transposed().toArray(),
                    Resize.to(image.mirrored().transposed(), width, height).toArray(),
                    1e-3f));
  }

  @Test
  public void nothingToDoGivesTheSamePlane() {
    Plane image = noise(3, 5);
    assertSame(image, Resize.to(image, 3, 5));
    assertSame(image, Blur.gaussian(image, 0));
  }

  @Test
  public void impossibleSettingsAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> Resize.to(noise(3, 5), 0, 5));
    assertThrows(IllegalArgumentException.class, () -> Blur.gaussian(noise(3, 5), -1));
    assertThrows(IllegalArgumentException.class, () -> Blur.gaussian(noise(3, 5), Double.NaN));
  }

  @Test
  public void blurringKeepsTheMeanEvenIfTheBellIsWiderThanTheImage() {
    theory
        .forAll(IMAGES, SIGMAS)
        .checkAssert(
            (image, sigma) ->
                assertArrayEquals(
                    areaMeans(image, 1, 1), areaMeans(Blur.gaussian(image, sigma), 1, 1), 1e-3f));
  }

  @Test
  public void aPointBlursToAGaussian() {
    float[] point = new float[21 * 31];
    point[10 * 31 + 15] = 1;
    Plane blurred = Blur.gaussian(Plane.of(point, 21, 31), 2);
    for (int y = -6; y <= 6; y++) {
      for (int x = -6; x <= 6; x++) {
        double bell = Math.exp(-(x * x + y * y) / 8.0) / (8 * Math.PI);
        assertEquals(bell, blurred.get(10 + y, 15 + x), 0.003 * bell);
      }
    }
  }

  /** Cuts every pixel into height x width parts, so that each lies in one new pixel. */
  private static float[] areaMeans(Plane image, int height, int width) {
    double[] sums = new double[height * width];
    for (int y = 0; y < image.height() * height; y++) {
      for (int x = 0; x < image.width() * width; x++) {
        sums[y / image.height() * width + x / image.width()] += image.get(y / height, x / width);
      }
    }
    float[] means = new float[sums.length];
    for (int i = 0; i < means.length; i++) {
      means[i] = (float) (sums[i] / image.height() / image.width());
    }
    return means;
  }

  private static Plane noise(int height, int width) {
    byte[] greys = new byte[height * width];
    new Random(31L * height + width).nextBytes(greys);
    return Plane.of(greys, height, width);
  }

  private static Plane even(int height, int width) {
    float[] greys = new float[height * width];
    Arrays.fill(greys, 77.7f);
    return Plane.of(greys, height, width);
  }
}

package fiji.plugin.facerec.linalg;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.work.Monitor;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.Test;

/** Passes over the images, against the covariance matrix in double precision. */
public class CovarianceEigenTest {
  private static final Work WORK = Work.onAllCores();
  private static final int IMAGES = 600;
  private static final int PIXELS = 520;

  /** Mixtures of {@code rank} patterns whose strengths fall as the given power. */
  private static Planes images(int rank, double power, double scale) {
    Random random = new Random(rank);
    float[][] weights = LoopFingerprints.random(IMAGES, rank, random);
    float[][] patterns = LoopFingerprints.random(rank, PIXELS, random);
    for (int k = 0; k < rank; k++) {
      VectorOps.scale(patterns[k], (float) (scale * Math.pow(k + 1, -power)), PIXELS);
    }
    return Planes.of(Products.times(weights, patterns, WORK), 1, PIXELS);
  }

  private static Eigen byPasses(Planes images, Work work) {
    return Eigen.ofCovariance(images, Means.of(images, work), work);
  }

  private static void assertExact(Planes images, int... counts) {
    double[][] sum = Sums.ofRowProducts(images, Means.of(images, WORK), Precision.DOUBLE, WORK);
    Matrix covariance = Matrix.owning(Matrices.symmetric(sum, 1.0 / IMAGES), PIXELS, WORK);
    Eigen exact = Eigen.ofLarge(covariance);
    Eigen found = byPasses(images, WORK);
    assertEquals(exact.trace(), found.trace(), 1e-9 * exact.trace());
    for (int count : counts) {
      double[] values = exact.spectrum(count).values();
      double[][] vectors = found.vectors(count);
      for (int k = 0; k < count; k++) {
        assertEquals(values[k], found.spectrum(count).values()[k], 1e-5 * values[k]);
        double[] residual = covariance.combineRows(vectors[k]);
        VectorOps.addScaled(residual, -values[k], vectors[k], 0, PIXELS);
        // The solver's tolerance, and the rounding of floats.
        assertEquals(
            0,
            Math.sqrt(VectorOps.dot(residual, residual, PIXELS)),
            1e-5 * values[k] + 1e-6 * values[0]);
      }
    }
  }

  @Test
  public void steepAndFlatSpectraAreFoundAsMoreIsAskedFor() {
    assertExact(images(500, 1, 1), 1, 20, 60);
    assertExact(images(500, 0, 1), 30);
    assertExact(images(500, 0.7, 1), 150);
  }

  /** These need more passes than the basis has room for. */
  @Test
  public void nearlyEqualEigenvaluesAreFoundThroughRestarts() {
    qt().withExamples(6)
        .forAll(integers().between(400, 500), integers().between(1, 40))
        .checkAssert((rank, count) -> assertExact(images(rank, 0, 1), count, count + 20));
  }

  @Test
  public void anyScaleWillDo() {
    assertExact(images(200, 1, 1e30), 10);
    assertExact(images(200, 1, 1e-30), 10);
  }

  @Test
  public void imagesThatSpanFewDirectionsHaveThatRank() {
    Planes onePixel =
        images(1, 1, 1)
            .map(
                1,
                PIXELS,
                image -> Plane.of(Arrays.copyOf(new float[] {image.get(0, 0)}, PIXELS), 1, PIXELS));
    assertEquals(1, byPasses(onePixel, WORK).rank(50, Precision.SINGLE.rounding()));
    assertEquals(5, byPasses(images(5, 1, 1), WORK).rank(50, Precision.SINGLE.rounding()));
    assertExact(images(5, 1, 1), 5);
  }

  @Test
  public void theBitsDoNotDependOnTheThreads() {
    Planes images = images(300, 1, 1);
    assertTrue(
        Arrays.deepEquals(
            byPasses(images, Work.onOneThread()).vectors(10),
            byPasses(images, new Work(5, Monitor.NONE)).vectors(10)));
  }

  @Test
  public void escStopsItWithinAPass() {
    Planes images = images(300, 1, 1);
    AtomicInteger read = new AtomicInteger();
    Planes counted =
        new Planes(
            IMAGES,
            1,
            PIXELS,
            i -> {
              read.incrementAndGet();
              return images.get(i);
            });
    Monitor esc =
        new Monitor() {
          @Override
          public boolean cancelled() {
            return read.get() > 5 * IMAGES;
          }
        };
    assertThrows(
        CancellationException.class, () -> byPasses(counted, new Work(1, esc)).vectors(10));
    assertTrue(read.get() < 5.5 * IMAGES);
  }
}

package fiji.plugin.facerec.prepare;

import static org.junit.Assert.assertArrayEquals;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.RandomFaces;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import org.junit.Test;

public class LightingTest {
  private static Plane face(int seed) {
    return RandomFaces.of(seed, 24, 20, 1).images().get(0);
  }

  private static Plane changed(Plane image, DoubleUnaryOperator change) {
    return Plane.of(
        Matrices.toFloats(Arrays.stream(Matrices.toDoubles(image.toArray())).map(change).toArray()),
        image.height(),
        image.width());
  }

  @Test
  public void eachCorrectionIgnoresTheChangeOfLightThatItIsFor() {
    qt().withExamples(30)
        .forAll(integers().between(1, 1000))
        .checkAssert(
            seed -> {
              Plane face = face(seed);
              BiConsumer<Lighting, DoubleUnaryOperator> ignores =
                  (lighting, change) ->
                      assertArrayEquals(
                          lighting.apply(face).toArray(),
                          lighting.apply(changed(face, change)).toArray(),
                          1e-2f);
              ignores.accept(Lighting.CENTER, v -> v + seed);
              ignores.accept(Lighting.STANDARDIZE, v -> 1e-20 * (seed * v + 500));
              ignores.accept(Lighting.EQUALIZE, v -> Math.pow(v - 120, 3) / seed);
              ignores.accept(Lighting.TAN_TRIGGS, v -> v * seed);
            });
  }

  @Test
  public void equalisingGivesMidRanks() {
    Plane image = Plane.of(new float[] {7, -0f, 0, -2.5f}, 2, 2);
    assertArrayEquals(
        new float[] {255 * 3.5f / 4, 127.5f, 127.5f, 255 * 0.5f / 4},
        Lighting.EQUALIZE.apply(image).toArray(),
        0);
  }

  @Test
  public void tanTriggsFollowsThePaper() {
    Plane gamma = changed(face(1), v -> Math.pow(v, 0.2));
    double[] values =
        Matrices.toDoubles(Blur.gaussian(gamma, 1).minus(Blur.gaussian(gamma, 2)).toArray());
    for (double cap : new double[] {Double.MAX_VALUE, 10}) {
      double mean =
          Arrays.stream(values)
              .map(v -> Math.pow(Math.min(cap, Math.abs(v)), 0.1))
              .average()
              .getAsDouble();
      values = Arrays.stream(values).map(v -> v / Math.pow(mean, 10)).toArray();
    }
    float[] expected =
        Matrices.toFloats(Arrays.stream(values).map(v -> 10 * Math.tanh(v / 10)).toArray());
    assertArrayEquals(expected, Lighting.TAN_TRIGGS.apply(face(1)).toArray(), 5e-3f);
  }

  @Test
  public void theWholeDctCanBeUndoneAndAPartKeepsItsCorner() {
    Encoder whole = Dct.of(1, 24, 20);
    Plane coefficients = whole.encode(face(2));
    assertArrayEquals(face(2).toArray(), whole.decode(coefficients).toArray(), 1e-2f);
    assertArrayEquals(
        coefficients.block(0, 0, 8, 6).toArray(),
        Dct.of(0.3, 24, 20).encode(face(2)).toArray(),
        1e-2f);
  }
}

package fiji.plugin.facerec.samples;

import static fiji.plugin.facerec.samples.Curves.bell;
import static fiji.plugin.facerec.samples.Curves.cos;
import static fiji.plugin.facerec.samples.Curves.mix;
import static fiji.plugin.facerec.samples.Curves.ramp;
import static fiji.plugin.facerec.samples.Curves.sin;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;

/** The simple surfaces around a face. {@code side} is -1 for the left and 1 for the right. */
final class Parts {
  private static final double FRAME_TONE = 0.03;
  private static final double LENS_Z = 9.8;

  private Parts() {}

  static Surface ear(Person person, int side) {
    return new Surface() {
      @Override
      public Vector point(double u, double v) {
        double out = v * cos(360 * u);
        double up = v * sin(360 * u);
        return new Vector(
            side * (person.halfWidth - 0.1 + person.ears * (out + 0.3 * up)),
            -1.5 + 2.5 * up,
            0.4 - 1.1 * out + 0.6 * bell((v - 0.8) / 0.25, 0));
      }

      @Override
      public double tone(double u, double v, Vector point) {
        return person.skin * mix(0.5, 0.92, ramp(0.4, 0.8, v));
      }
    };
  }

  /** A neck that widens into shoulders under a shirt. */
  static Surface body(Person person) {
    return new Surface() {
      @Override
      public Vector point(double u, double v) {
        double y = mix(-3, -20, v);
        double spread = ramp(-10.5, -20, y);
        return new Vector(
            (0.58 * person.halfWidth + 0.2 * person.jaw + 14 * spread) * sin(240 * (u - 0.5)),
            y,
            (4.4 + 3 * spread) * cos(240 * (u - 0.5)) - 0.8);
      }

      @Override
      public double tone(double u, double v, Vector point) {
        double belowCollar = -12 - 3.2 * bell(point.x / 3.4, 0) - point.y;
        double skin = person.skin * mix(0.55, 0.9, ramp(-9, -15, point.y));
        return mix(skin, person.shirt, ramp(0, 0.2, belowCollar));
      }

      @Override
      public double gloss() {
        return 0;
      }
    };
  }

  static List<Surface> glasses(Person person, int side) {
    double half = person.eyeX - 0.7;
    DoubleUnaryOperator square = t -> t * mix(1.35 - 0.35 * t * t, 1, person.lensRoundness);
    double height = mix(1.45, 2, person.lensRoundness);
    Surface rim =
        frame(
            (u, v) -> {
              double x = person.eyeX + (half + 0.24 * v) * square.applyAsDouble(cos(360 * u));
              double y = (height + 0.24 * v) * square.applyAsDouble(sin(360 * u)) - 0.25;
              return new Vector(side * x, y, LENS_Z - 0.1 * x);
            });
    Surface bridge =
        frame((u, v) -> new Vector(side * 0.75 * u, 0.4 + 0.26 * v - 0.2 * u * u, LENS_Z));
    Surface arm =
        frame(
            (u, v) ->
                new Vector(
                    side * mix(person.eyeX + half, person.halfWidth + 0.3, Math.min(1, 3 * u)),
                    0.3 + 0.3 * v,
                    mix(LENS_Z - 0.6, 0.5, u)));
    return Arrays.asList(rim, bridge, arm);
  }

  private static Surface frame(BiFunction<Double, Double, Vector> shape) {
    return new Surface() {
      @Override
      public Vector point(double u, double v) {
        return shape.apply(u, v);
      }

      @Override
      public double tone(double u, double v, Vector point) {
        return FRAME_TONE;
      }
    };
  }
}

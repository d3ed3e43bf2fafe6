package fiji.plugin.facerec.samples;

/** Smooth functions to model with. StrictMath makes the pictures the same on every JVM. */
final class Curves {
  private Curves() {}

  static double sin(double degrees) {
    return StrictMath.sin(degrees * (Math.PI / 180));
  }

  static double cos(double degrees) {
    return sin(degrees + 90);
  }

  /** Rises smoothly from 0 at {@code from} to 1 at {@code to}, which may be the smaller. */
  static double ramp(double from, double to, double value) {
    double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
    return t * t * (3 - 2 * t);
  }

  /** A bell that is 1 at the origin, about 0.4 at distance 1 and 0 from distance 2. */
  static double bell(double x, double y) {
    double t = 1 - (x * x + y * y) / 4;
    return t > 0 ? t * t * t : 0;
  }

  static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }

  /** Smooth noise between -1 and 1, with features about 1 across. */
  static double noise(double x, double y) {
    int i = (int) Math.floor(x);
    int j = (int) Math.floor(y);
    double across = ramp(0, 1, x - i);
    return mix(
        mix(hash(i, j), hash(i + 1, j), across),
        mix(hash(i, j + 1), hash(i + 1, j + 1), across),
        ramp(0, 1, y - j));
  }

  private static double hash(int i, int j) {
    int bits = i * 0x27d4eb2d + j * 0x165667b1;
    bits = (bits ^ (bits >>> 15)) * 0x2c1b3c6d;
    bits = (bits ^ (bits >>> 12)) * 0x297a2d39;
    return bits / (double) Integer.MAX_VALUE;
  }
}

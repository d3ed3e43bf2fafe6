package fiji.plugin.facerec.samples;

import java.util.Random;

/** Seeded draws. The sequence of {@link Random} is fixed by the Java specification. */
final class Dice {
  private final Random random;

  Dice(long seed) {
    // Neighbouring seeds would otherwise begin alike.
    random = new Random(seed * 0x9e3779b97f4a7c15L);
  }

  double between(double low, double high) {
    return Curves.mix(low, high, random.nextDouble());
  }

  double within(double limit) {
    return between(-limit, limit);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }
}

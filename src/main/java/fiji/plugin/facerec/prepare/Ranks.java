package fiji.plugin.facerec.prepare;

/** Sorts pixels by value in linear time. */
final class Ranks {
  private static final int DIGIT_BITS = 11;
  private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

  private Ranks() {}

  /**
   * The indices of {@code values}, from the smallest to the largest: a radix sort of their bits.
   */
  static int[] order(float[] values) {
    int[] keys = new int[values.length];
    int[] order = new int[values.length];
    int varying = 0;
    for (int i = 0; i < keys.length; i++) {
      int bits = Float.floatToRawIntBits(values[i]);
      keys[i] = bits < 0 ? -bits : bits ^ Integer.MIN_VALUE;
      varying |= keys[i] ^ keys[0];
      order[i] = i;
    }
    for (int shift = Integer.numberOfTrailingZeros(varying);
        shift < Integer.SIZE;
        shift += DIGIT_BITS) {
      int[] starts = new int[DIGIT_MASK + 2];
      for (int key : keys) {
        starts[((key >>> shift) & DIGIT_MASK) + 1]++;
      }
      for (int digit = 0; digit <= DIGIT_MASK; digit++) {
        starts[digit + 1] += starts[digit];
      }
      int[] sorted = new int[order.length];
      for (int i : order) {
        sorted[starts[(keys[i] >>> shift) & DIGIT_MASK]++] = i;
      }
      order = sorted;
    }
    return order;
  }
}

package fiji.plugin.facerec.detect;

import fiji.plugin.facerec.work.Lazy;

/**
 * The sums of an image's greys, and of their squares, above and to the left of each point. They may
 * overflow, since the differences that give a window's sums are right all the same.
 */
final class IntegralImage {
  /** With greys of at most this size, the squares of a window fit an int. */
  static final int BRIGHTEST = 1023;

  /** The corners along a side of a cascade's window, which has 20 pixels. */
  private static final int ACROSS = 21;

  /** How many different {@link #corner}s there are. */
  static final int CORNERS = 2 * ACROSS * ACROSS;

  private final int stride;
  private final int step;
  private final int[] sums;
  private final int[] squares;
  private final Lazy<int[]> diagonalSums = new Lazy<>(this::diagonalSums);
  private final double leastDeviation;

  /**
   * Windows whose greys deviate less than {@code leastDeviation} count as blank.
   *
   * @param step 1, or 2 if windows start only in even columns and have no diagonal rectangles.
   *     Those columns are then stored before the odd ones, so that neighbouring windows have
   *     neighbouring indices.
   */
  IntegralImage(int[] greys, int height, int width, int step, double leastDeviation) {
    this.step = step;
    this.leastDeviation = leastDeviation;
    stride = width / 2 * 2 + 2;
    sums = new int[(height + 1) * stride];
    squares = new int[sums.length];
    for (int y = 0; y < height; y++) {
      int sum = 0;
      int square = 0;
      for (int x = 0; x < width; x++) {
        int grey = greys[y * width + x];
        sum += grey;
        square += grey * grey;
        int i = index(x + 1, y + 1);
        sums[i] = sums[i - stride] + sum;
        squares[i] = squares[i - stride] + square;
      }
    }
  }

  /** Over the quarter turn above each point (Lienhart and Maydt, 2002). */
  private int[] diagonalSums() {
    int[] table = new int[sums.length];
    for (int i = stride + 1; i < table.length; i++) {
      int twoUp = Math.max(1, i - 2 * stride);
      int twoPixels = sums[i] - sums[i - 1] - sums[twoUp] + sums[twoUp - 1];
      table[i] = table[i - stride - 1] + table[i - stride + 1] - table[twoUp] + twoPixels;
    }
    return table;
  }

  /** A number for the corner at (x, y) in a window, of an upright or a diagonal rectangle. */
  static int corner(int x, int y, boolean diagonal) {
    return (diagonal ? CORNERS / 2 : 0) + y * ACROSS + x;
  }

  /** The sums of which a corner takes one. */
  int[] table(int corner) {
    return corner < CORNERS / 2 ? sums : diagonalSums.get();
  }

  /** What to add to a window's {@link #index} for that of one of its corners. */
  int offset(int corner) {
    return index(corner % ACROSS, corner / ACROSS % ACROSS);
  }

  int index(int x, int y) {
    return y * stride + (step == 1 ? x : (x & 1) * (stride >> 1) + (x >> 1));
  }

  /**
   * The area of a window without its outermost pixels times the standard deviation of those greys,
   * or 0 if it is blank.
   */
  int contrast(int origin, int side) {
    int inner = side - 2;
    int first = origin + index(1, 1);
    double area = inner * inner;
    double sum = sum(sums, first, index(inner, 0), index(0, inner));
    double contrast =
        Math.sqrt(area * sum(squares, first, index(inner, 0), index(0, inner)) - sum * sum);
    return contrast > area * leastDeviation ? (int) (contrast + 0.5) : 0;
  }

  private static int sum(int[] table, int first, int across, int down) {
    return table[first]
        - table[first + across]
        - table[first + down]
        + table[first + across + down];
  }
}

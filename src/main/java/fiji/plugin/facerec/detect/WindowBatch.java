package fiji.plugin.facerec.detect;

import java.util.Arrays;

/**
 * Windows that a cascade tests side by side. For one thread.
 *
 * <p>The integral image's values at one corner are copied for all the windows into one array, which
 * the many rectangles with that corner share. A node is then a few loops over whole numbers, each
 * short, with one index and no branch. HotSpot turns only such loops into vector instructions.
 */
final class WindowBatch {
  /** Runs of neighbouring windows are copied whole if they are this long on average. */
  private static final int LONG_RUN = 8;

  private final IntegralImage image;
  private final Windows windows;

  /** Negative for a window that has been dropped. */
  private final int[] verdicts;

  private final int[] votes;
  private final int[] firstNode;
  private final int[] secondNode;
  private final int[][] cornerValues = new int[IntegralImage.CORNERS][];
  private final boolean[] copied = new boolean[IntegralImage.CORNERS];
  private final int[] runStarts;
  private int runs;

  WindowBatch(IntegralImage image, int capacity) {
    this.image = image;
    windows = new Windows(capacity);
    verdicts = new int[capacity];
    votes = new int[capacity];
    firstNode = new int[capacity];
    secondNode = new int[capacity];
    runStarts = new int[capacity + 1];
  }

  void load(Windows all, int from, int count) {
    windows.copy(all, from, count);
    Arrays.fill(verdicts, 0);
    Arrays.fill(copied, false);
    runs = 0;
    for (int i = 0; i < count; i++) {
      runStarts[runs] = i;
      runs += i == 0 || windows.origins[i] != windows.origins[i - 1] + 1 ? 1 : 0;
    }
    runStarts[runs] = count;
  }

  /** Drops the windows that fail a stage, or whose margin falls below {@code leastMargin}. */
  void apply(HaarCascade.Stage stage, int leastMargin) {
    int count = windows.count;
    Arrays.fill(votes, 0, count, -stage.threshold);
    for (HaarCascade.Tree tree : stage.trees) {
      compare(tree.nodes.get(0), firstNode);
      if (tree.nodes.size() == 1) {
        vote(tree.votes, firstNode, votes, count);
      } else {
        compare(tree.nodes.get(1), secondNode);
        vote(tree.votes, firstNode, secondNode, votes, count);
      }
    }
    int[] surpluses = windows.surpluses;
    for (int i = 0; i < count; i++) {
      surpluses[i] += votes[i] - leastMargin;
      verdicts[i] |= votes[i] | surpluses[i];
    }
  }

  double shareAlive() {
    int dropped = 0;
    for (int i = 0; i < windows.count; i++) {
      dropped += verdicts[i] >>> 31;
    }
    return 1 - (double) dropped / windows.count;
  }

  void addSurvivorsTo(Windows all) {
    for (int i = 0; i < windows.count; i++) {
      all.addIf(
          verdicts[i] >= 0,
          windows.numbers[i],
          windows.origins[i],
          windows.contrasts[i],
          windows.surpluses[i]);
    }
  }

  /** Writes a negative number for each window whose sum is less than the node's threshold. */
  private void compare(HaarCascade.Node node, int[] into) {
    int count = windows.count;
    int[] corners = node.corners;
    for (int k = 0; k < corners.length; k += 4) {
      int[] a = at(corners[k]);
      int[] b = at(corners[k + 1]);
      int[] c = at(corners[k + 2]);
      int[] d = at(corners[k + 3]);
      if (k == 0) {
        startSums(node, a, b, c, d, into);
      } else {
        addRectangle(node.weights[k / 4], a, b, c, d, into, count);
      }
    }
  }

  /** Minus the threshold, and minus the first rectangle, whose corners are a, b, c and d. */
  private void startSums(HaarCascade.Node node, int[] a, int[] b, int[] c, int[] d, int[] sums) {
    int[] contrasts = windows.contrasts;
    int factor = -node.scaledThreshold;
    int shift = node.shift;
    for (int i = 0, count = windows.count; i < count; i++) {
      sums[i] = ((contrasts[i] * factor) >> shift) - (a[i] - b[i] - c[i] + d[i]);
    }
  }

  private static void addRectangle(
      int weight, int[] a, int[] b, int[] c, int[] d, int[] sums, int count) {
    for (int i = 0; i < count; i++) {
      sums[i] += weight * (a[i] - b[i] - c[i] + d[i]);
    }
  }

  /** A shift by 31 makes a mask of the sign, which stands in for a branch. */
  private static void vote(int[] leaves, int[] node, int[] votes, int count) {
    int base = leaves[0];
    int ifLess = leaves[1] - base;
    for (int i = 0; i < count; i++) {
      votes[i] += base + ((node[i] >> 31) & ifLess);
    }
  }

  private static void vote(int[] leaves, int[] first, int[] second, int[] votes, int count) {
    int base = leaves[0];
    int ifSecond = leaves[1] - base;
    int ifFirst = leaves[2] - base;
    int ifBoth = leaves[3] - base - ifFirst - ifSecond;
    for (int i = 0; i < count; i++) {
      int mask = second[i] >> 31;
      votes[i] += base + (mask & ifSecond) + ((first[i] >> 31) & (ifFirst + (mask & ifBoth)));
    }
  }

  private int[] at(int corner) {
    if (!copied[corner]) {
      copy(corner);
    }
    return cornerValues[corner];
  }

  private void copy(int corner) {
    if (cornerValues[corner] == null) {
      cornerValues[corner] = new int[votes.length];
    }
    int[] values = cornerValues[corner];
    int[] table = image.table(corner);
    int offset = image.offset(corner);
    int[] origins = windows.origins;
    int count = windows.count;
    if (count >= LONG_RUN * runs) {
      for (int run = 0; run < runs; run++) {
        int start = runStarts[run];
        System.arraycopy(table, origins[start] + offset, values, start, runStarts[run + 1] - start);
      }
    } else {
      for (int i = 0; i < count; i++) {
        values[i] = table[origins[i] + offset];
      }
    }
    copied[corner] = true;
  }
}

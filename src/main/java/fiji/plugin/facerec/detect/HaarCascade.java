package fiji.plugin.facerec.detect;

import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;

/**
 * A trained cascade of Viola and Jones (2001). Immutable.
 *
 * <p>Each stage adds up the votes of small trees, whose nodes compare the sums of rectangles, and
 * drops the windows with too few. Most windows go in the first stages. A window's <i>margin</i> is
 * the mean, over the stages so far, of its votes less the stage's threshold.
 */
final class HaarCascade {
  /** Votes are whole numbers, of which this many make 1. */
  static final int VOTE = 1 << 20;

  /** The margin of a window that was dropped. */
  static final double DROPPED = -1;

  /** The corner values of so many windows still fit the processor's cache. */
  private static final int BATCH = 256;

  /** Dropped windows stay in their batch until only this share is left, as repacking costs too. */
  private static final double REPACK_AT = 0.5;

  private final int side;
  private final List<Stage> stages;
  private final int leastMargin;

  HaarCascade(int side, List<Stage> stages, double leastMargin) {
    this.side = side;
    this.stages = stages;
    this.leastMargin = (int) (leastMargin * VOTE);
  }

  /**
   * The first stages alone, which also drop a window as soon as its margin is below {@code
   * leastMargin}, as the soft cascade of Bourdev and Brandt (2005) does.
   */
  HaarCascade firstStages(int count, double leastMargin) {
    return new HaarCascade(side, stages.subList(0, count), leastMargin);
  }

  /** The side of the square window, in pixels. */
  int side() {
    return side;
  }

  /**
   * Each window's margin, or {@link #DROPPED}.
   *
   * @param origins the windows' top left corners, from {@link IntegralImage#index}
   */
  double[] margins(IntegralImage image, int[] origins) {
    Windows alive = new Windows(origins.length);
    for (int i = 0; i < origins.length; i++) {
      int contrast = image.contrast(origins[i], side);
      alive.addIf(contrast > 0, i, origins[i], contrast, 0);
    }
    WindowBatch batch = new WindowBatch(image, Math.min(BATCH, alive.count));
    for (int stage = 0; stage < stages.size() && alive.count > 0; ) {
      stage = sift(alive, stage, batch);
    }
    double[] margins = new double[origins.length];
    Arrays.fill(margins, DROPPED);
    for (int i = 0; i < alive.count; i++) {
      margins[alive.numbers[i]] =
          ((double) alive.surpluses[i] / stages.size() + leastMargin) / VOTE;
    }
    return margins;
  }

  /**
   * Keeps the windows that pass a few stages, from {@code first} on. The first batch settles how
   * many, which changes only the speed.
   *
   * @return the next stage
   */
  private int sift(Windows alive, int first, WindowBatch batch) {
    int count = alive.count;
    int size = Work.pieces(count, Work.pieces(count, BATCH));
    int end = stages.size();
    alive.count = 0;
    for (int from = 0; from < count; from += size) {
      batch.load(alive, from, Math.min(size, count - from));
      for (int stage = first; stage < end; stage++) {
        batch.apply(stages.get(stage), leastMargin);
        if (from == 0 && batch.shareAlive() < REPACK_AT) {
          end = stage + 1;
        }
      }
      batch.addSurvivorsTo(alive);
    }
    return end;
  }

  static final class Stage {
    final int threshold;
    final List<Tree> trees;

    Stage(int threshold, List<Tree> trees) {
      this.threshold = threshold;
      this.trees = trees;
    }
  }

  /** One node or two. */
  static final class Tree {
    final List<Node> nodes;

    /** The vote for each outcome of the nodes: one bit a node, the first highest, 1 for "less". */
    final int[] votes;

    Tree(List<Node> nodes, int[] votes) {
      this.nodes = nodes;
      this.votes = votes;
    }
  }

  /** Asks whether a weighted sum of rectangles is less than a threshold times the contrast. */
  static final class Node {
    /** A contrast has at most 19 bits, so its product with a threshold of 12 fits an int. */
    private static final int THRESHOLD_BITS = 12;

    /** Four for each rectangle, from {@link IntegralImage#corner}. */
    final int[] corners;

    /** One for each rectangle. The first is always −1. */
    final int[] weights;

    /** The threshold is {@code scaledThreshold} / 2^{@code shift}. */
    final int scaledThreshold;

    final int shift;

    Node(int[] corners, int[] weights, double threshold) {
      this.corners = corners;
      this.weights = weights;
      shift = Math.min(Integer.SIZE - 1, THRESHOLD_BITS - 1 - Math.getExponent(threshold));
      scaledThreshold = (int) Math.round(Math.scalb(threshold, shift));
    }
  }
}

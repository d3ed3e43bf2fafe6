package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Keys;
import fiji.plugin.facerec.work.Shares;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which of a block's coefficients {@link ModularTwoDPca} keeps, and what it multiplies them by.
 * Immutable.
 */
public final class Weighting {
  public static final Weighting USUAL =
      new Weighting(Kind.FISHER, 0.75, new double[0], new double[0]);

  private final Kind kind;
  private final double keep;
  private final double[] componentWeights;
  private final double[] blockWeights;

  /** The weight that is learnt. */
  public enum Kind {
    /** √(J/v), where v is the within-class variance and J the between-class variance over v. */
    FISHER,
    EQUAL
  }

  /**
   * @param keep the share of each block's coefficients to keep, those of largest J
   * @param componentWeights the user's factor for each of the d axes, or none
   * @param blockWeights the user's factor for each block, row by row, or none
   */
  public Weighting(Kind kind, double keep, double[] componentWeights, double[] blockWeights) {
    if (!(keep > 0 && keep <= 1)) {
      throw new InputException(
          "keep=" + Keys.of(keep) + " is out of range. Give a share above 0, up to 1.");
    }
    this.kind = kind;
    this.keep = keep;
    this.componentWeights = checked("component_weights", componentWeights);
    this.blockWeights = checked("block_weights", blockWeights);
  }

  private static double[] checked(String option, double[] weights) {
    boolean inRange = Arrays.stream(weights).allMatch(w -> w >= 0 && w <= 1e3);
    if (!inRange || (weights.length > 0 && Arrays.stream(weights).sum() == 0)) {
      throw new InputException(option + " must be numbers from 0 to 1000, and not all 0.");
    }
    return weights.clone();
  }

  public Kind kind() {
    return kind;
  }

  public double keep() {
    return keep;
  }

  public double[] componentWeights() {
    return componentWeights.clone();
  }

  public double[] blockWeights() {
    return blockWeights.clone();
  }

  boolean needsSubjects() {
    return kind == Kind.FISHER || keep < 1;
  }

  /** A point of a curve may use only the first of the component weights. */
  void requireOneEach(int blocks, int components, boolean curvePoint) {
    requireLength("block_weights", blockWeights.length, blocks, "blocks");
    if (!curvePoint || componentWeights.length < components) {
      requireLength("component_weights", componentWeights.length, components, "components");
    }
  }

  private static void requireLength(String option, int given, int needed, String things) {
    if (given != 0 && given != needed) {
      throw new InputException(
          option
              + " has "
              + given
              + " numbers, but there are "
              + needed
              + " "
              + things
              + ". Give one for each.");
    }
  }

  /** Selects and weighs the coefficients of the block with the given index. */
  ModularSubspace.Part apply(int index, TwoSidedSubspace subspace, Training block) {
    Shape shape = subspace.shape();
    boolean learnable =
        needsSubjects() && block.classCount() > 1 && block.count() > block.classCount();
    FisherScores scores =
        learnable
            ? new FisherScores(subspace.project(block.images(), block.work()), block.classes())
            : null;
    int[] kept =
        scores == null
            ? IntStream.range(0, shape.size()).toArray()
            : scores.best(Shares.roundedUp(keep, shape.size()));
    double[] weights = new double[kept.length];
    FisherScores weighing = kind == Kind.FISHER ? scores : null;
    double importance = 0;
    for (int k = 0; k < kept.length; k++) {
      double own = factor(blockWeights, index) * factor(componentWeights, kept[k] / shape.length());
      weights[k] = own * (weighing == null ? 1 : weighing.weight(kept[k]));
      importance += own * (weighing == null ? 1 : weighing.score(kept[k])) / kept.length;
    }
    return new ModularSubspace.Part(subspace, kept, weights, importance);
  }

  private static double factor(double[] weights, int index) {
    return weights.length == 0 ? 1 : weights[index];
  }
}

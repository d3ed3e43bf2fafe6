package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.subspace.Counts;
import java.util.BitSet;

/** How one setting did on one split. */
public final class SplitScore {
  final Counts counts;
  final int coefficients;
  final int trained;
  final double rmse;
  private final int tested;
  private final BitSet right;

  SplitScore(Counts counts, int coefficients, Split split, BitSet right, double rmse) {
    this.counts = counts;
    this.coefficients = coefficients;
    this.trained = split.training().length;
    this.tested = split.test().length;
    this.right = right;
    this.rmse = rmse;
  }

  public int tested() {
    return tested;
  }

  public int correct() {
    return right.cardinality();
  }

  /** In percent. */
  public double accuracy() {
    return 100.0 * correct() / tested;
  }

  /** Whether the probe at this position in {@link Split#test} was named rightly. */
  public boolean right(int probe) {
    return right.get(probe);
  }
}

package fiji.plugin.facerec.evaluate;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The images of a set that train, and the others, which are tested. Both are in rising order. */
public final class Split {
  private final int[] training;
  private final int[] test;

  Split(int count, IntPredicate trains) {
    this.training = IntStream.range(0, count).filter(trains).toArray();
    this.test = IntStream.range(0, count).filter(trains.negate()).toArray();
  }

  /** Not a copy. */
  public int[] training() {
    return training;
  }

  /** Not a copy. */
  public int[] test() {
    return test;
  }
}

package fiji.plugin.facerec.match;

import fiji.plugin.facerec.work.InputException;

/** How a probe is named. Immutable. */
public final class Matching {
  private final Distance distance;
  private final int neighbours;
  private final Classifier classifier;

  /** {@code neighbours} vote; with {@link Classifier#CLASS_MEAN} the nearest mean decides alone. */
  public Matching(Distance distance, int neighbours, Classifier classifier) {
    if (neighbours < 1) {
      throw new InputException("neighbours=" + neighbours + " is too few. Give 1 or more.");
    }
    this.distance = distance;
    this.neighbours = classifier == Classifier.CLASS_MEAN ? 1 : neighbours;
    this.classifier = classifier;
  }

  /** The single nearest training image decides. */
  public static Matching by(Distance distance) {
    return new Matching(distance, 1, Classifier.NEAREST);
  }

  public Distance distance() {
    return distance;
  }

  public int neighbours() {
    return neighbours;
  }

  public Classifier classifier() {
    return classifier;
  }
}

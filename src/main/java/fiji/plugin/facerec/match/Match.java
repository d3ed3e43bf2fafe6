package fiji.plugin.facerec.match;

/** A gallery entry and its distance from a probe. */
public final class Match {
  private final int entry;
  private final int subject;
  private final double distance;

  Match(int entry, int subject, double distance) {
    this.entry = entry;
    this.subject = subject;
    this.distance = distance;
  }

  /** The index of the training image; for a class mean, that of the subject's first image. */
  public int entry() {
    return entry;
  }

  public int subject() {
    return subject;
  }

  public double distance() {
    return distance;
  }

  /** Nearer, or as near and earlier. */
  public boolean beats(Match other) {
    return distance < other.distance || (distance == other.distance && entry < other.entry);
  }
}

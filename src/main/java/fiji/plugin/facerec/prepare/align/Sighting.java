package fiji.plugin.facerec.prepare.align;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;

/** A place that may hold a face, with a score that is higher the more it looks like one. */
public final class Sighting {
  public static final Comparator<Sighting> BEST_FIRST =
      Comparator.comparingDouble(sighting -> -sighting.score);

  private final Placement place;
  private final double score;

  public Sighting(Placement place, double score) {
    this.place = place;
    this.score = score;
  }

  public Placement place() {
    return place;
  }

  public double score() {
    return score;
  }

  /** The best sightings, at most {@code most}, without any for which a better one is the same. */
  public static List<Sighting> distinct(
      List<Sighting> all, int most, BiPredicate<Placement, Placement> same) {
    List<Sighting> sorted = new ArrayList<>(all);
    sorted.sort(BEST_FIRST);
    List<Sighting> kept = new ArrayList<>();
    for (Sighting next : sorted) {
      if (kept.size() < most && kept.stream().noneMatch(k -> same.test(k.place, next.place))) {
        kept.add(next);
      }
    }
    return kept;
  }
}

package fiji.plugin.facerec.detect;

import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Asks a cascade about many windows close to a place. One window's answer is noisy, but the share
 * that accept says how sure the cascade is, and their mean is much closer than a step.
 */
final class Poll {
  /** Places are polled together, since a cascade is quickest on many windows. */
  private static final int PLACES_AT_ONCE = 12;

  private final HaarCascade cascade;
  private final int reach;
  private final List<Placement> views;
  private final boolean mirrored;

  /** Windows are moved by up to {@code reach} of their pixels, at each of the sizes and tilts. */
  Poll(HaarCascade cascade, int reach, double[] sizes, double[] tilts) {
    this(cascade, reach, new ArrayList<>(), false);
    for (double size : sizes) {
      for (double tilt : tilts) {
        views.add(Placement.upright(0, 0, size).turned(tilt));
      }
    }
  }

  private Poll(HaarCascade cascade, int reach, List<Placement> views, boolean mirrored) {
    this.cascade = cascade;
    this.reach = reach;
    this.views = views;
    this.mirrored = mirrored;
  }

  /** The same windows in a mirror, where a face is still a face but most clutter is not. */
  Poll mirrored() {
    return new Poll(cascade, reach, views, !mirrored);
  }

  /** The mean of the windows that accept, or else {@code centre}, with their share as the score. */
  Detection around(Photo photo, Placement centre) {
    return together(photo, Collections.singletonList(centre)).get(0);
  }

  /** The same for each of several places. */
  List<Detection> around(Photo photo, List<Detection> found, Work work) {
    List<Placement> centres = found.stream().map(Detection::place).collect(Collectors.toList());
    List<Detection> results = new ArrayList<>();
    work.fold(
        Work.pieces(centres.size(), PLACES_AT_ONCE),
        group -> {
          int from = group * PLACES_AT_ONCE;
          int to = Math.min(centres.size(), from + PLACES_AT_ONCE);
          return together(photo, centres.subList(from, to));
        },
        results::addAll);
    return results;
  }

  private List<Detection> together(Photo photo, List<Placement> centres) {
    int moves = 2 * reach + 1;
    int patch = cascade.side() + 2 * reach;
    IntegralImage image = patches(photo, centres, patch);
    int each = views.size() * moves * moves;
    int[] origins = new int[centres.size() * each];
    for (int i = 0; i < origins.length; i++) {
      origins[i] = image.index(i % moves, i / (moves * moves) * patch + i / moves % moves);
    }
    double[] margins = cascade.margins(image, origins);
    List<Detection> results = new ArrayList<>();
    for (Placement centre : centres) {
      List<Placement> accepted = new ArrayList<>();
      for (int i = 0; i < each; i++) {
        if (margins[results.size() * each + i] != HaarCascade.DROPPED) {
          double u = (double) (i % moves - reach) / cascade.side();
          double v = (double) (i / moves % moves - reach) / cascade.side();
          accepted.add(centre.then(views.get(i / (moves * moves)).moved(mirrored ? -u : u, v, 1)));
        }
      }
      results.add(
          new Detection(
              accepted.isEmpty() ? centre : Placement.mean(accepted.toArray(new Placement[0])),
              (double) accepted.size() / each));
    }
    return results;
  }

  /** A square of {@code side} pixels for each view of each place, one below the other. */
  private IntegralImage patches(Photo photo, List<Placement> centres, int side) {
    int count = centres.size() * views.size();
    int[] greys = new int[count * side * side];
    for (int i = 0; i < count; i++) {
      Placement view = centres.get(i / views.size()).then(views.get(i % views.size()));
      Placement place = view.moved(0, 0, (double) side / cascade.side());
      photo.standardGreys(place, side, side, mirrored, greys, i * side * side);
    }
    return new IntegralImage(greys, count * side, side, 1, Photo.BLANK);
  }
}

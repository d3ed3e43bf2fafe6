package fiji.plugin.facerec.match;

import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The features of known images, to be searched exactly. Of equally near entries the earlier wins.
 * No search holds a probes × gallery matrix.
 */
public final class Gallery {
  private static final int PROBES_PER_BATCH = 50;

  private final Entries entries;
  private final Shape shape;
  private final int neighbours;
  private final int subjectCount;
  private final Lazy<Index> wholeIndex;

  /**
   * @param features one array of the given shape for each image; they are not copied
   * @param subjects each image's subject, a number from 0
   */
  public Gallery(float[][] features, int[] subjects, Shape shape, Matching matching, Work work) {
    this(features, subjects, shape, matching, scales(features, matching), work);
  }

  /** With the {@link #scales} of other features, so that distances stay as they were with those. */
  public Gallery(
      float[][] features,
      int[] subjects,
      Shape shape,
      Matching matching,
      double[] scales,
      Work work) {
    if (matching.neighbours() > features.length) {
      throw new InputException(
          "neighbours="
              + matching.neighbours()
              + " is more than the training images. The largest possible is "
              + features.length
              + ".");
    }
    this.entries = new Entries(features, subjects, shape, matching, scales);
    this.shape = shape;
    this.neighbours = matching.neighbours();
    this.subjectCount = Arrays.stream(subjects).max().orElse(-1) + 1;
    this.wholeIndex = new Lazy<>(() -> index(Collections.singletonList(shape), work));
  }

  /** What the distance multiplies each coefficient by. Empty unless it is Mahalanobis. */
  public static double[] scales(float[][] training, Matching matching) {
    return matching.distance() == Distance.MAHALANOBIS
        ? Entries.inverseDeviations(training)
        : new double[0];
  }

  /**
   * For each probe, the match that names it: the nearest image of the subject that wins the vote.
   */
  public Match[] identify(float[][] probes, Work work) {
    return identify(probes, Collections.singletonList(shape), work)[0];
  }

  /**
   * {@link #identify(float[][], Work)} on several parts of the features in one pass, by part and
   * then by probe. Each part must contain the one before it.
   */
  public Match[][] identify(float[][] probes, List<Shape> parts, Work work) {
    Index index =
        parts.equals(Collections.singletonList(shape)) ? wholeIndex.get() : index(parts, work);
    Match[][] answers = new Match[parts.size()][probes.length];
    search(
        probes,
        index,
        () -> new Nearest(neighbours, false),
        work,
        (byPart, probe) -> {
          for (int s = 0; s < byPart.length; s++) {
            answers[s][probe] = byPart[s].vote();
          }
        });
    return answers;
  }

  /**
   * For each probe, the nearest entry of each of its {@code count} nearest subjects, nearest first.
   */
  public List<List<Match>> nearestSubjects(float[][] probes, int count, Work work) {
    Nearest[] found = new Nearest[probes.length];
    search(
        probes,
        wholeIndex.get(),
        () -> new Nearest(count, true),
        work,
        (byPart, probe) -> found[probe] = byPart[0]);
    return Arrays.stream(found).map(Nearest::matches).collect(Collectors.toList());
  }

  /** The nearest entry of every subject in the gallery, in the order of their numbers. */
  public List<Match> nearestOfEachSubject(float[] probe) {
    return nearestOfEach(subject -> true, probe);
  }

  /** The same for many probes. Each list goes to {@code sink} with its probe, on any thread. */
  public void nearestOfEachSubject(float[][] probes, Work work, ObjIntConsumer<List<Match>> sink) {
    Index index = wholeIndex.get();
    work.forRanges(
        probes.length,
        PROBES_PER_BATCH,
        (from, to) -> {
          float[][] batch = entries.weighted(Arrays.copyOfRange(probes, from, to));
          Nearest[][] found = new Search(entries, index, work).runBySubject(batch, subjectCount);
          for (int p = from; p < to; p++) {
            List<Match> matches = new ArrayList<>(subjectCount);
            Arrays.stream(found[p - from]).forEach(nearest -> matches.addAll(nearest.matches()));
            sink.accept(matches, p);
          }
        });
  }

  /** The nearest entry of one subject, if the gallery has that subject. */
  public Optional<Match> nearestOf(int subject, float[] probe) {
    return nearestOfEach(other -> other == subject, probe).stream().findFirst();
  }

  private List<Match> nearestOfEach(IntPredicate wanted, float[] probe) {
    float[] weighted = entries.weighted(new float[][] {probe})[0];
    Match[] best = new Match[subjectCount];
    for (int i = 0; i < entries.features.length; i++) {
      if (!wanted.test(entries.subject(i))) {
        continue;
      }
      Match known = best[entries.subject(i)];
      double limit = known == null ? Double.POSITIVE_INFINITY : known.distance();
      double distance = entries.distance(weighted, i, shape, limit, new Metric.Progress());
      if (distance < limit) {
        best[entries.subject(i)] = entries.match(i, distance);
      }
    }
    return Arrays.stream(best).filter(Objects::nonNull).collect(Collectors.toList());
  }

  /** The distance between any two images' features. */
  public double distance(float[] first, float[] second) {
    float[][] pair = entries.weighted(new float[][] {first, second});
    return new Metric(entries.distance, shape)
        .between(pair[0], pair[1], shape, Double.POSITIVE_INFINITY, new Metric.Progress());
  }

  private Index index(List<Shape> parts, Work work) {
    return new Index(entries.features, shape, parts, entries.distance, work);
  }

  private void search(
      float[][] probes,
      Index index,
      Supplier<Nearest> empty,
      Work work,
      ObjIntConsumer<Nearest[]> sink) {
    work.forRanges(
        probes.length,
        PROBES_PER_BATCH,
        (from, to) -> {
          float[][] batch = entries.weighted(Arrays.copyOfRange(probes, from, to));
          Nearest[][] found = new Search(entries, index, work).run(batch, empty);
          for (int p = from; p < to; p++) {
            sink.accept(found[p - from], p);
          }
        });
  }
}

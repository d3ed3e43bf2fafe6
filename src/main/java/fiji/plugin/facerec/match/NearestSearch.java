package fiji.plugin.facerec.match;

import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks subjects by their nearest entry, exactly. Of equally near entries the earlier wins. No
 * search holds a probes × gallery matrix.
 */
final class NearestSearch implements Ranker {
  private static final int PROBES_PER_BATCH = 7 * DistanceBounds.PROBES_AT_ONCE;

  private final SearchEntries entries;
  private final FeatureShape shape;
  private final int neighbours;
  private final int subjectCount;
  private @Nullable SketchIndex wholeIndex;
  private boolean asked;

  /** The nearest {@code neighbours} entries vote, or all if there are fewer. */
  NearestSearch(SearchEntries entries, int neighbours) {
    this.entries = entries;
    this.shape = entries.gallery.shape();
    this.neighbours = Math.min(neighbours, entries.features.length);
    this.subjectCount = Arrays.stream(entries.gallery.subjects).max().orElse(-1) + 1;
  }

  @Override
  public List<Match> matches(float[] probe) {
    return nearestOfEach(subject -> true, probe);
  }

  @Override
  public Optional<Match> match(int subject, float[] probe) {
    return nearestOfEach(other -> other == subject, probe).stream().findFirst();
  }

  @Override
  public Match[] predict(float[][] probes, Work work) {
    return probes.length == 1 && !askedBefore()
        ? new Match[] {voteWithoutIndex(probes[0])}
        : vote(probes, wholeIndex(work), work)[0];
  }

  /** The subject that wins the vote comes first, and the others by distance. */
  @Override
  public List<List<Match>> rank(float[][] probes, int count, Work work) {
    SketchIndex index = wholeIndex(work);
    List<List<Match>> rankings =
        inBatches(
            probes,
            work,
            batch -> {
              PrunedSearch search = new PrunedSearch(entries, index, work);
              NearestMatches[][] found =
                  count < subjectCount
                      ? search.run(batch, () -> new NearestMatches(count, true))
                      : search.runBySubject(batch, subjectCount);
              return Arrays.stream(found).map(NearestSearch::bestFirst);
            });
    if (neighbours > 1) {
      Match[] winners = predict(probes, work);
      for (int p = 0; p < winners.length; p++) {
        Match winner = winners[p];
        Stream<Match> others =
            rankings.get(p).stream().filter(match -> match.subject() != winner.subject());
        rankings.set(
            p, Stream.concat(Stream.of(winner), others).limit(count).collect(Collectors.toList()));
      }
    }
    return rankings;
  }

  /** As {@link Classifier#predictParts}, in one pass over the gallery. */
  Match[][] predictParts(float[][] probes, List<FeatureShape> parts, Work work) {
    return vote(probes, index(parts, work), work);
  }

  /** For one probe, as in leave-one-out, building the index takes longer than it saves. */
  private Match voteWithoutIndex(float[] probe) {
    float[] scaled = entries.gallery.scaled(new float[][] {probe})[0];
    NearestMatches nearest = new NearestMatches(neighbours, false);
    Metric.Progress progress = new Metric.Progress();
    for (int i = 0; i < entries.features.length; i++) {
      double distance = entries.distance(scaled, i, shape, nearest.limit(), progress);
      if (distance <= nearest.limit()) {
        nearest.offer(entries.match(i, distance));
      }
    }
    return nearest.vote();
  }

  private Match[][] vote(float[][] probes, SketchIndex index, Work work) {
    List<Match[]> winners =
        inBatches(
            probes,
            work,
            batch ->
                Arrays.stream(
                        new PrunedSearch(entries, index, work)
                            .run(batch, () -> new NearestMatches(neighbours, false)))
                    .map(
                        byPart ->
                            Arrays.stream(byPart).map(NearestMatches::vote).toArray(Match[]::new)));
    Match[][] answers = new Match[index.parts.size()][];
    Arrays.setAll(
        answers, part -> winners.stream().map(byPart -> byPart[part]).toArray(Match[]::new));
    return answers;
  }

  /** {@code search} gives a result for each probe of a batch. */
  private <T> List<T> inBatches(
      float[][] probes, Work work, Function<float[][], Stream<T>> search) {
    List<T> results = new ArrayList<>(probes.length);
    work.fold(
        Work.pieces(probes.length, PROBES_PER_BATCH),
        b -> {
          float[][] batch =
              Arrays.copyOfRange(
                  probes,
                  b * PROBES_PER_BATCH,
                  Math.min(probes.length, (b + 1) * PROBES_PER_BATCH));
          return search.apply(entries.gallery.scaled(batch)).collect(Collectors.toList());
        },
        results::addAll);
    return results;
  }

  private static List<Match> bestFirst(NearestMatches[] found) {
    return Arrays.stream(found)
        .flatMap(nearest -> nearest.matches().stream())
        .sorted(Match.BEST_FIRST)
        .collect(Collectors.toList());
  }

  private List<Match> nearestOfEach(IntPredicate wanted, float[] probe) {
    float[] scaled = entries.gallery.scaled(new float[][] {probe})[0];
    Match[] best = new Match[subjectCount];
    for (int i = 0; i < entries.features.length; i++) {
      if (!wanted.test(entries.subject(i))) {
        continue;
      }
      Match known = best[entries.subject(i)];
      double limit = known == null ? Double.POSITIVE_INFINITY : known.distance();
      double distance = entries.distance(scaled, i, shape, limit, new Metric.Progress());
      if (distance < limit) {
        best[entries.subject(i)] = entries.match(i, distance);
      }
    }
    return Arrays.stream(best).filter(Objects::nonNull).collect(Collectors.toList());
  }

  /** A gallery that is asked again gets an index, however few the probes. */
  private synchronized boolean askedBefore() {
    boolean before = asked || wholeIndex != null;
    asked = true;
    return before;
  }

  private synchronized SketchIndex wholeIndex(Work work) {
    if (wholeIndex == null) {
      wholeIndex = index(Collections.singletonList(shape), work);
    }
    return wholeIndex;
  }

  private SketchIndex index(List<FeatureShape> parts, Work work) {
    return new SketchIndex(entries.features, shape, parts, entries.distance, work);
  }
}

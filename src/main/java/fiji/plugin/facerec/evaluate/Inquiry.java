package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.match.Gallery;
import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;

/**
 * Follows an experiment to gather its {@link Details}.
 *
 * <p>An exact ROC curve compares every genuine distance with every impostor distance, and there is
 * an impostor distance for each probe and subject. So the run itself yields only the answers and
 * the genuine distances. A second pass counts the impostors against those, and keeps none.
 *
 * <pre>{@code
 * Inquiry inquiry = new Inquiry(experiment, recipe, work);
 * Details details = inquiry.finish(experiment.run(recipe, work, inquiry));
 * }</pre>
 */
public final class Inquiry implements ObjIntConsumer<Trial> {
  /** An answer, and its row in a table and in that table's window. */
  private static final double BYTES_PER_ANSWER = 1500;

  private final Experiment experiment;
  private final Labels labels;
  private final Recipe recipe;
  private final Work work;
  private final ProbeResult[][] bySplit;

  public Inquiry(Experiment experiment, Recipe recipe, Work work) {
    Splits splits = experiment.splits();
    long answers = (long) splits.count() * splits.get(0).test().length;
    Memory.require(
        BYTES_PER_ANSWER * answers,
        "Listing " + answers + " answers",
        "Use fewer repeats, or details=false");
    this.experiment = experiment;
    this.labels = experiment.faces().labels();
    this.recipe = recipe;
    this.work = work;
    this.bySplit = new ProbeResult[splits.count()][];
  }

  @Override
  public void accept(Trial trial, int index) {
    Split split = trial.split();
    float[][] probes = trial.probes();
    ProbeResult[] answers = new ProbeResult[probes.length];
    bySplit[index] = answers;
    if (probes.length == 0) {
      return;
    }
    work.step("Listing the answers");
    Match[] matches = trial.gallery().identify(probes, work);
    work.forEach(
        probes.length,
        p -> {
          int image = split.test()[p];
          int subject = labels.subject(image);
          answers[p] =
              new ProbeResult(
                  index,
                  image,
                  matches[p].subject() == subject,
                  new ProbeResult.Neighbour(matches[p], split),
                  trial
                      .gallery()
                      .nearestOf(subject, probes[p])
                      .map(own -> new ProbeResult.Neighbour(own, split))
                      .orElse(null));
        });
  }

  /**
   * {@code outcome} is that of the run which this followed. With several splits, each is refitted.
   */
  public Details finish(Outcome outcome) {
    List<ProbeResult> answers =
        Arrays.stream(bySplit).flatMap(Arrays::stream).collect(Collectors.toList());
    double[] genuine =
        answers.stream()
            .map(ProbeResult::genuine)
            .filter(Optional::isPresent)
            .mapToDouble(own -> own.get().distance())
            .toArray();
    Roc.Counter roc = new Roc.Counter(genuine);
    DistanceHistogram histogram = new DistanceHistogram(genuine);
    int[][] ranks = new int[bySplit.length][];
    ObjIntConsumer<Trial> count =
        (trial, index) -> {
          float[][] probes = trial.probes();
          ranks[index] = new int[probes.length];
          work.step("Measuring the distance to every subject");
          Gallery gallery = trial.gallery();
          gallery.nearestOfEachSubject(
              probes,
              work,
              (nearest, p) -> {
                int subject = labels.subject(trial.split().test()[p]);
                double[] impostors =
                    nearest.stream()
                        .filter(match -> match.subject() != subject)
                        .mapToDouble(Match::distance)
                        .toArray();
                roc.addImpostors(impostors);
                histogram.addImpostors(impostors);
                ranks[index][p] = rank(subject, nearest);
              });
        };
    if (bySplit.length == 1) {
      count.accept(outcome.firstTrial(), 0);
    } else {
      experiment.run(recipe, work, count);
    }
    return new Details(
        labels,
        answers,
        Arrays.stream(ranks).flatMapToInt(Arrays::stream).toArray(),
        roc.curve(),
        histogram);
  }

  /** The subject's place from 1 among the nearest, or 0 if it is not there. */
  private static int rank(int subject, List<Match> nearest) {
    return nearest.stream()
        .filter(match -> match.subject() == subject)
        .mapToInt(own -> 1 + (int) nearest.stream().filter(other -> other.beats(own)).count())
        .findFirst()
        .orElse(0);
  }
}

package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.TooLittleDataException;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How each candidate of a {@link Tuning} does on folds of one training set. */
final class InnerScores {
  private static final int MOST_FOLDS = 5;
  private static final long SEED = 1;

  private final List<Recipe> candidates;

  /** In percent; NaN for a candidate that the folds are too small for. */
  final double[] accuracies;

  InnerScores(List<Recipe> candidates, FaceSet training, Copies copies, Work work) {
    this.candidates = candidates;
    this.accuracies = new double[candidates.size()];
    Arrays.fill(accuracies, Double.NaN);
    Experiment folds =
        Experiment.of(training, Protocol.folds(foldCount(training.labels()), SEED)).with(copies);
    String reason = "";
    for (List<Integer> family : differingOnlyInCounts()) {
      try {
        score(family, folds, work);
      } catch (TooLittleDataException e) {
        reason = String.valueOf(e.getMessage());
      }
    }
    if (Arrays.stream(accuracies).allMatch(Double::isNaN)) {
      throw new TooLittleDataException(
          "tune holds out some of the training images, and too few are left. " + reason);
    }
  }

  private static int foldCount(Labels labels) {
    int most =
        Arrays.stream(labels.imagesBySubject()).mapToInt(images -> images.length).max().orElse(0);
    if (labels.subjectNames().size() < 2 || most < 2) {
      throw new TooLittleDataException(
          "tune tests on some of the training images, so it needs two or more subjects, and two or more training images a subject.");
    }
    return Math.min(MOST_FOLDS, most);
  }

  private Collection<List<Integer>> differingOnlyInCounts() {
    return IntStream.range(0, candidates.size())
        .boxed()
        .collect(
            Collectors.groupingBy(
                i -> candidates.get(i).with(candidates.get(i).components().withCounts(0, 0)),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  /**
   * One run at the largest counts scores the smaller ones too, from one fit if the method is
   * nested.
   */
  private void score(List<Integer> family, Experiment folds, Work work) {
    List<Integer> counted = new ArrayList<>();
    for (int i : family) {
      if (counts(i).d() == 0
          || (counts(i).d2() == 0 && family.stream().anyMatch(j -> counts(j).d2() > 0))) {
        accuracies[i] = folds.run(candidates.get(i).orFewer(), work).result().accuracy();
      } else {
        counted.add(i);
      }
    }
    if (counted.isEmpty()) {
      return;
    }
    counted.sort(
        Comparator.<Integer>comparingInt(i -> counts(i).d()).thenComparingInt(i -> counts(i).d2()));
    int last = counted.get(counted.size() - 1);
    Components largest =
        counts(last)
            .withCounts(
                counts(last).d(), counted.stream().mapToInt(i -> counts(i).d2()).max().orElse(0));
    Sweep points =
        fitted -> counted.stream().map(i -> counts(i).within(fitted)).collect(Collectors.toList());
    List<Score> scores =
        folds.with(points).run(candidates.get(last).with(largest.orFewer()), work).scores();
    for (int p = 0; p < counted.size(); p++) {
      accuracies[counted.get(p)] = scores.get(p).accuracy();
    }
  }

  private Components counts(int candidate) {
    return candidates.get(candidate).components();
  }

  /** The index of the most accurate candidate; of equals, the first. */
  int winner() {
    return IntStream.range(0, accuracies.length)
        .filter(i -> !Double.isNaN(accuracies[i]))
        .boxed()
        .max(Comparator.comparingDouble(i -> accuracies[i]))
        .get();
  }

  /** The winner. A count that the folds had to lower may be lowered again. */
  Recipe best() {
    return candidates.get(winner()).orFewer();
  }
}

package fiji.plugin.facerec.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** Whether two scores on the same splits differ by more than chance. */
public final class PairedTest {
  private PairedTest() {}

  /**
   * The two-sided p-value: by McNemar's exact test where each image is tested once, and by the
   * corrected resampled t-test for repeated splits. Repeats that all differ alike show no spread,
   * so they get McNemar's test on the first of them.
   */
  public static double between(Score a, Score b) {
    if (!a.overlapping()) {
      return mcNemar(a.splits(), b.splits());
    }
    int repeats = a.splits().size();
    double[] differences =
        IntStream.range(0, repeats)
            .mapToDouble(s -> a.splits().get(s).correct() - b.splits().get(s).correct())
            .toArray();
    if (Arrays.stream(differences).distinct().count() == 1) {
      return mcNemar(a.splits().subList(0, 1), b.splits());
    }
    double error =
        Interval.correctedError(
            Score.sampleDeviation(differences),
            repeats,
            (double) a.tested() / repeats / a.trained());
    double t = Arrays.stream(differences).sum() / repeats / error;
    return 2 * TDistribution.of(repeats - 1).survivalProbability(Math.abs(t));
  }

  /**
   * If the two are equally good, a probe that only one names rightly falls to either like a coin.
   */
  private static double mcNemar(List<SplitScore> a, List<SplitScore> b) {
    int onlyA = 0;
    int onlyB = 0;
    for (int s = 0; s < a.size(); s++) {
      for (int p = 0; p < a.get(s).tested(); p++) {
        onlyA += a.get(s).right(p) && !b.get(s).right(p) ? 1 : 0;
        onlyB += b.get(s).right(p) && !a.get(s).right(p) ? 1 : 0;
      }
    }
    return Math.min(
        1,
        2
            * BinomialDistribution.of(onlyA + onlyB, 0.5)
                .cumulativeProbability(Math.min(onlyA, onlyB)));
  }
}

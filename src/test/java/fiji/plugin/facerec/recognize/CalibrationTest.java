package fiji.plugin.facerec.recognize;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.Test;

/** The limit and the rates, on scores whose distribution is known. */
public class CalibrationTest {
  /** Five scores a person, whose gaps are gamma with shape 3. */
  private static double[] scores(int people, Random random) {
    return IntStream.range(0, 5 * people).mapToDouble(i -> score(random)).toArray();
  }

  private static double score(Random random) {
    return Math.pow(random.nextDouble() * random.nextDouble() * random.nextDouble(), 0.05);
  }

  private static HeldOut withKnown(Trials strangers, double... known) {
    return new HeldOut(strangers, inFives(known), false);
  }

  private static Trials inFives(double[] scores) {
    int[] subjects = IntStream.range(0, scores.length).map(i -> i / 5).toArray();
    return new Trials(scores, subjects, new double[0]);
  }

  /** Gaps of 0.01, 0.09 | 0.04, 0.16 | 0.09, 0.25 | 0.16, 0.36. The limit is from SciPy's t.ppf. */
  @Test
  public void theLimitIsTheRandomEffectsPredictionLimit() {
    double[] scores =
        DoubleStream.of(0.1, 0.3, 0.2, 0.4, 0.3, 0.5, 0.4, 0.6)
            .map(r -> Math.exp(-r * r))
            .toArray();
    Trials strangers = new Trials(scores, new int[] {0, 0, 1, 1, 2, 2, 3, 3}, new double[0]);
    assertEquals(0.6164083, Limits.predicted(strangers, 0.05), 1e-6);
  }

  /**
   * Five images a person. {@code alike} is the part of the roots' variance that is the person's.
   */
  private static double[] randomEffects(int people, double alike, Random random) {
    double[] own = DoubleStream.generate(random::nextGaussian).limit(people).toArray();
    return IntStream.range(0, 5 * people)
        .mapToDouble(
            i -> Math.sqrt(alike) * own[i / 5] + Math.sqrt(1 - alike) * random.nextGaussian())
        .map(z -> Math.exp(-Math.pow(0.5 + 0.1 * z, 2)))
        .toArray();
  }

  private static double shareAccepted(IntFunction<double[]> scores, int people, double share) {
    double[] strangers = scores.apply(4000);
    return IntStream.range(0, 500)
        .mapToDouble(model -> Limits.predicted(inFives(scores.apply(people)), share))
        .map(limit -> Arrays.stream(strangers).filter(s -> s <= limit).count())
        .map(count -> count / strangers.length)
        .average()
        .orElse(Double.NaN);
  }

  @Test
  public void newStrangersComeUnderTheLimitAsOftenAsAskedHoweverAlikeOnePersonsImagesAre() {
    Random random = new Random(1);
    for (int people : new int[] {5, 25}) {
      for (double alike : new double[] {0, 0.5, 1}) {
        for (double share : new double[] {0.01, 0.05, 0.2}) {
          double accepted = shareAccepted(n -> randomEffects(n, alike, random), people, share);
          assertEquals(people + " people, " + alike, share, accepted, 0.005 + 0.15 * share);
        }
      }
    }
  }

  /** In a large gallery, a gap is about the larger of two exponentials. */
  @Test
  public void manyPeopleHoldTheShareUnderALongerTailThanTheNormal() {
    Random random = new Random(1);
    IntFunction<double[]> scores =
        n -> random.doubles(5L * n).map(u -> Math.pow(1 - Math.sqrt(u), 0.1)).toArray();
    for (double share : new double[] {0.01, 0.05}) {
      assertEquals(share, shareAccepted(scores, 200, share), 0.002 + 0.05 * share);
    }
  }

  @Test
  public void roomThatTheKnownFacesDoNotNeedIsHalved() {
    Trials strangers = inFives(scores(10, new Random(1)));
    double allowed = Limits.predicted(strangers, 0.05);
    assertEquals(
        allowed / 2, Limits.calibrated(withKnown(strangers, 0.01, allowed / 4), 0.05), 1e-12);
    assertEquals(allowed, Limits.calibrated(withKnown(strangers, 0.01, 0.99), 0.05), 0);
    assertEquals(allowed, Limits.calibrated(withKnown(strangers, Trials.MISMATCHED), 0.05), 0);
    assertEquals(allowed, Limits.calibrated(withKnown(strangers), 0.05), 0);
  }

  @Test
  public void strangersWhoAllTieAreTurnedAway() {
    for (double tie : new double[] {0.5, 1}) {
      double[] scores = new double[20];
      Arrays.fill(scores, tie);
      double limit = Limits.predicted(inFives(scores), 0.05);
      assertEquals(tie, limit, 1e-9);
      assertTrue(limit < tie);
    }
  }

  @Test
  public void theLimitNeverFallsAsTheShareRises() {
    qt().withFixedSeed(1)
        .withExamples(300)
        .forAll(integers().between(4, 60), integers().between(1, 998), integers().between(0, 999))
        .check(
            (people, thousandths, seed) -> {
              Trials strangers = inFives(scores(people, new Random(seed)));
              return Limits.predicted(strangers, thousandths / 1000.0)
                  <= Limits.predicted(strangers, (thousandths + 1) / 1000.0);
            });
  }

  @Test
  public void onePersonUnderTwoNamesMovesTheLimitOnlySoFarButTwoPairsAreBelieved() {
    double[] scores = scores(10, new Random(1));
    double plain = Limits.predicted(inFives(scores), 0.05);
    Arrays.fill(scores, 0, 10, 0.01);
    double close = Limits.predicted(inFives(scores), 0.05);
    Arrays.fill(scores, 0, 10, 0);
    assertEquals(close, Limits.predicted(inFives(scores), 0.05), 1e-12);
    assertTrue(close + " and " + plain, plain * plain < close && close < plain);
    Arrays.fill(scores, 0, 20, 0.01);
    assertTrue(Limits.predicted(inFives(scores), 0.05) < 0.01);
  }

  @Test
  public void aFaceThatIsCalledNoFaceOrMismatchedIsNotNamed() {
    double[] scores = {0.2, 0.3, 0.4, 0.9, Trials.MISMATCHED};
    Trials known = new Trials(scores, new int[5], new double[] {0.3, 0.9});
    assertEquals(0.4, known.shareKnown(0.5), 0);
    assertEquals(0.4, known.shareNotFaces(), 0);
  }

  /** The bounds are SciPy's beta.ppf at 2.5 and 8.5. */
  @Test
  public void theIntervalIsJeffreyssOverPeople() {
    assertEquals(0.0441, new Rate(0.2, 10).low(), 1e-4);
    assertEquals(0.5028, new Rate(0.2, 10).high(), 1e-4);
    assertEquals(0, new Rate(0, 10).low(), 0);
    assertEquals(1, new Rate(1, 10).high(), 0);
  }
}

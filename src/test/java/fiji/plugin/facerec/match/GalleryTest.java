package fiji.plugin.facerec.match;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;

public class GalleryTest {
  private static final Work WORK = Work.onAllCores();

  @Test
  public void everyPartOfEverySearchEqualsPlainComparison() {
    qt().withExamples(120)
        .forAll(integers().between(0, 1 << 30), integers().between(0, Distance.values().length - 1))
        .checkAssert((seed, d) -> assertExact(new Random(seed * 31L), Distance.values()[d]));
  }

  private static void assertExact(Random random, Distance distance) {
    Shape shape = new Shape(1 + random.nextInt(4), 1 + random.nextInt(30));
    double scale = Math.pow(10, 25 * (random.nextInt(3) - 1));
    int count = random.nextInt(8) == 0 ? 1100 : 3 + random.nextInt(60);
    float[][] known = walks(random, count, shape, scale);
    known[count - 1] = known[0];
    float[][] probes = walks(random, 4, shape, scale);
    probes[0] = known[0];
    probes[1] = new float[shape.size()];
    boolean lengthGrows = random.nextBoolean();
    List<Shape> parts = new ArrayList<>();
    for (int k = 1; k <= shape.groups() + 1; k++) {
      parts.add(
          new Shape(
              Math.min(k, shape.groups()),
              lengthGrows ? Math.min(3 * k, shape.length()) : shape.length()));
    }
    Gallery gallery =
        new Gallery(known, IntStream.range(0, count).toArray(), shape, Matching.by(distance), WORK);
    Match[][] answers = gallery.identify(probes, parts, WORK);
    for (int s = 0; s < parts.size(); s++) {
      for (int p = 0; p < probes.length; p++) {
        double[] all = PlainDistances.toEach(distance, probes[p], known, shape, parts.get(s));
        double least = Arrays.stream(all).min().getAsDouble();
        double tolerance = 1e-5 * least + (distance == Distance.COSINE ? 1e-12 : 0);
        assertEquals(least, answers[s][p].distance(), tolerance);
        assertEquals(least, all[answers[s][p].entry()], tolerance);
        assertNotEquals("the earlier of two copies wins", count - 1, answers[s][p].entry());
      }
    }
  }

  @Test
  public void aVoteGoesToTheMajorityAndThenToTheNearerMember() {
    float[][] known = {{1}, {2}, {3}, {4}, {9}};
    int[] subjects = {0, 1, 1, 0, 2};
    int[] expected = {0, 0, 1, 0, 0};
    for (int k = 1; k <= 5; k++) {
      Gallery gallery =
          new Gallery(
              known,
              subjects,
              new Shape(1, 1),
              new Matching(Distance.EUCLIDEAN, k, Classifier.NEAREST),
              WORK);
      assertEquals(expected[k - 1], gallery.identify(new float[][] {{0}}, WORK)[0].subject());
    }
  }

  @Test
  public void classMeansStandForTheirSubjects() {
    float[][] known = {{0}, {10}, {3}, {4}};
    Gallery gallery =
        new Gallery(
            known,
            new int[] {7, 7, 2, 2},
            new Shape(1, 1),
            new Matching(Distance.EUCLIDEAN, 3, Classifier.CLASS_MEAN),
            WORK);
    Match match = gallery.identify(new float[][] {{0}}, WORK)[0];
    assertEquals(2, match.subject());
    assertEquals(3.5, match.distance(), 0);
  }

  @Test
  public void nearestSubjectsAreTheBestOfEachSubject() {
    qt().withExamples(30)
        .forAll(integers().between(1, 9), integers().between(9, 1500))
        .checkAssert(
            (wanted, count) -> {
              Random random = new Random(count);
              Shape shape = new Shape(2, 16);
              float[][] probe = walks(random, 1, shape, 1);
              Gallery gallery =
                  new Gallery(
                      walks(random, count, shape, 1),
                      random.ints(count, 0, 7).toArray(),
                      shape,
                      Matching.by(Distance.SUM),
                      WORK);
              assertArrayEquals(
                  gallery.nearestOfEachSubject(probe[0]).stream()
                      .sorted(Comparator.comparing(Match::distance))
                      .limit(wanted)
                      .mapToInt(Match::entry)
                      .toArray(),
                  gallery.nearestSubjects(probe, wanted, WORK).get(0).stream()
                      .mapToInt(Match::entry)
                      .toArray());
            });
  }

  /** Random walks are smooth, like the columns of a 2D method's features. */
  private static float[][] walks(Random random, int count, Shape shape, double scale) {
    float[][] features = new float[count][shape.size()];
    for (float[] vector : features) {
      double value = 3 * random.nextGaussian();
      for (int j = 0; j < vector.length; j++) {
        value += random.nextGaussian();
        vector[j] = (float) (value * scale);
      }
    }
    return features;
  }
}

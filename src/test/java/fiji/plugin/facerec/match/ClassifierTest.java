package fiji.plugin.facerec.match;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.booleans;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.junit.Test;

public class ClassifierTest {
  private static final Work WORK = Work.onAllCores();

  @Test
  public void everyPartOfEverySearchEqualsPlainComparison() {
    qt().withExamples(120)
        .forAll(integers().between(0, 1 << 30), integers().between(0, Distance.values().length - 1))
        .checkAssert((seed, d) -> assertExact(new Random(seed * 31L), Distance.values()[d]));
  }

  private static void assertExact(Random random, Distance distance) {
    FeatureShape shape = new FeatureShape(1 + random.nextInt(4), 1 + random.nextInt(30));
    double scale = Math.pow(10, 25 * (random.nextInt(3) - 1));
    int count = random.nextInt(8) == 0 ? 1100 : 3 + random.nextInt(60);
    float[][] known = walks(random, count, shape, scale);
    known[count - 1] = known[0];
    float[][] probes = walks(random, 4 + random.nextInt(8), shape, scale);
    probes[0] = known[0];
    Arrays.fill(probes[2], 0, shape.size() / 2, 0);
    probes[1] = new float[shape.size()];
    boolean lengthGrows = random.nextBoolean();
    List<FeatureShape> parts = new ArrayList<>();
    for (int k = 1; k <= shape.groups() + 1; k++) {
      parts.add(
          new FeatureShape(
              Math.min(k, shape.groups()),
              lengthGrows ? Math.min(3 * k, shape.length()) : shape.length()));
    }
    Gallery gallery = new Gallery(known, IntStream.range(0, count).toArray(), shape, distance);
    Match[][] answers = new NearestNeighbour().predictParts(gallery, probes, parts, WORK);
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

  /** Such squared distances are lost in the rounding of the squared lengths. */
  @Test
  public void closeImagesFarFromTheOriginAreStillToldApart() {
    qt().withExamples(60)
        .forAll(integers().between(0, 1 << 30), integers().between(0, 5), booleans().all())
        .checkAssert(
            (seed, power, grouped) -> {
              Random random = new Random(seed);
              Distance distance = grouped ? Distance.SUM : Distance.EUCLIDEAN;
              FeatureShape shape = new FeatureShape(3, 1 + random.nextInt(200));
              float[][] all = walks(random, 50, shape, 1);
              for (float[] features : all) {
                for (int j = 0; j < features.length; j++) {
                  features[j] += (float) Math.pow(10, power);
                }
              }
              float[][] known = Arrays.copyOf(all, 40);
              float[][] probes = Arrays.copyOfRange(all, 40, 50);
              Gallery gallery =
                  new Gallery(known, IntStream.range(0, 40).toArray(), shape, distance);

              Match[] answers = new NearestNeighbour().fit(gallery, WORK).predict(probes, WORK);

              for (int p = 0; p < probes.length; p++) {
                double least =
                    Arrays.stream(PlainDistances.toEach(distance, probes[p], known, shape, shape))
                        .min()
                        .getAsDouble();
                assertEquals(least, answers[p].distance(), 1e-6 * least);
              }
            });
  }

  @Test
  public void aVoteGoesToTheMajorityAndThenToTheNearerMember() {
    float[][] known = {{1}, {2}, {3}, {4}, {9}};
    int[] subjects = {0, 1, 1, 0, 2};
    int[] expected = {0, 0, 1, 0, 0};
    for (int k = 1; k <= 5; k++) {
      Gallery gallery = new Gallery(known, subjects, new FeatureShape(1, 1), Distance.EUCLIDEAN);
      Ranker ranker = Recipe.of("Pixels").with("neighbours", k).classifier().fit(gallery, WORK);
      assertEquals(
          expected[k - 1], ranker.rank(new float[][] {{0}}, 2, WORK).get(0).get(0).subject());
      assertEquals(expected[k - 1], ranker.predict(new float[][] {{0}}, WORK)[0].subject());
    }
  }

  @Test
  public void classMeansStandForTheirSubjects() {
    float[][] known = {{0}, {10}, {3}, {4}};
    Gallery gallery =
        new Gallery(known, new int[] {7, 7, 2, 2}, new FeatureShape(1, 1), Distance.EUCLIDEAN);
    Match match = new NearestClassMean().fit(gallery, WORK).predict(new float[][] {{0}}, WORK)[0];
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
              FeatureShape shape = new FeatureShape(2, 16);
              float[][] probe = walks(random, 1, shape, 1);
              Gallery gallery =
                  new Gallery(
                      walks(random, count, shape, 1),
                      random.ints(count, 0, 7).toArray(),
                      shape,
                      Distance.SUM);
              Ranker ranker = new NearestNeighbour().fit(gallery, WORK);
              assertArrayEquals(
                  ranker.matches(probe[0]).stream()
                      .sorted(Comparator.comparing(Match::distance))
                      .limit(wanted)
                      .mapToInt(Match::entry)
                      .toArray(),
                  ranker.rank(probe, wanted, WORK).get(0).stream()
                      .mapToInt(Match::entry)
                      .toArray());
            });
  }

  @Test
  public void collaborativeScoresAreThoseOfTheRidgeRegressionWithFewOrManyImages() {
    qt().withExamples(30)
        .forAll(integers().between(3, 40), integers().between(2, 25))
        .checkAssert(
            (count, length) -> {
              Random random = new Random(100L * count + length);
              FeatureShape shape = new FeatureShape(1, length);
              float[][] known = walks(random, count, shape, 1e20);
              float[] probe = walks(random, 1, shape, 1)[0];
              DMatrixRMaj g = unitRows(known);
              DMatrixRMaj p = CommonOps_DDRM.transpose(unitRows(new float[][] {probe}), null);
              DMatrixRMaj system = CommonOps_DDRM.multTransB(g, g, null);
              CommonOps_DDRM.addEquals(system, 0.1, CommonOps_DDRM.identity(count));
              DMatrixRMaj code = new DMatrixRMaj(count, 1);
              CommonOps_DDRM.solve(system, CommonOps_DDRM.mult(g, p, null), code);

              Gallery gallery =
                  new Gallery(
                      known,
                      IntStream.range(0, count).map(i -> i % 3).toArray(),
                      shape,
                      Distance.EUCLIDEAN);
              List<Match> matches =
                  new CollaborativeRepresentation().fit(gallery, WORK).matches(probe);
              assertEquals(3, matches.size());
              for (Match match : matches) {
                DMatrixRMaj own = code.copy();
                IntStream.range(0, count)
                    .filter(i -> i % 3 != match.subject())
                    .forEach(i -> own.set(i, 0));
                DMatrixRMaj residual =
                    CommonOps_DDRM.subtract(p, CommonOps_DDRM.multTransA(g, own, null), null);
                double expected = NormOps_DDRM.normF(residual) / NormOps_DDRM.normF(own);
                assertEquals(expected, match.distance(), 5e-3 * expected);
              }
            });
  }

  private static DMatrixRMaj unitRows(float[][] rows) {
    return new DMatrixRMaj(
        Arrays.stream(rows)
            .map(Matrices::toDoubles)
            .map(
                row -> {
                  double length = Math.sqrt(VectorOps.dot(row, row, row.length));
                  return Arrays.stream(row).map(entry -> entry / length).toArray();
                })
            .toArray(double[][]::new));
  }

  /** Random walks are smooth, like the columns of a 2D method's features. */
  private static float[][] walks(Random random, int count, FeatureShape shape, double scale) {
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

package fiji.plugin.facerec.linalg;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.Test;

public class EigenTest {
  private static final Work WORK = Work.onAllCores();

  @Test
  public void solvesMatricesOfAnyRankAndScale() {
    qt().withExamples(150)
        .forAll(integers().between(1, 40), integers().between(0, 50), integers().between(-60, 60))
        .checkAssert(
            (size, rank, exponent) -> {
              double[][] matrix = Matrices.symmetric(gram(size, rank, 1), Math.pow(10, exponent));
              assertSolves(matrix, 1e-12);
            });
  }

  @Test
  public void repeatedEigenvaluesGetOrthogonalVectors() {
    double[][] matrix = Matrices.symmetric(gram(30, 2, 1), 1);
    for (int i = 0; i < matrix.length; i++) {
      matrix[i][i] += 5;
    }
    assertSolves(matrix, 1e-12);
  }

  @Test
  public void aVectorDoesNotDependOnHowManyAreAskedFor() {
    Eigen problem = Eigen.ofLarge(matrix(Matrices.symmetric(gram(120, 200, 1), 1)));
    assertArrayEquals(problem.vectors(120)[2], problem.vectors(3)[2], 0);
  }

  @Test
  public void iterationAgreesWithTheDirectSolver() {
    for (int rank : new int[] {0, 5, 40, 600}) {
      double[][] matrix = Matrices.symmetric(gram(500, rank, 0.97), 1);
      double[] direct = Eigen.of(matrix(matrix)).spectrum(12).values();
      KrylovEigen iterative = new KrylovEigen(matrix, WORK);
      assertArrayEquals(Arrays.copyOf(direct, 12), iterative.values(12), 1e-10 * direct[0]);
      assertPairs(
          matrix, iterative.values(12), Matrices.normaliseRows(iterative.vectors(12)), 1e-9);
    }
  }

  @Test
  public void generalisedVectorsSatisfyTheirEquation() {
    qt().withExamples(60)
        .forAll(integers().between(1, 30), integers().between(1, 40))
        .checkAssert(
            (size, rank) -> {
              double[][] a = Matrices.symmetric(gram(size, rank, 1), 1);
              double[][] b = Matrices.symmetric(gram(size, 3 * size + 50, 1), 1);
              Eigen problem = Eigen.of(matrix(a), matrix(b));
              double[][] vectors = problem.vectors(size);
              for (int k = 0; k < size; k++) {
                for (int i = 0; i < size; i++) {
                  double right =
                      problem.spectrum(size).values()[k] * VectorOps.dot(b[i], vectors[k], size);
                  assertEquals(VectorOps.dot(a[i], vectors[k], size), right, 1e-9);
                }
              }
            });
  }

  @Test
  public void aKnownRootChangesNoGeneralisedSolutionEvenIfItsRowsRepeat() {
    qt().withExamples(40)
        .forAll(integers().between(8, 30), integers().between(2, 7), integers().between(0, 1))
        .checkAssert(
            (size, rows, repeats) -> {
              float[][] z = LoopFingerprints.random(rows, size, new Random(size));
              z[repeats] = z[0];
              Matrix a =
                  Matrix.of(
                      size,
                      size,
                      (i, j) -> Arrays.stream(z).mapToDouble(row -> (double) row[i] * row[j]).sum(),
                      WORK);
              Matrix b = matrix(Matrices.symmetric(gram(size, 3 * size + 50, 1), 1));
              Eigen plain = Eigen.of(a, b);

              Eigen quick = Eigen.of(a.withRoot(Planes.of(z, 1, size), 1), b);

              assertEquals(plain.trace(), quick.trace(), 1e-10 * plain.trace());
              for (int k = 0; k < rows; k++) {
                assertEquals(
                    plain.spectrum(rows).values()[k],
                    quick.spectrum(rows).values()[k],
                    1e-10 * plain.trace());
                assertArrayEquals(plain.vectors(rows)[k], quick.vectors(rows)[k], 1e-7);
              }
            });
  }

  @Test
  public void aSingularMatrixHasACholeskyFactorOnlyWithARidge() {
    double[][] singular = Matrices.symmetric(gram(10, 9, 1), 1);
    assertFalse(Cholesky.of(singular, 0, WORK).isPresent());
    assertTrue(Cholesky.of(singular, 0.1, WORK).isPresent());
  }

  private static Matrix matrix(double[][] rows) {
    return Matrix.of(rows.length, rows.length, (i, j) -> rows[i][j], WORK);
  }

  /** By EJML and by our own solver. */
  private static void assertSolves(double[][] rows, double tolerance) {
    for (Eigen problem : Arrays.asList(Eigen.of(matrix(rows)), Eigen.ofLarge(matrix(rows)))) {
      Spectrum spectrum = problem.spectrum(rows.length);
      double[] values = spectrum.values();
      assertEquals(
          spectrum.total(), Arrays.stream(values).sum(), tolerance * rows.length * values[0]);
      assertPairs(rows, values, problem.vectors(rows.length), tolerance);
    }
  }

  private static void assertPairs(
      double[][] matrix, double[] values, double[][] vectors, double tolerance) {
    int size = matrix.length;
    for (int k = 0; k < vectors.length; k++) {
      assertTrue(k == 0 || values[k] <= values[k - 1]);
      double peak = Arrays.stream(vectors[k]).map(Math::abs).max().getAsDouble();
      assertTrue(Arrays.stream(vectors[k]).anyMatch(entry -> entry >= peak * (1 - 1e-12)));
      for (int i = 0; i < size; i++) {
        assertEquals(
            values[k] * vectors[k][i],
            VectorOps.dot(matrix[i], vectors[k], size),
            tolerance * values[0]);
      }
      for (int j = 0; j <= k; j++) {
        assertEquals(j == k ? 1 : 0, VectorOps.dot(vectors[j], vectors[k], size), tolerance);
      }
    }
  }

  /**
   * The lower triangle of a sum of {@code rank} random outer products, each {@code decay} times the
   * last.
   */
  private static double[][] gram(int size, int rank, double decay) {
    Random random = new Random(1000L * size + rank);
    double[][] lower = Matrices.triangle(size);
    for (int r = 0; r < rank; r++) {
      double[] vector = DoubleStream.generate(random::nextGaussian).limit(size).toArray();
      for (int i = 0; i < size; i++) {
        VectorOps.addScaled(lower[i], Math.pow(decay, r) * vector[i], vector, 0, i + 1);
      }
    }
    return lower;
  }
}

package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Axes;
import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Sums;
import fiji.plugin.facerec.linalg.VectorProjection;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;

/**
 * PCA of images as vectors, through the smaller of two matrices with the same eigenvalues: the
 * pixels' covariance, or the images' Gram matrix, whose eigenvector v gives the axis Σ vᵢ·(Aᵢ − M).
 */
final class VectorPca {
  /**
   * Products are rounded to floats, so an eigenvalue this far below the largest is no direction.
   */
  private static final double SMALLEST_EIGENVALUE = 3e-7;

  private final Planes images;
  private final Plane mean;
  private final int largestRank;
  private final Work work;
  private final Eigenproblem problem;

  private VectorPca(Planes images, Plane mean, Work work, double[][] matrix) {
    this.images = images;
    this.mean = mean;
    this.largestRank = Math.min(images.count() - 1, images.size());
    this.work = work;
    this.problem = Eigenproblem.of(matrix, work);
  }

  /** Of the total scatter. */
  static VectorPca ofImages(Training training) {
    Planes images = training.images();
    double[][] matrix =
        throughGram(images)
            ? training.gram()
            : training.derived("vectors", Planes::asVectors).scatter();
    return new VectorPca(images, training.mean(), training.work(), matrix);
  }

  /** Of the between-class scatter: each class mean counts once for each of its images. */
  static VectorPca ofClassMeans(Training training) {
    Work work = training.work();
    float[] mean = training.mean().toArray();
    Memory.require(
        4.0 * training.classCount() * mean.length, "scatter=between", "Use smaller images");
    Planes deviations =
        Planes.of(
            work.map(
                training.classCount(),
                c -> {
                  int[] members = training.classes()[c];
                  double[] sum = Sums.of(training.images().select(members), work);
                  Arrays.setAll(
                      sum, j -> (sum[j] / members.length - mean[j]) * Math.sqrt(members.length));
                  return Plane.of(Matrices.toFloats(sum), 1, sum.length);
                }));
    Plane zero = Plane.zeros(1, mean.length);
    double[][] sum =
        throughGram(deviations)
            ? Sums.ofInnerProducts(deviations, zero, work)
            : Sums.ofRowProducts(deviations, zero, work);
    return new VectorPca(deviations, zero, work, Matrices.symmetric(sum, 1.0 / training.count()));
  }

  private static boolean throughGram(Planes images) {
    return images.count() <= images.size();
  }

  Spectrum spectrum(int count) {
    return Spectrum.leading(problem).apply(count);
  }

  /**
   * The number of axes that the images span, or some number from {@code wanted} up if they span
   * that many.
   */
  int rank(int wanted) {
    double[] values = problem.values(wanted <= largestRank ? wanted : 1);
    int rank = 0;
    while (rank < values.length && values[rank] > SMALLEST_EIGENVALUE * values[0]) {
      rank++;
    }
    if (rank == 0) {
      throw Projector.nothingVaries();
    }
    return rank == values.length ? largestRank : Math.min(rank, largestRank);
  }

  /** The axes with the indices {@code from} up to {@code to}. */
  Axes axes(int from, int to) {
    return toAxes(Arrays.copyOfRange(problem.vectors(to), from, to), true);
  }

  /** The first {@code count} axes, as a space in which to go on working. */
  Reduced reduce(int count) {
    return new Reduced(count);
  }

  private Axes toAxes(double[][] vectors, boolean orthonormal) {
    Memory.require(
        16.0 * vectors.length * images.size(),
        "Keeping " + vectors.length + " axes",
        "Use fewer components");
    return throughGram(images)
        ? VectorProjection.combine(
            images, mean, Matrices.transposed(Matrices.toFloats(vectors)), orthonormal, work)
        : Axes.ofRows(vectors, orthonormal);
  }

  /** The span of the leading axes of {@link #ofImages}. */
  final class Reduced {
    private final double[][] vectors;
    private final double[] values;

    private Reduced(int count) {
      this.vectors = problem.vectors(count);
      this.values = problem.values(count);
    }

    /** Each training image's projections, as one row. */
    Planes features() {
      if (!throughGram(images)) {
        return Planes.of(
            VectorProjection.project(images, mean, toAxes(vectors, true), work), 1, vectors.length);
      }
      float[][] features = Matrices.floats(images.count(), vectors.length);
      for (int k = 0; k < vectors.length; k++) {
        double length = Math.sqrt(images.count() * values[k]);
        for (int i = 0; i < features.length; i++) {
          features[i][k] = (float) (length * vectors[k][i]);
        }
      }
      return Planes.of(features, 1, vectors.length);
    }

    /** The axes over pixels that the given directions in this space stand for. */
    Axes lift(double[][] directions) {
      double[][] lifted = new double[directions.length][problem.size()];
      for (int d = 0; d < lifted.length; d++) {
        double[] factors = directions[d].clone();
        if (throughGram(images)) {
          Arrays.setAll(factors, k -> factors[k] * Math.sqrt(values[0] / values[k]));
        }
        Kernel.addCombination(lifted[d], factors, vectors, 0, vectors.length, problem.size());
      }
      return toAxes(Matrices.normaliseRows(lifted), false);
    }
  }
}

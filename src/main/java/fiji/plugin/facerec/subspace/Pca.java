package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Basis;
import fiji.plugin.facerec.linalg.Eigen;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Matrix;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Precision;
import fiji.plugin.facerec.linalg.Spectrum;
import fiji.plugin.facerec.linalg.Sums;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.linalg.VectorProjection;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/**
 * The principal components of images that are read as vectors. They come from the smaller of two
 * matrices with the same eigenvalues: the pixels' covariance, or the images' Gram matrix, whose
 * eigenvector v gives the axis Σ vᵢ·(Aᵢ − M). If both are large and few axes are wanted, neither is
 * formed, and the axes come from repeated passes over the images.
 */
public final class Pca {
  /** Passes over the images cost as much as a matrix of this size, and more for each axis. */
  private static final int LARGEST_CHEAP_MATRIX = 2500;

  private static final int ROWS_PER_AXIS = 8;

  private final TrainingSet data;
  private final Planes images;
  private final Plane mean;
  private final Map<Integer, double[][]> vectorsByCount = new ConcurrentHashMap<>();
  private final Lazy<Eigen> ofMatrix;
  private final Lazy<Eigen> ofPasses;

  /** Whether these are the training images, and not the subjects' means. */
  private final boolean ofImages;

  private Pca(TrainingSet data, Planes images, Plane mean, Supplier<Matrix> source) {
    this.data = data;
    this.images = images;
    this.mean = mean;
    this.ofImages = images.equals(data.images());
    Lazy<Matrix> matrix = new Lazy<>(source);
    this.ofMatrix =
        new Lazy<>(
            () ->
                ofImages && fewerImagesThanPixels(images)
                    ? data.gramEigen(matrix)
                    : Eigen.ofLarge(matrix.get()));
    this.ofPasses = new Lazy<>(() -> Eigen.ofCovariance(images, mean, data.work()));
  }

  /** The principal components of the images themselves. Fits on one split share them. */
  public static Pca of(TrainingSet data) {
    return data.pca();
  }

  static Pca ofImages(TrainingSet data) {
    return new Pca(
        data,
        data.images(),
        data.mean(),
        () ->
            fewerImagesThanPixels(data.images())
                ? data.gram()
                : data.map("vectors", Planes::asVectors).totalScatter());
  }

  /** Of the between-class scatter, in which a subject's mean counts once for each of its images. */
  public static Pca ofClassMeans(TrainingSet data) {
    Work work = data.work();
    Planes deviations = data.classDeviations().asVectors();
    Plane zero = Plane.zeros(1, deviations.size());
    double[][] sum =
        fewerImagesThanPixels(deviations)
            ? Sums.ofInnerProducts(deviations, zero, data.precision(), work)
            : Sums.ofRowProducts(deviations, zero, data.precision(), work);
    return new Pca(
        data,
        deviations,
        zero,
        () ->
            Matrix.owning(
                Matrices.symmetric(sum, 1.0 / data.count()), data.classCount() - 1, work));
  }

  /** A spectrum with at least the {@code count} largest eigenvalues. */
  public Spectrum spectrum(int count) {
    return eigen(count).spectrum(count);
  }

  /**
   * The number of axes that the images span; or, if they span {@code wanted}, any number from that
   * up.
   */
  public int rank(int wanted) {
    return Math.min(
        images.count() - 1,
        eigen(wanted <= matrixSize() ? wanted : 1).rank(wanted, data.rounding()));
  }

  /** The first {@code count} axes. */
  public Basis axes(int count) {
    return basisOf(vectors(count).clone(), throughGram(count), true).with(spectrum(count));
  }

  /**
   * The subspace of the axes with the indices {@code from} up to, but without, {@code to}. After an
   * experiment's first split, their signs are arbitrary.
   */
  public VectorSubspace subspace(int from, int to) {
    double[][] vectors = Arrays.copyOfRange(vectors(to), from, to);
    Spectrum spectrum = spectrum(to).withoutFirst(from);
    double[] values = spectrum.values();
    return ofImages && throughGram(to)
        ? new WeightedImages(
                data, vectors, k -> VectorOps.times(images.count() * values[k], vectors[k]))
            .subspace(true, spectrum)
        : new VectorSubspace(data.mean(), basisOf(vectors, throughGram(to), true).with(spectrum));
  }

  /**
   * The training set with each image replaced by its first {@code count} projections, as one row.
   */
  public TrainingSet reduced(int count) {
    double[][] vectors = vectors(count);
    if (!throughGram(count)) {
      return data.replaced(
          Planes.of(
              VectorProjection.project(images, mean, Basis.ofRows(vectors, true), data.work()),
              1,
              count));
    }
    // Image i projects on axis k to √(N·λₖ)·vₖᵢ.
    double[] values = spectrum(count).values();
    float[][] features = Matrices.floats(images.count(), count);
    for (int k = 0; k < count; k++) {
      double length = Math.sqrt(images.count() * values[k]);
      for (int i = 0; i < features.length; i++) {
        features[i][k] = (float) (length * vectors[k][i]);
      }
    }
    return data.replaced(Planes.of(features, 1, count));
  }

  /** The subspace over pixels whose axes are these directions in the space of {@link #reduced}. */
  public VectorSubspace lift(Basis directions) {
    int count = directions.length();
    double[] values = spectrum(count).values();
    boolean gram = throughGram(count);
    double[][] lifted = new double[directions.count()][];
    data.work()
        .forEach(
            lifted.length,
            d -> lifted[d] = combination(directions, d, k -> gram ? 1 / Math.sqrt(values[k]) : 1));
    if (ofImages && gram) {
      return new WeightedImages(
              data,
              lifted,
              d -> combination(directions, d, k -> images.count() * Math.sqrt(values[k])))
          .subspace(false, directions.spectrum());
    }
    return new VectorSubspace(
        data.mean(),
        basisOf(Matrices.normaliseRows(lifted), gram, false).with(directions.spectrum()));
  }

  /** Σₖ scale(k)·xₖ·vₖ, for one direction x and the eigenvectors v. */
  private double[] combination(Basis directions, int index, IntToDoubleFunction scale) {
    double[][] vectors = vectors(directions.length());
    double[] factors = new double[vectors.length];
    Arrays.setAll(factors, k -> scale.applyAsDouble(k) * directions.get(index, k));
    double[] sum = new double[vectors[0].length];
    VectorOps.addCombination(sum, factors, vectors, 0, vectors.length, sum.length);
    return sum;
  }

  /** The leading eigenvectors, which must not be changed. */
  private double[][] vectors(int count) {
    return vectorsByCount.computeIfAbsent(count, eigen(count)::vectors);
  }

  /** The eigenproblem that is quickest for so many axes. */
  private Eigen eigen(int count) {
    Eigen eigen = (byPasses(count) ? ofPasses : ofMatrix).get();
    TrainingSet.requireVariance(eigen.trace());
    return eigen;
  }

  private boolean byPasses(int count) {
    return ofImages
        && matrixSize() > Math.max(LARGEST_CHEAP_MATRIX, (long) ROWS_PER_AXIS * count)
        && data.precision() == Precision.SINGLE;
  }

  private int matrixSize() {
    return Math.min(images.count(), images.size());
  }

  private boolean throughGram(int count) {
    return fewerImagesThanPixels(images) && !byPasses(count);
  }

  private static boolean fewerImagesThanPixels(Planes images) {
    return images.count() <= images.size();
  }

  /** {@code vectors} are the axes, or the {@code weights} of the images in them. */
  private Basis basisOf(double[][] vectors, boolean weights, boolean orthonormal) {
    return weights
        ? VectorProjection.combine(images, mean, vectors, orthonormal, data.work())
        : Basis.ofRows(vectors, orthonormal);
  }
}

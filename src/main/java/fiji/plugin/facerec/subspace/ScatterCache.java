package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.ClassScatter;
import fiji.plugin.facerec.linalg.Eigen;
import fiji.plugin.facerec.linalg.LeaveOneOutGram;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Matrix;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Precision;
import fiji.plugin.facerec.linalg.RowProducts;
import fiji.plugin.facerec.linalg.Sums;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Sums over a set of images, shared by the training sets that are drawn from it.
 *
 * <p>A training set's sums are those over its own images. Where it is less work, they are found by
 * subtracting the held-out images' terms from the whole, or by adding up terms stored for each
 * image.
 */
final class ScatterCache {
  private static final long MOST_STORED_BYTES = 32L << 20;
  private static final int MOST_IMAGES_IN_GRAM = 2500;

  private final Planes images;
  private final int[][] classes;
  private final Work work;
  private final Lazy<Precision> precision;
  private final Lazy<double[]> sum;
  private final Lazy<Plane> origin;
  private final Lazy<double[][]> rowProducts;
  private final Lazy<List<double[]>> rowProductsOfEach;
  private final Lazy<double[][]> innerProducts;
  private final Lazy<LeaveOneOutGram> leaveOneOut = new Lazy<>(this::solveWholeGram);
  private final Lazy<ClassScatter> classSums = new Lazy<>(this::sumAllClasses);
  private final Map<String, ScatterCache> derived = new ConcurrentHashMap<>();

  /** {@code classes} lists the images of each subject. */
  ScatterCache(Planes images, int[][] classes, Work work) {
    this(images, classes, new Lazy<>(() -> Precision.suiting(images, work)), work);
  }

  private ScatterCache(Planes images, int[][] classes, Lazy<Precision> precision, Work work) {
    this.classes = classes;
    this.precision = precision;
    this.images = images;
    this.work = work;
    this.sum = new Lazy<>(() -> Sums.of(images, work));
    this.origin = new Lazy<>(this::nearMean);
    this.rowProducts = new Lazy<>(() -> rowProductsOf(images));
    this.rowProductsOfEach = new Lazy<>(() -> Sums.ofRowProductsOfEach(images, origin(), work));
    this.innerProducts =
        new Lazy<>(() -> Sums.ofInnerProducts(images, origin(), precision(), work));
  }

  Planes images() {
    return images;
  }

  Precision precision() {
    return precision.get();
  }

  Work work() {
    return work;
  }

  /** The cache for these images after a change, which {@code key} names. */
  ScatterCache derived(String key, UnaryOperator<Planes> change) {
    return derived.computeIfAbsent(
        key, k -> new ScatterCache(change.apply(images), classes, precision, work));
  }

  /**
   * R, the image that is subtracted before any product. It is near the mean, so that nothing large
   * cancels, and has whole values if the pixels do, so that the products are exact.
   */
  Plane origin() {
    return origin.get();
  }

  /** The sum of these images, Σ A. */
  double[] sum(int[] members) {
    if (!isMost(members)) {
      return Sums.of(images.select(members), work);
    }
    double[] result = sum.get().clone();
    VectorOps.addScaled(result, -1, Sums.of(others(members), work), 0, result.length);
    return result;
  }

  /** The lower triangle of Σ (A − R)ᵀ(A − R), as a new matrix. */
  double[][] rowProducts(int[] members) {
    if (members.length == images.count()) {
      return rowProductsOf(images);
    }
    if (isMost(members)) {
      double[][] result = Matrices.copy(rowProducts.get());
      Matrices.addScaled(result, -1, rowProductsOf(others(members)));
      return result;
    }
    if (4L * images.count() * images.width() * images.width() > MOST_STORED_BYTES
        || images.height() == 1) {
      return rowProductsOf(images.select(members));
    }
    List<double[]> stored = rowProductsOfEach.get();
    double[][] terms = Arrays.stream(members).mapToObj(stored::get).toArray(double[][]::new);
    double[] ones = new double[terms.length];
    Arrays.fill(ones, 1);
    double[] packed = new double[terms[0].length];
    VectorOps.addCombination(packed, ones, terms, 0, terms.length, packed.length);
    return Matrices.unpacked(packed, images.width());
  }

  /** The lower triangle of the inner products of the A − R, as a new matrix. */
  double[][] innerProducts(int[] members) {
    if (!sharesInnerProducts(members)) {
      return Sums.ofInnerProducts(images.select(members), origin(), precision(), work);
    }
    double[][] all = innerProducts.get();
    double[][] result = Matrices.triangle(members.length);
    for (int i = 0; i < members.length; i++) {
      for (int j = 0; j <= i; j++) {
        result[i][j] = all[members[i]][members[j]];
      }
    }
    return result;
  }

  boolean sharesInnerProducts(int[] members) {
    return members.length < images.count() && images.count() <= MOST_IMAGES_IN_GRAM;
  }

  /**
   * Σᵢ wᵢ·⟨B − M, Aᵢ − M⟩ for each other image B and each row w of {@code weights}, over the
   * members A and their mean M.
   */
  float[][] projectOthers(int[] members, double[][] weights) {
    double[][] all = innerProducts.get();
    double[] shares = new double[all.length];
    Arrays.stream(members).forEach(i -> shares[i] = 1.0 / members.length);
    double[] withMean = Matrices.symmetricTimes(all, shares);
    double meanWithMean = VectorOps.dot(withMean, shares, all.length);
    int[] others = indicesOutside(members);
    float[][] features = Matrices.floats(others.length, weights.length);
    double[] products = new double[members.length];
    for (int p = 0; p < others.length; p++) {
      work.checkCancelled();
      int b = others[p];
      for (int i = 0; i < members.length; i++) {
        int a = members[i];
        products[i] = (a < b ? all[b][a] : all[a][b]) - withMean[a] - withMean[b] + meanWithMean;
      }
      for (int k = 0; k < weights.length; k++) {
        features[p][k] = (float) VectorOps.dot(weights[k], products, products.length);
      }
    }
    return features;
  }

  /**
   * The class scatter of these images, if few subjects lack any: only their terms are summed anew.
   * {@code shift} is the images' mean less R.
   */
  Optional<ClassScatter> classScatter(int[] members, float[] shift) {
    BitSet inside = new BitSet();
    Arrays.stream(members).forEach(inside::set);
    int[][] before =
        Arrays.stream(classes)
            .filter(subject -> !Arrays.stream(subject).allMatch(inside::get))
            .toArray(int[][]::new);
    int affected = Arrays.stream(before).mapToInt(subject -> subject.length).sum();
    if (affected == 0 || 2 * affected > members.length) {
      return Optional.empty();
    }
    int[][] after =
        Arrays.stream(before)
            .map(subject -> Arrays.stream(subject).filter(inside::get).toArray())
            .filter(subject -> subject.length > 0)
            .toArray(int[][]::new);
    ClassScatter sums = classSums.get().replacing(classSumsOf(before), classSumsOf(after));
    RowProducts.addTo(sums.between(), -members.length, shift, precision(), work);
    return Optional.of(sums)
        .filter(left -> left.keepsMuchOf(classSums.get()))
        .map(left -> left.over(members.length));
  }

  /** The eigenproblem of these images' {@code gram}, if they are all but one. */
  Optional<Eigen> gramWithoutOne(int[] members, Supplier<Matrix> gram) {
    if (members.length != images.count() - 1
        || members.length < 2
        || images.count() > MOST_IMAGES_IN_GRAM) {
      return Optional.empty();
    }
    int missing =
        IntStream.range(0, members.length)
            .filter(i -> members[i] != i)
            .findFirst()
            .orElse(members.length);
    return Optional.of(leaveOneOut.get().without(missing, gram));
  }

  private LeaveOneOutGram solveWholeGram() {
    double[][] all = Matrices.symmetric(Matrices.copy(innerProducts.get()), 1, work);
    return new LeaveOneOutGram(Matrix.owning(Matrices.centre(all), all.length, work));
  }

  private ClassScatter sumAllClasses() {
    return classSumsOf(classes);
  }

  private ClassScatter classSumsOf(int[][] some) {
    return ClassScatter.sums(images, some, origin(), precision(), work);
  }

  private boolean isMost(int[] members) {
    return members.length >= 0.75 * images.count();
  }

  private Planes others(int[] members) {
    return images.select(indicesOutside(members));
  }

  private int[] indicesOutside(int[] members) {
    BitSet outside = new BitSet();
    outside.set(0, images.count());
    Arrays.stream(members).forEach(outside::clear);
    return outside.stream().toArray();
  }

  private double[][] rowProductsOf(Planes some) {
    return Sums.ofRowProducts(some, origin(), precision(), work);
  }

  private Plane nearMean() {
    double[] total = sum.get();
    boolean whole = true;
    for (double value : total) {
      whole &= value == Math.rint(value);
    }
    float[] values = new float[total.length];
    for (int j = 0; j < values.length; j++) {
      double mean = total[j] / images.count();
      values[j] = (float) (whole ? Math.rint(mean) : mean);
    }
    return Plane.of(values, images.height(), images.width());
  }
}

package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.Basis;
import fiji.plugin.facerec.linalg.ClassScatter;
import fiji.plugin.facerec.linalg.Eigen;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Matrix;
import fiji.plugin.facerec.linalg.Means;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Precision;
import fiji.plugin.facerec.linalg.Projection;
import fiji.plugin.facerec.linalg.RowProducts;
import fiji.plugin.facerec.linalg.Sums;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.TooLittleDataException;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The N images A, of h rows and w columns in c subjects, that a method learns from. M is their mean
 * and M(A) the mean of A's subject. For matrices B, scatter(B) = (1/N) Σ BᵀB.
 *
 * <p>Each statistic is worked out when it is first asked for, and is then kept for the other fits
 * on the same split.
 */
public final class TrainingSet {
  private final ScatterCache cache;
  private final int[] members;
  private final int[][] classes;
  private final Set<String> notes;

  /** Whether this is one of many splits, and not the first, whose fit the user sees. */
  private final boolean later;

  private final Planes images;
  private final Lazy<double[]> exactMean = new Lazy<>(this::sumMean);
  private final Lazy<Plane> mean = new Lazy<>(this::roundMean);
  private final Lazy<Matrix> totalScatter = new Lazy<>(this::sumTotalScatter);
  private final Lazy<ClassScatter> classScatter = new Lazy<>(this::sumClassScatter);
  private final Lazy<Pca> pca = new Lazy<>(() -> Pca.ofImages(this));
  private final Map<String, TrainingSet> changed = new HashMap<>();
  private final Map<Subspace, Supplier<float[][]>> offered = new HashMap<>();
  private final Map<Subspace, double[][]> offeredWeights = new HashMap<>();

  /** The {@code members} of the cache's images, in rising order. */
  TrainingSet(
      ScatterCache cache, int[] members, int[][] classes, Set<String> notes, boolean later) {
    this.later = later;
    this.cache = cache;
    this.members = members;
    this.classes = classes;
    this.notes = notes;
    this.images = cache.images().select(members);
  }

  /** All of {@code images}, whose subjects are any numbers from 0. */
  public static TrainingSet of(Planes images, int[] subjects, Work work) {
    return whole(images, Labels.classes(subjects), new LinkedHashSet<>(), false, work);
  }

  static TrainingSet whole(
      Planes images, int[][] classes, Set<String> notes, boolean later, Work work) {
    return new TrainingSet(
        new ScatterCache(images, classes, work),
        IntStream.range(0, images.count()).toArray(),
        classes,
        notes,
        later);
  }

  public Planes images() {
    return images;
  }

  /** The job's threads. A long loop of a method's own should call its {@code checkCancelled}. */
  public Work work() {
    return cache.work();
  }

  /** The number of training images, N. */
  public int count() {
    return members.length;
  }

  /** The number of subjects, c. */
  public int classCount() {
    return classes.length;
  }

  /** For each subject, its indices in {@link #images}. */
  public int[][] classes() {
    return Arrays.stream(classes).map(int[]::clone).toArray(int[][]::new);
  }

  /** The mean image, M. */
  public Plane mean() {
    return mean.get();
  }

  /** Each image less the mean, A − M. */
  public Planes deviations() {
    Plane centre = mean();
    return images.map(images.height(), images.width(), image -> image.minus(centre));
  }

  /** Each subject's mean image, in the order of {@link #classes}. */
  public Planes classMeans() {
    return Means.ofClasses(images, classes, work());
  }

  /** The image covariance matrix G = scatter(A − M), w × w. */
  public Matrix totalScatter() {
    return totalScatter.get();
  }

  /** S_b = scatter(M(A) − M), w × w. */
  public Matrix betweenScatter() {
    Matrix between =
        Matrix.owning(classScatter.get().between(), (classCount() - 1L) * images.height(), work())
            .repeated(later);
    return images.height() == 1 && 2 * classCount() < images.width()
        ? between.withRoot(classDeviations(), 1 / Math.sqrt(count()))
        : between;
  }

  /** S_w = scatter(A − M(A)), w × w. */
  public Matrix withinScatter() {
    return Matrix.owning(
            classScatter.get().within(), (long) (count() - classCount()) * images.height(), work())
        .repeated(later);
  }

  /** scatter(Yᵀ) = (1/N) Σ Y·Yᵀ, h × h, of the projected images Y = (A − M)·X. */
  public Matrix projectedScatter(Basis x) {
    int height = images.height();
    requireRoomFor(height);
    Plane zero = Plane.zeros(x.count(), height);
    double[][] sum = Matrices.triangle(height);
    Projection.inChunks(
        images,
        mean(),
        x,
        work(),
        (projected, from) ->
            Matrices.addScaled(sum, 1, Sums.ofRowProducts(projected, zero, precision(), work())));
    return Matrix.owning(Matrices.symmetric(sum, 1.0 / count()), height, work()).repeated(later);
  }

  /**
   * The inner products ⟨Aᵢ − M, Aⱼ − M⟩ / N, N × N. It has the eigenvalues of the pixels'
   * covariance.
   */
  public Matrix gram() {
    requireRoomFor(count());
    double[][] products = Matrices.symmetric(cache.innerProducts(members), 1.0 / count(), work());
    return Matrix.owning(Matrices.centre(products), Math.max(1, count() - 1), work());
  }

  /** An eigenvalue of these statistics below this share of the largest is only rounding. */
  public double rounding() {
    return precision().rounding();
  }

  public TrainingSet transposed() {
    return map("transposed", Planes::transposed);
  }

  /**
   * This set after a fixed change to each image. Splits share their sums for the same {@code key}.
   */
  public synchronized TrainingSet map(String key, UnaryOperator<Planes> change) {
    return changed.computeIfAbsent(
        key, k -> new TrainingSet(cache.derived(key, change), members, classes, notes, later));
  }

  /** The same subjects, with another plane, such as its features, in place of each image. */
  public TrainingSet replaced(Planes planes) {
    return whole(planes, classes, notes, later, work());
  }

  /** Refuses a set with nothing to tell apart, and suggests the {@code alternative} method. */
  public void requireSubjects(String method, String alternative) {
    if (classCount() < 2) {
      throw new TooLittleDataException(
          method
              + " learns what tells subjects apart, and there is only one. Add subjects, or use "
              + alternative
              + ".");
    }
  }

  /** Also refuses a set that shows no variation within a subject. */
  public void requireRepeatedSubjects(String method, String alternative) {
    requireSubjects(method, alternative);
    if (count() == classCount()) {
      throw new TooLittleDataException(
          method
              + " learns how a subject's images vary, and each subject has one training image. Train on two or more, or use "
              + alternative
              + ", which needs only one.");
    }
  }

  /** Refuses a set whose {@code variance}, on any scale, is not above 0. */
  public static void requireVariance(double variance) {
    if (!(variance > 0)) {
      throw new TooLittleDataException(
          "The training images are all the same, so there is nothing to learn. Use a stack with at least two different training images.");
    }
  }

  /** Tells the user something about the fit, such as that it did not converge. */
  public void note(String sentence) {
    synchronized (notes) {
      notes.add(sentence);
    }
  }

  /** Passes on a quicker way to these images' features than projecting them on {@code subspace}. */
  public synchronized void offerFeatures(Subspace subspace, Supplier<float[][]> features) {
    if (precision() == Precision.SINGLE) {
      offered.put(subspace, features);
    }
  }

  synchronized Optional<float[][]> takeFeatures(Subspace subspace) {
    return Optional.ofNullable(offered.remove(subspace)).map(Supplier::get);
  }

  /** Whether the held-out images' inner products with these are at hand. */
  boolean knowsHeldOutProducts() {
    return later && cache.sharesInnerProducts(members);
  }

  /** Says that axis k of {@code subspace} is Σ weights[k][i]·(Aᵢ − M). */
  synchronized void offerHeldOutFeatures(Subspace subspace, double[][] weights) {
    offeredWeights.put(subspace, weights);
  }

  /** The features of the images that do not train, in their order. */
  synchronized Optional<float[][]> takeHeldOutFeatures(Subspace subspace) {
    return Optional.ofNullable(offeredWeights.remove(subspace))
        .map(weights -> cache.projectOthers(members, weights));
  }

  /** √n·(M(A) − M) for each subject of n images. */
  Planes classDeviations() {
    Planes means = classMeans();
    return Planes.of(
        work()
            .map(
                classes.length,
                k -> means.get(k).minus(mean()).times(Math.sqrt(classes[k].length))));
  }

  List<String> notes() {
    synchronized (notes) {
      return new ArrayList<>(notes);
    }
  }

  Pca pca() {
    return pca.get();
  }

  /** The eigenproblem of {@link #gram}, which {@code gram} gives if it is needed. */
  Eigen gramEigen(Supplier<Matrix> gram) {
    Optional<Eigen> updated = later ? cache.gramWithoutOne(members, gram) : Optional.empty();
    return updated.orElseGet(() -> Eigen.ofLarge(gram.get()));
  }

  Precision precision() {
    return cache.precision();
  }

  private double[] sumMean() {
    double[] values = cache.sum(members);
    Arrays.setAll(values, j -> values[j] / count());
    return values;
  }

  private Plane roundMean() {
    return Plane.of(Matrices.toFloats(exactMean.get()), images.height(), images.width());
  }

  private Matrix sumTotalScatter() {
    requireRoomFor(images.width());
    double[][] sum = cache.rowProducts(members);

    // Σ (A − M)ᵀ(A − M) = Σ (A − R)ᵀ(A − R) − N·(M − R)ᵀ(M − R)
    RowProducts.addTo(sum, -count(), meanLessOrigin(), precision(), work());
    return Matrix.owning(Matrices.symmetric(sum, 1.0 / count(), work()), images.width(), work())
        .repeated(later);
  }

  private float[] meanLessOrigin() {
    double[] centre = exactMean.get();
    float[] shift = cache.origin().toArray();
    for (int j = 0; j < shift.length; j++) {
      shift[j] = (float) (centre[j] - shift[j]);
    }
    return shift;
  }

  private ClassScatter sumClassScatter() {
    requireRoomFor(2 * images.width());
    Optional<ClassScatter> updated =
        later ? cache.classScatter(members, meanLessOrigin()) : Optional.empty();
    return updated.orElseGet(() -> ClassScatter.of(images, classes, mean(), precision(), work()));
  }

  private static void requireRoomFor(int size) {
    Memory.require(
        9.0 * size * size,
        "A scatter matrix of size " + size,
        "Use smaller or fewer images, or dct");
  }
}

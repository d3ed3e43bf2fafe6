package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Axes;
import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Products;
import fiji.plugin.facerec.linalg.RidgeScatter;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.prepare.Encoder;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.prepare.gabor.Cells;
import fiji.plugin.facerec.prepare.gabor.Disturbances;
import fiji.plugin.facerec.prepare.gabor.GaborDescriptor;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Gabor-LDA: Fisher's discriminant over a {@link GaborDescriptor}, matched by cosine.
 *
 * <p>The axes solve S_b·x = λ·S·x. Besides the within-class scatter, S holds what moving or
 * covering a face would change, and a ridge, so one image a subject is enough. With S_b = Zᵀ·Z, the
 * eigenvectors v of the small matrix Z·S⁻¹·Zᵀ give x = S⁻¹·Zᵀ·v.
 *
 * <p>Unlike other methods' axes, these are not of unit length. Each is scaled to xᵀ·(S + β·S_b)·x =
 * 1, and a discriminant then by λ / (1 + λ), so that the weak ones of a large set add no noise.
 */
public final class GaborLda implements Method {
  private static final Lazy<GaborDescriptor> DESCRIPTOR = new Lazy<>(GaborDescriptor::new);

  // The weights in S, beside the within-class scatter's 1.
  private static final double MOVING = 0.04;
  private static final double COVERING = 0.002;
  private static final double RIMS = 0.0005;
  private static final double RIDGE = 0.2;

  /** β. It keeps the few axes that part the training subjects best from drowning the others. */
  private static final double LEVELLING = 0.0064;

  /**
   * The c − 1 axes of a few subjects cannot tell a stranger from them, nor enrolled people from
   * each other. So S_b gets this many faint, fixed directions, and there are never fewer axes.
   */
  private static final int FEWEST_AXES = 32;

  /** At most the eigenvalue of such a direction. */
  private static final double FAINT = 0.05;

  private static final int MOST_AUTOMATIC_AXES = 300;

  private static final int IMAGES_PER_BATCH = 256;

  public GaborDescriptor descriptor() {
    return DESCRIPTOR.get();
  }

  @Override
  public String name() {
    return "Gabor-LDA";
  }

  @Override
  public List<Distance> distances() {
    return Distances.forVectors(Distance.COSINE);
  }

  @Override
  public boolean needsSubjects() {
    return true;
  }

  @Override
  public Encoder encoder(int height, int width) {
    return descriptor();
  }

  @Override
  public VectorSubspace fit(Training training, Components components) {
    Discriminant.requireSubjects(training, name(), "Eigenfaces");
    Work work = training.work();
    int size = training.images().size();
    int c = training.classCount();
    Memory.require(
        4.0 * size * (c + 6 * Math.min(c, size)),
        name() + " on " + c + " subjects",
        "Train on fewer subjects and enrol the others");
    ClassMeans means = new ClassMeans(training);
    if (means.variance() == 0) {
      throw Projector.nothingVaries();
    }
    double ridge = RIDGE * means.variance();
    float[][] between = between(training, means, ridge);
    float[][] solved = Matrices.transposed(within(training, means).solve(ridge, between));
    Eigenproblem lda = Eigenproblem.of(symmetric(Products.times(between, solved, work)), work);

    int largest = Math.min(Math.max(c - 1, FEWEST_AXES), size);
    int d = components.chooseFirst(Spectrum.leading(lda), MOST_AUTOMATIC_AXES, largest);
    double[] values = lda.values(d);
    double[][] vectors = lda.vectors(d);
    for (int k = 0; k < d; k++) {
      // Two subjects with the same images leave an eigenvalue of 0, and an axis that stays near 0.
      double value = Math.max(values[k], FAINT / 10);
      double trust = k < c - 1 ? value / (1 + value) : 1;
      double scale = trust / Math.sqrt(value * (1 + LEVELLING * value));
      vectors[k] = Arrays.stream(vectors[k]).map(entry -> entry * scale).toArray();
    }
    float[][] axes = Products.times(solved, Axes.ofRows(vectors, false).matrix(), work);
    Spectrum spectrum =
        new Spectrum(Arrays.copyOf(values, Math.min(values.length, largest)), lda.total());
    return new VectorSubspace(means.overall(), new Basis(new Axes(axes, false), spectrum));
  }

  /**
   * Where on a face of the given size a fit's weight lies: each cell's part in the squares of the
   * axes, with each axis counted by its eigenvalue. The mean is 1.
   */
  public static Plane weights(VectorSubspace subspace, int height, int width) {
    float[][] axes = subspace.basis().axes().matrix();
    double[] values = subspace.basis().spectrum().values();
    double[] cells = new double[Cells.COUNT];
    for (int j = 0; j < axes.length; j++) {
      for (int k = 0; k < axes[j].length; k++) {
        cells[j % Cells.COUNT] += values[k] * axes[j][k] * axes[j][k];
      }
    }
    float[] shares = Matrices.toFloats(cells);
    Kernel.scale(shares, (float) (Cells.COUNT / Arrays.stream(cells).sum()), Cells.COUNT);
    return Resize.to(Plane.of(shares, Cells.SIDE, Cells.SIDE), height, width);
  }

  /** S, less its ridge. */
  private static RidgeScatter within(Training training, ClassMeans means) {
    RidgeScatter scatter = new RidgeScatter(training.images().size(), training.work());
    scatter.add(Math.sqrt(COVERING), Disturbances.ofCovering(means.overall()));
    scatter.add(Math.sqrt(RIMS), Disturbances.ofRims(DESCRIPTOR.get()));
    int[] classOf = new int[training.count()];
    for (int k = 0; k < training.classCount(); k++) {
      training.work().checkCancelled();
      scatter.add(Math.sqrt(MOVING * means.share(k)), Disturbances.ofMoving(means.of(k)));
      for (int member : training.classes()[k]) {
        classOf[member] = k;
      }
    }
    // Images that memory does not hold are described anew when read, so all threads read them.
    for (int start = 0; start < classOf.length; start += IMAGES_PER_BATCH) {
      int first = start;
      training
          .work()
          .map(
              Math.min(IMAGES_PER_BATCH, classOf.length - first),
              i -> training.images().get(first + i).minus(means.of(classOf[first + i])).toArray())
          .forEach(deviation -> scatter.add(Math.sqrt(1.0 / classOf.length), deviation));
    }
    return scatter;
  }

  /** Z. */
  private static float[][] between(Training training, ClassMeans means, double ridge) {
    int size = training.images().size();
    RidgeScatter scatter = new RidgeScatter(size, training.work());
    for (int k = 0; k < training.classCount(); k++) {
      scatter.add(Math.sqrt(means.share(k)), means.of(k).minus(means.overall()).toArray());
    }
    Random random = new Random(1);
    for (int k = 0; k < FEWEST_AXES; k++) {
      float[] signs = new float[size];
      for (int j = 0; j < size; j++) {
        signs[j] = random.nextBoolean() ? 1 : -1;
      }
      scatter.add(Math.sqrt(FAINT * ridge / size), signs);
    }
    return scatter.root(FAINT * ridge);
  }

  private static double[][] symmetric(float[][] matrix) {
    return Matrices.symmetric(
        Arrays.stream(matrix).map(Matrices::toDoubles).toArray(double[][]::new), 1);
  }
}

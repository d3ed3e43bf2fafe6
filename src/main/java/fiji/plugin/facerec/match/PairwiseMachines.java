package fiji.plugin.facerec.match;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Means;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Products;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.work.BufferPool;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;

/**
 * LIBSVM's linear C-SVC for each pair of a gallery's subjects, which count from 0 here.
 *
 * <p>LIBSVM gets one pair at a time, so the pairs share the threads and Esc stops them. It is given
 * their inner products, which are far quicker to work out for all pairs at once.
 */
final class PairwiseMachines {
  /** A pair with more images may take long enough to keep someone waiting after Esc. */
  private static final int LARGEST_QUICK = 100;

  private static final int BYTES_PER_NODE = 32;

  static {
    svm.svm_set_print_string_function(progress -> {});
  }

  private final int[][] classes;
  private final Plane mean;
  private final double scale;

  /** The gallery's scaled features, with a column for each image, and their squared lengths. */
  private final float[][] columns;

  private final double[] squaredLengths;

  /** weights[i][t] is the weight of image i in the machine for its own subject against t. */
  private final float[][] weights;

  /** The offset of the machine for s against t is offsets[t][s], where s is less than t. */
  private final double[][] offsets;

  private final BufferPool<float[][]> tables;

  PairwiseMachines(Gallery gallery, double cost, Work work) {
    this.classes = gallery.classes();
    int count = gallery.count();
    int size = gallery.shape().size();
    double largest = Arrays.stream(classes).mapToInt(members -> members.length).max().orElse(0);
    Memory.require(
        4.0 * count * (2.0 * size + 2 * classes.length + largest)
            + work.threads()
                * 4.0
                * (largest * (count + BYTES_PER_NODE * largest)
                    + (double) classes.length * classes.length),
        "classifier=svm on " + count + " images",
        "Use fewer components or fewer images a subject");
    double meanSquare =
        IntStream.range(0, count).mapToDouble(i -> gallery.features().get(i).squaredLength()).sum()
            / count;
    this.scale = meanSquare > 0 ? 1 / Math.sqrt(meanSquare) : 1;
    // Centring moves no boundary, and keeps the digits that differ between images.
    this.mean = Means.of(gallery.features(), work);
    float[][] rows = work.map(count, i -> scaled(gallery.features[i])).toArray(new float[0][]);
    this.columns = Matrices.transposed(rows);
    this.squaredLengths =
        Arrays.stream(rows).mapToDouble(row -> Plane.of(row, 1, size).squaredLength()).toArray();
    this.weights = Matrices.floats(count, classes.length);
    this.offsets = Matrices.triangle(classes.length);
    this.tables = new BufferPool<>(() -> Matrices.floats(classes.length, classes.length));

    List<float[][]> within =
        work.map(
            classes.length,
            s -> {
              float[][] own = Matrices.transposed(Matrices.select(rows, classes[s]));
              return Products.cross(own, own);
            });
    work.forEach(
        classes.length - 1,
        s -> {
          float[][] across = Products.times(Matrices.select(rows, classes[s]), columns, work);
          for (int t = s + 1; t < classes.length; t++) {
            work.checkCancelled();
            train(s, t, problem(within.get(s), within.get(t), across, classes[t]), cost, work);
          }
        });
  }

  /** The inner products of a probe with each image, which the methods below take. */
  float[] products(float[] probe) {
    float[] products = new float[squaredLengths.length];
    VectorOps.addCombination(products, scaled(probe), columns, 0, columns.length, products.length);
    return products;
  }

  /**
   * Receives the decision value of a pair of subjects s &lt; t, which is positive on the side of s.
   */
  interface Decisions {
    void accept(int s, int t, double value);
  }

  /** Hands over every machine's decision on a probe. */
  void decide(float[] products, Decisions decisions) {
    tables.accept(
        shares -> {
          // shares[s][t] is what the images of s add to the machine for s and t.
          for (int s = 0; s < classes.length; s++) {
            Arrays.fill(shares[s], 0);
            for (int i : classes[s]) {
              VectorOps.addScaled(shares[s], products[i], weights[i], classes.length);
            }
          }
          for (int t = 1; t < classes.length; t++) {
            for (int s = 0; s < t; s++) {
              decisions.accept(s, t, (double) shares[s][t] + shares[t][s] - offsets[t][s]);
            }
          }
        });
  }

  /** The image of subject s that is nearest to the probe. */
  int nearest(int s, float[] products) {
    int nearest = classes[s][0];
    for (int i : classes[s]) {
      if (squaredLengths[i] - 2 * products[i] < squaredLengths[nearest] - 2 * products[nearest]) {
        nearest = i;
      }
    }
    return nearest;
  }

  /** Euclidean, on the machines' scale. */
  double distance(float[] first, float[] second) {
    return scale * Math.sqrt(VectorOps.squaredDistance(first, second, 0, first.length));
  }

  private float[] scaled(float[] features) {
    return Plane.of(features, 1, features.length).minus(mean).times(scale).toArray();
  }

  private void train(int s, int t, svm_problem problem, double cost, Work work) {
    svm_parameter options = new svm_parameter();
    options.svm_type = svm_parameter.C_SVC;
    options.kernel_type = svm_parameter.PRECOMPUTED;
    options.C = cost;
    // Finer than LIBSVM's default, so that rounding cannot move a stored model's scores.
    options.eps = 1e-5;
    options.cache_size = 100;
    options.shrinking = 1;
    svm_model model =
        problem.l <= LARGEST_QUICK
            ? svm.svm_train(problem, options)
            : work.abandonIfCancelled(() -> svm.svm_train(problem, options));
    for (int v = 0; v < model.l; v++) {
      int index = model.sv_indices[v] - 1;
      if (index < classes[s].length) {
        weights[classes[s][index]][t] = (float) model.sv_coef[0][v];
      } else {
        weights[classes[t][index - classes[s].length]][s] = (float) model.sv_coef[0][v];
      }
    }
    offsets[t][s] = model.rho[0];
  }

  /**
   * Two subjects' images, from the inner products within each, and those {@code across} from the
   * first's images to the gallery, in which the second's are the {@code others}.
   */
  private static svm_problem problem(
      float[][] first, float[][] second, float[][] across, int[] others) {
    int split = first.length;
    svm_problem problem = new svm_problem();
    problem.l = split + second.length;
    problem.y = new double[problem.l];
    problem.x = new svm_node[problem.l][problem.l + 1];
    for (int i = 0; i < problem.l; i++) {
      problem.y[i] = i < split ? 1 : -1;
      problem.x[i][0] = node(i + 1); // A row of a precomputed kernel starts with its own number.
      for (int j = 0; j <= i; j++) {
        svm_node product =
            node(
                i < split
                    ? first[i][j]
                    : j < split ? across[j][others[i - split]] : second[i - split][j - split]);
        problem.x[i][j + 1] = product;
        problem.x[j][i + 1] = product;
      }
    }
    return problem;
  }

  /** LIBSVM reads a precomputed kernel by position, so a node needs no index. */
  private static svm_node node(double value) {
    svm_node node = new svm_node();
    node.value = value;
    return node;
  }
}

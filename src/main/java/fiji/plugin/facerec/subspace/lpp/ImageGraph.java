package fiji.plugin.facerec.subspace.lpp;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Matrix;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Precision;
import fiji.plugin.facerec.linalg.Products;
import fiji.plugin.facerec.linalg.RowProducts;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.subspace.TrainingSet;
import fiji.plugin.facerec.work.BufferPool;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Links between training images, weighted by the heat kernel, and the scatter along them. */
public final class ImageGraph {
  private static final int IMAGES_PER_PIECE = 8;

  private final TrainingSet data;

  /** For each image, those that it is linked to, and the weights Wᵢⱼ of those links. */
  private final int[][] linked;

  private final double[][] weights;

  /** Each scale·(A − M). The scale is a power of two that lets their squares fit in a float. */
  private final float[][] deviations;

  private final float scale;

  private ImageGraph(TrainingSet data, int[][] linked, double[][] squaredDistances) {
    Planes images = data.images();
    Memory.require(
        4.0 * images.count() * images.size()
            + 8.0 * images.width() * images.width() * (4 + 2 * data.work().threads()),
        "2DLPP on " + images.count() + " images",
        "Use smaller or fewer images, or dct");
    this.data = data;
    this.linked = linked;
    double t = Arrays.stream(squaredDistances).flatMapToDouble(Arrays::stream).average().orElse(0);
    this.weights =
        Arrays.stream(squaredDistances)
            .map(row -> Arrays.stream(row).map(d -> t > 0 ? StrictMath.exp(-d / t) : 1).toArray())
            .toArray(double[][]::new);
    this.deviations = new float[images.count()][];
    float[] mean = data.mean().toArray();
    List<Float> magnitudes =
        data.work()
            .map(
                images.count(),
                i -> {
                  deviations[i] = images.get(i).toArrayLess(mean);
                  return images.get(i).isEightBit() ? 1 : Matrices.largestMagnitude(deviations[i]);
                });
    this.scale = Matrices.unitScale(Collections.max(magnitudes));
    if (scale != 1) {
      data.work()
          .forEach(images.count(), i -> VectorOps.scale(deviations[i], scale, images.size()));
    }
  }

  /** Links each image, both ways, to its {@code k} nearest. Of equals, the earlier is nearer. */
  public static ImageGraph ofNearest(TrainingSet data, int k) {
    int n = data.count();
    Matrix gram = data.gram();
    List<int[]> nearest =
        data.work().map(n, i -> nearest(distances(data, gram, i, IntStream.range(0, n)), i, k));
    BitSet[] links = new BitSet[n];
    Arrays.setAll(links, i -> new BitSet());
    for (int i = 0; i < n; i++) {
      for (int j : nearest.get(i)) {
        links[i].set(j);
        links[j].set(i);
      }
    }
    double[][] distances = new double[n][];
    Arrays.setAll(distances, i -> distances(data, gram, i, links[i].stream()));
    return new ImageGraph(
        data,
        Arrays.stream(links).map(set -> set.stream().toArray()).toArray(int[][]::new),
        distances);
  }

  /** Links each image to the others of its subject. */
  public static ImageGraph ofSubjects(TrainingSet data) {
    int[][] linked = new int[data.count()][];
    double[][] distances = new double[data.count()][];
    int[][] classes = data.classes();
    data.work()
        .forEach(
            classes.length,
            c -> {
              int[] members = classes[c];
              TrainingSet own =
                  TrainingSet.of(
                      data.images().select(members), new int[members.length], data.work());
              Matrix gram = own.gram();
              for (int m = 0; m < members.length; m++) {
                int self = m;
                int[] others = IntStream.range(0, members.length).filter(o -> o != self).toArray();
                linked[members[m]] = Arrays.stream(others).map(o -> members[o]).toArray();
                distances[members[m]] = distances(own, gram, m, Arrays.stream(others));
              }
            });
    return new ImageGraph(data, linked, distances);
  }

  /**
   * ‖Aᵢ − Aⱼ‖² for each j of {@code others}. Between copies it is 0, and not what rounding left.
   */
  private static double[] distances(TrainingSet set, Matrix gram, int i, IntStream others) {
    double rounding = set.rounding();
    return others
        .mapToDouble(
            j -> {
              double lengths = gram.get(i, i) + gram.get(j, j);
              double distance = lengths - 2 * gram.get(i, j);
              return distance > rounding * lengths ? distance * set.count() : 0;
            })
        .toArray();
  }

  private static int[] nearest(double[] distances, int self, int k) {
    distances[self] = Double.POSITIVE_INFINITY;
    int[] nearest = new int[Math.min(k, distances.length - 1)];
    for (int found = 0; found < nearest.length; found++) {
      int best = 0;
      for (int j = 1; j < distances.length; j++) {
        best = distances[j] < distances[best] ? j : best;
      }
      nearest[found] = best;
      distances[best] = Double.POSITIVE_INFINITY;
    }
    return nearest;
  }

  /** S_D = (1/N) Σ Dᵢᵢ·(Aᵢ − M)ᵀ(Aᵢ − M), where Dᵢᵢ = Σⱼ Wᵢⱼ. */
  public Matrix degreeScatter() {
    return unscaled(
        RowProducts.sum(
            data.count(),
            data.images().height(),
            data.images().width(),
            (from, to, products) -> {
              for (int i = from; i < to; i++) {
                products.addScaled(
                    (float) Math.sqrt(Arrays.stream(weights[i]).sum()), deviations[i]);
              }
            },
            Precision.SINGLE,
            data.work()));
  }

  /**
   * S_L = (1/2N) Σ Wᵢⱼ·(Aᵢ − Aⱼ)ᵀ(Aᵢ − Aⱼ). It is summed as (1/N) Σᵢ (Aᵢ − M)ᵀ Σⱼ Wᵢⱼ·(Aᵢ − Aⱼ),
   * which takes a product for each image and not for each link.
   */
  public Matrix laplacianScatter() {
    int width = data.images().width();
    double[][] sum = Matrices.triangle(width);
    BufferPool<LinkProducts> buffers = new BufferPool<>(LinkProducts::new);
    data.work()
        .fold(
            Work.pieces(data.count(), IMAGES_PER_PIECE),
            piece ->
                buffers.apply(
                    products ->
                        products.of(
                            piece * IMAGES_PER_PIECE,
                            Math.min(data.count(), (piece + 1) * IMAGES_PER_PIECE))),
            part -> {
              for (int i = 0; i < width; i++) {
                for (int j = 0; j <= i; j++) {
                  sum[i][j] += part[i][j];
                }
              }
            });
    return unscaled(sum);
  }

  /** One thread's room for the terms of S_L. */
  private final class LinkProducts {
    private final int width = data.images().width();
    private final float[] differences = new float[data.images().size()];
    private final float[][] left = Matrices.floats(data.images().height(), width);
    private final float[][] right = Matrices.floats(left.length, width);

    /** The lower triangle of these images' terms. Only the sum of all is symmetric. */
    float[][] of(int from, int to) {
      float[][] part = Matrices.floats(width, width);
      for (int i = from; i < to; i++) {
        sumDifferences(i);
        for (int y = 0; y < left.length; y++) {
          System.arraycopy(deviations[i], y * width, left[y], 0, width);
          System.arraycopy(differences, y * width, right[y], 0, width);
        }
        Products.addLowerCross(part, left, right);
      }
      return part;
    }

    /** Σⱼ Wᵢⱼ·(Aᵢ − Aⱼ), two links at a time. */
    private void sumDifferences(int i) {
      float[] sum = differences;
      float[] own = deviations[i];
      Arrays.fill(sum, 0);
      for (int link = 0; link < linked[i].length; link += 2) {
        boolean last = link + 1 == linked[i].length;
        addDifferences(
            sum,
            own,
            (float) weights[i][link],
            deviations[linked[i][link]],
            last ? 0 : (float) weights[i][link + 1],
            last ? own : deviations[linked[i][link + 1]]);
      }
    }
  }

  private static void addDifferences(
      float[] sum, float[] own, float a, float[] p, float b, float[] q) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += a * (own[j] - p[j]) + b * (own[j] - q[j]);
    }
  }

  private Matrix unscaled(double[][] lower) {
    return Matrix.owning(
        Matrices.symmetric(lower, 1.0 / data.count() / scale / scale), lower.length, data.work());
  }
}

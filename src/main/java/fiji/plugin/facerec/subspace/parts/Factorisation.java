package fiji.plugin.facerec.subspace.parts;

import fiji.plugin.facerec.linalg.Basis;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Products;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.subspace.TrainingSet;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Non-negative factors of some images, V ≈ W·H, improved by hierarchical alternating least squares:
 * one row of a factor at a time gets its best non-negative values, given all the rest.
 *
 * <p>Each factor has a row for each component. The pixels are cut into bands, which are independent
 * once H is fixed.
 */
public final class Factorisation {
  /** No entry falls below this, so a component that falls out of use can come back. */
  private static final float FLOOR = 1e-9f;

  /** A sweep costs far less than the products before it, so each factor gets several. */
  private static final int BASIS_SWEEPS = 2;

  private static final int WEIGHT_SWEEPS = 10;

  /** The error comes from a difference of floats, and is uncertain by this share of ‖V‖². */
  private static final double ROUNDING = 1e-6;

  private final Bands pixels;
  private final Work work;
  private final List<float[][]> images;
  private final List<float[][]> transposedImages;
  private final List<float[][]> basis;
  private final double squaredLength;
  private final float[][] weights;

  /** WᵀV and WᵀW. */
  private float[][] products;

  private float[][] gram;
  private double error = Double.POSITIVE_INFINITY;

  /**
   * Starts from the mean image and the larger half, positive or negative, of each eigenface but the
   * last.
   */
  public Factorisation(TrainingSet data, Basis eigenfaces) {
    int d = eigenfaces.count();
    this.work = data.work();
    this.pixels = new Bands(data.images().size());
    float scale = Matrices.unitScale(Matrices.largestMagnitude(data.mean().toArray()));
    this.images =
        pixels.split(data.count(), i -> data.images().get(i).times(scale).toArray(), work);
    this.squaredLength =
        images.stream().flatMap(Arrays::stream).mapToDouble(Factorisation::squaredLength).sum();
    this.transposedImages = work.map(images.size(), b -> Matrices.transposed(images.get(b)));

    this.basis =
        pixels.split(
            d,
            k -> k == 0 ? data.mean().times(scale).toArray() : largerHalf(eigenfaces.axis(k - 1)),
            work);
    this.weights = Matrices.floats(d, data.count());
    this.products = Matrices.floats(d, data.count());
    this.gram = Matrices.floats(d, d);
    work.fold(basis.size(), this::productsOf, this::add);
  }

  /**
   * The same images in an order of their own, since many rounds would magnify the rounding that
   * depends on their order. Negative pixels are refused.
   */
  public static TrainingSet checkedAndSorted(TrainingSet data) {
    Planes images = data.images();
    Memory.require(
        8.0 * images.count() * images.size(),
        "NMF on " + images.count() + " images",
        "Use smaller or fewer images");
    List<Integer> hashes =
        data.work().map(images.count(), i -> Arrays.hashCode(nonNegative(images.get(i))));
    int[] order =
        IntStream.range(0, images.count())
            .boxed()
            .sorted(Comparator.comparing(hashes::get))
            .mapToInt(Integer::intValue)
            .toArray();
    return TrainingSet.of(images.select(order), new int[order.length], data.work());
  }

  private static float[] nonNegative(Plane image) {
    float[] values = image.toArray();
    for (float value : values) {
      if (value < 0) {
        throw new BadOptionException(
            "NMF cannot learn from negative pixels. Use lighting=none or lighting=equalize, and if the stack itself has negative values, add a constant with Process > Math > Add.");
      }
    }
    return values;
  }

  /** Improves H and then W, and gives the share by which that lowered the squared error. */
  public double improve() {
    sweep(weights, gram, products, WEIGHT_SWEEPS);
    float[][] weightGram = Products.times(weights, Matrices.transposed(weights));
    products = Matrices.floats(weights.length, weights[0].length);
    gram = Matrices.floats(weights.length, weights.length);
    work.fold(
        basis.size(),
        b -> {
          sweep(basis.get(b), weightGram, Products.times(weights, images.get(b)), BASIS_SWEEPS);
          return productsOf(b);
        },
        this::add);

    double last = error;
    error = squaredLength - 2 * dot(products, weights) + dot(gram, weightGram);
    return error < ROUNDING * squaredLength ? 0 : (last - error) / error;
  }

  /** The basis images, at unit length. */
  public float[][] basisImages() {
    float[][] joined = pixels.join(basis);
    for (float[] image : joined) {
      VectorOps.scale(image, (float) (1 / Math.sqrt(squaredLength(image))), image.length);
    }
    return joined;
  }

  /** One band's share of WᵀV and of WᵀW. */
  private List<float[][]> productsOf(int band) {
    float[][] own = basis.get(band);
    return Arrays.asList(
        Products.times(own, transposedImages.get(band)),
        Products.times(own, Matrices.transposed(own)));
  }

  private void add(List<float[][]> shares) {
    Bands.add(products, shares.get(0));
    Bands.add(gram, shares.get(1));
  }

  /** Moves F towards the non-negative solution of gram·F = targets. */
  private void sweep(float[][] factor, float[][] gram, float[][] targets, int times) {
    int length = factor[0].length;
    float[] fitted = new float[length];
    for (int time = 0; time < times; time++) {
      work.checkCancelled();
      for (int k = 0; k < factor.length; k++) {
        Arrays.fill(fitted, 0);
        VectorOps.addCombination(fitted, gram[k], factor, 0, factor.length, length);
        step(factor[k], targets[k], fitted, 1 / gram[k][k]);
      }
    }
  }

  private static void step(float[] row, float[] target, float[] fitted, float rate) {
    for (int j = 0; j < row.length; j++) {
      float value = row[j] + rate * (target[j] - fitted[j]);
      // The larger of value and 0, in a form that Java 8 vectorises.
      row[j] = 0.5f * (value + Math.abs(value)) + FLOOR;
    }
  }

  private static float[] largerHalf(float[] axis) {
    double balance = 0;
    for (float value : axis) {
      balance += value * Math.abs(value);
    }
    for (int j = 0; j < axis.length; j++) {
      axis[j] = Math.max(FLOOR, balance < 0 ? -axis[j] : axis[j]);
    }
    return axis;
  }

  private static double squaredLength(float[] values) {
    return Plane.of(values, 1, values.length).squaredLength();
  }

  private static double dot(float[][] a, float[][] b) {
    return IntStream.range(0, a.length)
        .mapToDouble(
            k -> VectorOps.dot(Matrices.toDoubles(a[k]), Matrices.toDoubles(b[k]), a[k].length))
        .sum();
  }
}

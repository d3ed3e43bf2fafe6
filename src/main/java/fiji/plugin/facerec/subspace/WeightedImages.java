package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Basis;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Spectrum;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.linalg.VectorProjection;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/**
 * Axes that are weighted sums of the training images, Σ wᵢ·(Aᵢ − M). An image's projection on such
 * an axis follows from its inner products with them, without pixels: for the training images
 * themselves it is N·G·w, where G is their Gram matrix.
 */
final class WeightedImages {
  private final TrainingSet data;

  /** A row for each axis, scaled so that the axis has unit length. */
  private final double[][] weights;

  /** The training images' projections, a row for each axis. */
  private final double[][] projections;

  /** {@code gramTimes} gives N·G·w for each row w of the weights, by its index. */
  WeightedImages(TrainingSet data, double[][] weights, IntFunction<double[]> gramTimes) {
    this.data = data;
    this.weights = weights.clone();
    this.projections = new double[weights.length][];
    for (int k = 0; k < weights.length; k++) {
      data.work().checkCancelled();
      double[] projected = gramTimes.apply(k);
      double squaredLength = VectorOps.dot(weights[k], projected, data.count());
      double factor = squaredLength > 0 ? 1 / Math.sqrt(squaredLength) : 1;
      this.weights[k] = VectorOps.times(factor, weights[k]);
      this.projections[k] = VectorOps.times(factor, projected);
    }
  }

  VectorSubspace subspace(boolean orthonormal, Spectrum spectrum) {
    // Forming the axes gives each its usual sign, and scales these weights to match.
    double[][] signed = weights.clone();
    Supplier<Basis> axes =
        () ->
            VectorProjection.combine(data.images(), data.mean(), signed, orthonormal, data.work())
                .with(spectrum);
    IntToDoubleFunction change =
        k ->
            VectorOps.dot(signed[k], weights[k], data.count())
                / VectorOps.dot(weights[k], weights[k], data.count());
    VectorSubspace subspace;
    if (data.knowsHeldOutProducts()) {
      // The probes need no pixels either. The axes are seldom asked for, and keep their signs.
      subspace =
          new VectorSubspace(
              data.mean(),
              weights.length,
              Collections.singletonList(spectrum),
              () -> axes.get().scaled(k -> 1 / change.applyAsDouble(k)));
      data.offerHeldOutFeatures(subspace, weights);
    } else {
      subspace = new VectorSubspace(data.mean(), axes.get());
      Arrays.setAll(projections, k -> VectorOps.times(change.applyAsDouble(k), projections[k]));
    }
    data.offerFeatures(subspace, () -> Matrices.transposed(Matrices.toFloats(projections)));
    return subspace;
  }
}

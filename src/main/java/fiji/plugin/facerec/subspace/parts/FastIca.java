package fiji.plugin.facerec.subspace.parts;

import fiji.plugin.facerec.linalg.Basis;
import fiji.plugin.facerec.linalg.Eigen;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Matrix;
import fiji.plugin.facerec.linalg.Products;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Hyvärinen's symmetric FastICA, with each pixel as a sample. Its contrast is G(u) = √(1 + u²),
 * which has the shape of the usual log cosh and is several times quicker to work out.
 */
public final class FastIca {
  /** Where the images can add up to a flat one, whitening stretches that by at most 100. */
  private static final double SMALLEST_VARIANCE = 1e-4;

  private final int d;
  private final int size;
  private final Bands pixels;
  private final Work work;

  /** The whitened images Z, by band, and what centring took from each. */
  private final List<float[][]> white;

  private final List<float[][]> transposedWhite;
  private final double[] offsets;

  /** The orthogonal matrix W, whose rows make the sources W·Z. */
  private double[][] unmixing;

  private double[][] lastStep;
  private double stepLength = 1;

  /** Starts from the {@code mixtures} themselves, which must be orthonormal. */
  public FastIca(Basis mixtures, Work work) {
    this.d = mixtures.count();
    this.size = mixtures.length();
    this.pixels = new Bands(size);
    this.work = work;
    Memory.require(20.0 * d * size, "ICA of " + d + " components", "Use fewer components");

    // Times √size, the images have means m and the covariance I − m·mᵀ. So whitening only
    // stretches the direction of m, by I + stretch·m·mᵀ.
    double[] means = new double[d];
    Arrays.setAll(
        means, k -> Arrays.stream(Matrices.toDoubles(mixtures.axis(k))).sum() / Math.sqrt(size));
    double squares = VectorOps.dot(means, means, d);
    double deviation = Math.sqrt(Math.max(SMALLEST_VARIANCE, 1 - squares));
    double stretch = squares > 0 ? (1 / deviation - 1) / squares : 0;
    double[] along = new double[size];
    for (int k = 0; k < d; k++) {
      VectorOps.addScaled(along, means[k], Matrices.toDoubles(mixtures.axis(k)), 0, size);
    }
    this.offsets = Arrays.stream(means).map(mean -> mean / deviation).toArray();
    this.white =
        pixels.split(
            d,
            k -> {
              float[] z = mixtures.axis(k);
              for (int j = 0; j < size; j++) {
                z[j] =
                    (float) (Math.sqrt(size) * (z[j] + stretch * means[k] * along[j]) - offsets[k]);
              }
              return z;
            },
            work);
    this.transposedWhite = work.map(white.size(), b -> Matrices.transposed(white.get(b)));
    this.lastStep = new double[d][d];
    this.unmixing = new double[d][d];
    IntStream.range(0, d).forEach(k -> unmixing[k][k] = 1);
  }

  /** Takes one step, and gives the most that a source turned, as one less the cosine. */
  public double improve() {
    float[][] rows = Matrices.toFloats(unmixing);
    float[][] sums = Matrices.floats(d + 1, d);
    work.fold(white.size(), b -> sumsOver(b, rows), share -> Bands.add(sums, share));

    double[][] next = new double[d][];
    for (int k = 0; k < d; k++) {
      next[k] = Matrices.toDoubles(sums[k]);
      VectorOps.addScaled(next[k], -sums[d][k], unmixing[k], 0, d);
    }
    return moveTowards(orthogonalised(next));
  }

  /**
   * Where sources are nearly Gaussian, whole steps overshoot and may never settle. So a step that
   * turns back on the last one shortens those that follow.
   */
  private double moveTowards(double[][] target) {
    double turn = 0;
    double agreement = 0;
    double[][] step = new double[d][d];
    for (int k = 0; k < d; k++) {
      double cosine = VectorOps.dot(unmixing[k], target[k], d);
      turn = Math.max(turn, 1 - Math.abs(cosine));
      VectorOps.addScaled(step[k], cosine < 0 ? -1 : 1, target[k], 0, d);
      VectorOps.addScaled(step[k], -1, unmixing[k], 0, d);
      agreement += VectorOps.dot(step[k], lastStep[k], d);
    }
    stepLength = agreement < 0 ? stepLength * 0.5 : Math.min(1, stepLength * 1.2);
    lastStep = step;
    Matrices.addScaled(unmixing, stepLength, step);
    unmixing = stepLength < 1 ? orthogonalised(unmixing) : unmixing;
    return turn;
  }

  /**
   * The source images, with their means put back. Each varies about its mean by a vector of unit
   * length, whose entry of largest magnitude is positive.
   */
  public float[][] sources() {
    float[][] rows = Matrices.toFloats(unmixing);
    float[][] sources =
        pixels.join(work.map(white.size(), b -> Products.times(rows, white.get(b))));
    for (int k = 0; k < d; k++) {
      float peak = 0;
      for (float value : sources[k]) {
        peak = Math.abs(value) > Math.abs(peak) ? value : peak;
      }
      double mean = VectorOps.dot(unmixing[k], offsets, d);
      double factor = (peak < 0 ? -1 : 1) / Math.sqrt(size);
      for (int j = 0; j < size; j++) {
        sources[k][j] = (float) ((sources[k][j] + mean) * factor);
      }
    }
    return sources;
  }

  /** Σ g(wᵀz)·z over one band's pixels in a row for each w, and Σ g′(wᵀz) in a last row. */
  private float[][] sumsOver(int band, float[][] rows) {
    float[][] sources = Products.times(rows, white.get(band));
    float[] slopes = new float[sources[0].length];
    float[] slopeSums = new float[d];
    for (int k = 0; k < d; k++) {
      squash(sources[k], slopes);
      for (float slope : slopes) {
        slopeSums[k] += slope;
      }
    }
    float[][] sums = Arrays.copyOf(Products.times(sources, transposedWhite.get(band)), d + 1);
    sums[d] = slopeSums;
    return sums;
  }

  /** Replaces each u by g(u) = u / √(1 + u²), and writes g′(u) to {@code slopes}. */
  private static void squash(float[] values, float[] slopes) {
    for (int j = 0; j < values.length; j++) {
      float inverse = 1 / (float) Math.sqrt(1 + values[j] * values[j]);
      values[j] *= inverse;
      slopes[j] = inverse * inverse * inverse;
    }
  }

  /** The nearest orthogonal matrix, (W·Wᵀ)^(−1/2)·W; or the present one, if W is singular. */
  private double[][] orthogonalised(double[][] w) {
    Eigen eigen = Eigen.of(Matrix.owning(LeastSquares.innerProducts(w), d, work));
    double[] values = eigen.spectrum(d).values();
    if (!(values[d - 1] > 1e-14 * values[0])) {
      return unmixing;
    }
    double[][] vectors = eigen.vectors(d);
    double[][] result = new double[d][d];
    for (int e = 0; e < d; e++) {
      double[] row = new double[d];
      VectorOps.addCombination(row, vectors[e], w, 0, d, d);
      for (int k = 0; k < d; k++) {
        VectorOps.addScaled(result[k], vectors[e][k] / Math.sqrt(values[e]), row, 0, d);
      }
    }
    return result;
  }
}

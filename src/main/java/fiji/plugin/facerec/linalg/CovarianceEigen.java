package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The leading eigenpairs of a {@link Covariance} C, by block Lanczos in single precision. Each pass
 * over the images adds a block to an orthonormal basis V, until the eigenvectors of V·C·Vᵀ give
 * pairs with ‖C·x − λ·x‖ below 1e-5·λ. The error in λ goes with the square of that.
 */
final class CovarianceEigen implements EigenSolver {
  private static final double TOLERANCE = 1e-5;

  /** A residual below this share of the largest eigenvalue is rounding. */
  private static final double ROUNDING = 1e-9;

  /** Larger blocks need more vectors in all, but fewer passes. */
  private static final int SMALL_BLOCK = 32;

  private final Covariance covariance;
  private final int size;
  private final Work work;
  private final Random random = new Random(1);
  private final List<float[]> basis = new ArrayList<>();

  /** The lower triangle of V·C·Vᵀ. */
  private final List<double[]> projected = new ArrayList<>();

  /** What C makes of the newest block, outside the basis. */
  private float[][] remainder = {};

  private double[] values = {};
  private float[][] coefficients = {};

  CovarianceEigen(Covariance covariance, Work work) {
    this.covariance = covariance;
    this.size = covariance.size();
    this.work = work;
  }

  @Override
  public synchronized double[] values(int count) {
    if (basis.isEmpty()) {
      int block = Math.min(size, count <= 4 * SMALL_BLOCK ? SMALL_BLOCK : 2 * SMALL_BLOCK);
      requireRoomFor(3 * count + 8 * block);
      remainder = covariance.randomCombinations(block);
    }
    int fullest = 5 * count / 2 + 6 * remainder.length;
    for (int goal = Math.max(basis.size(), 2 * count + 4 * remainder.length);
        values.length < count;
        goal = nextCheck(fullest)) {
      while (basis.size() < Math.min(goal, size)) {
        grow();
      }
      DenseEigen small =
          new DenseEigen(Matrices.symmetric(projected.toArray(new double[0][]), 1), work);
      double[] estimates = Arrays.copyOf(small.values(count), count);
      boolean whole = basis.size() == size;
      // The last pairs converge last, and trying them alone is much quicker.
      if (whole
          || converged(
              estimates, Matrices.toFloats(small.vectors(Math.max(0, count - 8), count)))) {
        float[][] vectors = Matrices.toFloats(small.vectors(count));
        if (whole || converged(estimates, vectors)) {
          values = Arrays.stream(estimates).map(value -> value * covariance.unit()).toArray();
          coefficients = vectors;
        }
      }
      if (values.length < count && basis.size() >= fullest) {
        restart(small, 3 * count / 2 + remainder.length);
        fullest += remainder.length; // So even the slowest case ends, at the whole space.
      }
    }
    return values.clone();
  }

  @Override
  public synchronized double[][] vectors(int count) {
    values(count);
    requireRoomFor(3 * count);
    return Arrays.stream(Products.times(Arrays.copyOf(coefficients, count), rows(), work))
        .map(Matrices::toDoubles)
        .toArray(double[][]::new);
  }

  /** {@code vectors} belong to the last of the {@code estimates}. */
  private boolean converged(double[] estimates, float[][] vectors) {
    float[][] newest =
        Arrays.stream(vectors)
            .map(c -> Arrays.copyOfRange(c, c.length - remainder.length, c.length))
            .toArray(float[][]::new);
    float[][] residuals = Products.times(newest, remainder, work);
    int first = estimates.length - vectors.length;
    return IntStream.range(0, vectors.length)
        .allMatch(
            k ->
                length(residuals[k])
                    <= Math.max(ROUNDING * estimates[0], TOLERANCE * estimates[first + k]));
  }

  /** The cost of a check grows with the cube of the basis, so a large one is checked less often. */
  private int nextCheck(int fullest) {
    return Math.min(
        fullest, basis.size() + Math.max(1, basis.size() / (basis.size() < 600 ? 12 : 3)));
  }

  /**
   * Shrinks the basis to the best estimates so far, which bounds the memory (Wu and Simon's thick
   * restart). What C makes of them lies in the remainder, so the passes go on from there.
   */
  private void restart(DenseEigen small, int kept) {
    float[][] estimates = Products.times(Matrices.toFloats(small.vectors(kept)), rows(), work);
    double[] diagonal = small.values(kept);
    values = new double[0];
    basis.clear();
    Collections.addAll(basis, estimates);
    projected.clear();
    for (int k = 0; k < kept; k++) {
      projected.add(new double[k + 1]);
      projected.get(k)[k] = diagonal[k];
    }
  }

  private void grow() {
    requireRoomFor((4 + 2 * work.threads()) * remainder.length);
    float[][] block = Arrays.copyOf(remainder, Math.min(remainder.length, size - basis.size()));
    orthonormalise(block);
    // Where little was left, its rounding errors are not orthogonal to the basis.
    while (!basis.isEmpty()) {
      removeBasis(block);
      if (orthonormalise(block) > 0.5) {
        break;
      }
    }
    Collections.addAll(basis, block);
    remainder = covariance.times(block);
    for (float[] products : removeBasis(remainder)) {
      projected.add(Arrays.copyOf(Matrices.toDoubles(products), projected.size() + 1));
    }
  }

  /** Takes the basis out of each vector, and returns its inner products with it. */
  private float[][] removeBasis(float[][] vectors) {
    Basis axes = new Basis(Matrices.transposed(vectors), false, Spectrum.NONE);
    float[][] inner =
        Matrices.transposed(
            VectorProjection.project(Planes.of(rows(), 1, size), Plane.zeros(1, size), axes, work));
    float[][] along = Products.times(inner, rows(), work);
    for (int b = 0; b < vectors.length; b++) {
      VectorOps.addScaled(vectors[b], -1, along[b], size);
    }
    return inner;
  }

  /**
   * Gram–Schmidt in place, in double precision. A vector of which nothing is left is replaced at
   * random. Returns the shortest length that was left.
   */
  private double orthonormalise(float[][] block) {
    double[][] done = new double[block.length][];
    double shortest = Double.POSITIVE_INFINITY;
    for (int b = 0; b < block.length; b++) {
      work.checkCancelled();
      double[] vector = Matrices.toDoubles(block[b]);
      double before = length(block[b]);
      double left = removeSpan(vector, done, b);
      shortest = Math.min(shortest, left);
      if (left <= ROUNDING * before) {
        vector = random.doubles(size, -1, 1).toArray();
        left = removeSpan(vector, done, b);
      }
      done[b] = VectorOps.times(1 / left, vector);
      block[b] = Matrices.toFloats(done[b]);
    }
    return shortest;
  }

  private double removeSpan(double[] vector, double[][] units, int count) {
    for (int i = 0; i < count; i++) {
      VectorOps.addScaled(vector, -VectorOps.dot(units[i], vector, size), units[i], 0, size);
    }
    return Math.sqrt(VectorOps.dot(vector, vector, size));
  }

  private float[][] rows() {
    return basis.toArray(new float[0][]);
  }

  private void requireRoomFor(int vectors) {
    Memory.require(4.0 * vectors * size, "Finding the axes", "Ask for fewer components");
  }

  private static double length(float[] vector) {
    return Math.sqrt(VectorOps.squaredLength(vector, 0, vector.length));
  }
}

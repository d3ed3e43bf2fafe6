package fiji.plugin.facerec.match;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.List;

/**
 * Shortens features so that no distance grows: each run of {@code pool} coefficients in a group
 * becomes their sum over √pool, a projection on orthonormal vectors. The columns of a 2D method's
 * features are smooth, so little is lost. Sketches are scaled so that their squares fit in a float.
 */
final class Sketcher {
  private static final int LARGEST_POOL = 8;

  /** Pooling must keep this share of the squared distance between neighbouring images. */
  private static final double KEPT = 0.7;

  private static final int SAMPLED_PAIRS = 12;

  final int pool;
  final float scale;
  private final FeatureShape shape;

  private Sketcher(FeatureShape shape, int pool, float scale) {
    this.shape = shape;
    this.pool = pool;
    this.scale = scale;
  }

  /**
   * The coarsest sketch that suits these features. It changes the speed of a search, never its
   * answer.
   */
  static Sketcher suiting(float[][] features, FeatureShape shape, boolean mayPool) {
    List<float[]> differences = new ArrayList<>();
    float largest = 0;
    for (int i = 0; i < features.length; i += Work.pieces(features.length, SAMPLED_PAIRS)) {
      float[] difference = features[i].clone();
      largest = Math.max(largest, Matrices.largestMagnitude(difference));
      VectorOps.addScaled(difference, -1, features[(i + 1) % features.length], difference.length);
      differences.add(difference);
    }
    Sketcher whole = new Sketcher(shape, 1, Matrices.unitScale(largest));
    double energy = whole.energy(differences);
    for (int pool = mayPool ? LARGEST_POOL : 1; pool > 1; pool /= 2) {
      Sketcher pooled = new Sketcher(shape, pool, whole.scale);
      if (pooled.energy(differences) >= KEPT * energy) {
        return pooled;
      }
    }
    return whole;
  }

  /** The sketch entries that stand for the first {@code length} coefficients of a group. */
  int entriesFor(int length) {
    return Work.pieces(length, pool);
  }

  /** Where a group starts in a sketch. */
  int start(int group) {
    return group * entriesFor(shape.length());
  }

  int size() {
    return start(shape.groups());
  }

  float[] sketch(float[] features) {
    float[] sketch = new float[size()];
    float factor = scale / (float) Math.sqrt(pool);
    if (pool == 1) {
      VectorOps.addScaled(sketch, factor, features, sketch.length);
      return sketch;
    }
    int at = 0;
    for (int g = 0; g < shape.groups(); g++) {
      int j = g * shape.length();
      int end = j + shape.length();
      for (; pool == LARGEST_POOL && j + LARGEST_POOL <= end; j += LARGEST_POOL) {
        sketch[at++] = factor * (sumOfFour(features, j) + sumOfFour(features, j + 4));
      }
      for (; j < end; at++) {
        float sum = 0;
        for (int stop = Math.min(end, j + pool); j < stop; j++) {
          sum += features[j];
        }
        sketch[at] = sum * factor;
      }
    }
    return sketch;
  }

  /** The scaled length of each of the growing {@code parts} of the features. */
  float[] lengths(float[] features, List<FeatureShape> parts) {
    float[] lengths = new float[parts.size()];
    FeatureShape before = new FeatureShape(0, 0);
    double squares = 0;
    for (int s = 0; s < lengths.length; s++) {
      FeatureShape part = parts.get(s);
      for (int g = 0; g < part.groups(); g++) {
        int done = g < before.groups() ? before.length() : 0;
        squares +=
            VectorOps.squaredLength(features, g * shape.length() + done, part.length() - done);
      }
      lengths[s] = (float) (Math.sqrt(squares) * scale);
      before = part;
    }
    return lengths;
  }

  /** The scaled sum of the magnitudes in each of the {@code parts} of the features. */
  float[] totals(float[] features, List<FeatureShape> parts) {
    float[] totals = new float[parts.size()];
    for (int s = 0; s < totals.length; s++) {
      double sum = 0;
      for (int g = 0; g < parts.get(s).groups(); g++) {
        for (int j = g * shape.length(), end = j + parts.get(s).length(); j < end; j++) {
          sum += Math.abs(features[j]);
        }
      }
      totals[s] = (float) (sum * scale);
    }
    return totals;
  }

  private static float sumOfFour(float[] values, int j) {
    return (values[j] + values[j + 1]) + (values[j + 2] + values[j + 3]);
  }

  private double energy(List<float[]> vectors) {
    double sum = 0;
    for (float[] vector : vectors) {
      for (float value : sketch(vector)) {
        sum += value * value;
      }
    }
    return sum;
  }
}

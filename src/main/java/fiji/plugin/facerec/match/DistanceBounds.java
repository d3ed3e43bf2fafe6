package fiji.plugin.facerec.match;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Products;
import java.util.Arrays;

/**
 * Lower bounds on the distances from a few probes to a tile of the gallery, worked out from
 * sketches in float loops that vectorise. Each part adds only its new terms to the sums of the
 * last.
 */
final class DistanceBounds {
  static final int PROBES_AT_ONCE = 8;

  /** Room for rounding: a share of the distance, and a share of the probe's length. */
  private static final float RELATIVE_SLACK = 1e-3f;

  private static final float LENGTH_SLACK = 1e-5f;

  private final Distance distance;
  private final SketchIndex index;

  /** By group, probe and entry. */
  private final float[][][] sums;

  private final float[][] bounds;

  DistanceBounds(SketchIndex index, Distance distance) {
    this.distance = distance;
    this.index = index;
    FeatureShape last = index.parts.get(index.parts.size() - 1);
    boolean groupsGrow = index.terms.grouped && index.parts.get(0).length() < last.length();
    this.bounds = Matrices.floats(PROBES_AT_ONCE, index.tiles.get(0).count);
    this.sums = new float[groupsGrow ? last.groups() : 1][][];
    Arrays.setAll(sums, group -> Matrices.floats(PROBES_AT_ONCE, bounds[0].length));
  }

  /**
   * The bounds for a part, by probe and entry, to compare with {@link #cutoff}. Call it for each
   * part in order, with up to {@link #PROBES_AT_ONCE} probes' terms, and their lengths by part.
   */
  float[][] advance(int part, float[][] terms, float[][] lengths, SketchIndex.Tile tile) {
    float[][] own = Arrays.copyOf(bounds, terms.length);
    for (SketchTerms.Run run : index.terms.runs.get(part)) {
      float[][] sum = Arrays.copyOf(sums[Math.min(run.group, sums.length - 1)], terms.length);
      if (run.starts) {
        Matrices.clear(sum);
      }
      accumulate(sum, terms, tile, run);
      if (index.terms.grouped) {
        addGroup(own, sum, run.group, tile.count);
      }
    }
    for (int p = 0; p < own.length; p++) {
      if (distance == Distance.COSINE) {
        cosines(own[p], sums[0][p], lengths[p][part], tile.lengths[part]);
      } else if (distance == Distance.CHI_SQUARE) {
        chiSquares(own[p], sums[0][p], tile.lengths[part]);
      } else if (!index.terms.grouped) {
        own[p] = sums[0][p];
      }
    }
    return own;
  }

  /** An entry whose bound is above this is further away than {@code limit}. */
  float cutoff(double limit, float probeLength, FeatureShape part) {
    if (distance == Distance.COSINE) {
      return (float) limit + LENGTH_SLACK;
    }
    Sketcher sketcher = index.sketcher;
    double scaled = limit * sketcher.scale * (1 + RELATIVE_SLACK);
    switch (distance) {
      case SUM:
        return (float) (scaled + LENGTH_SLACK * probeLength * Math.sqrt(part.groups()));
      case CHI_SQUARE:
        return (float) scaled + Float.MIN_NORMAL;
      case MANHATTAN:
        return (float)
            (scaled / Math.sqrt(sketcher.pool)
                + LENGTH_SLACK * probeLength * Math.sqrt(part.size()));
      default:
        double root = scaled + LENGTH_SLACK * probeLength;
        return (float) (root * root) + Float.MIN_NORMAL;
    }
  }

  private void accumulate(
      float[][] sum, float[][] terms, SketchIndex.Tile tile, SketchTerms.Run run) {
    if (index.terms.multiplied) {
      Products.addTerms(sum, terms, tile.terms, run.from, run.to, tile.count);
      return;
    }
    for (int k = run.from; k < run.to; k++) {
      for (int p = 0; p < sum.length; p++) {
        if (distance == Distance.MANHATTAN) {
          addMagnitudes(sum[p], terms[p][k], tile.terms[k], tile.count);
        } else if (terms[p][k] != 0) {
          addChiSquareExcess(sum[p], terms[p][k], tile.terms[k], tile.count);
        }
      }
    }
  }

  private void addGroup(float[][] own, float[][] squares, int group, int count) {
    if (group == 0) {
      Matrices.clear(own);
    }
    for (int p = 0; p < own.length; p++) {
      if (distance == Distance.SUM) {
        addRoots(own[p], squares[p], count);
      } else {
        keepLarger(own[p], squares[p], count);
      }
    }
  }

  /** 1 − cos = (‖p − g‖² − (‖p‖ − ‖g‖)²) / (2·‖p‖·‖g‖). */
  private static void cosines(float[] bounds, float[] squares, float probeLength, float[] lengths) {
    for (int i = 0; i < lengths.length; i++) {
      float gap = probeLength - lengths[i];
      bounds[i] = (squares[i] * (1 - RELATIVE_SLACK) - gap * gap) / (2 * probeLength * lengths[i]);
    }
  }

  /**
   * A bin that is empty in the probe, as most are, adds just the entry's own value. So the sums
   * start from the entries' {@code totals}, and only the probe's other bins are visited.
   */
  private static void chiSquares(float[] bounds, float[] excess, float[] totals) {
    for (int i = 0; i < totals.length; i++) {
      bounds[i] = 2 * (excess[i] + totals[i] * (1 - RELATIVE_SLACK));
    }
  }

  private static void addChiSquareExcess(float[] sum, float a, float[] p, int count) {
    float size = Math.abs(a);
    for (int i = 0; i < count; i++) {
      float difference = p[i] - a;
      float own = Math.abs(p[i]);
      sum[i] += difference * (difference / (own + size)) - own;
    }
  }

  private static void addMagnitudes(float[] sum, float a, float[] p, int count) {
    for (int i = 0; i < count; i++) {
      sum[i] += Math.abs(p[i] - a);
    }
  }

  /** A square that was lowered below 0 makes the bound NaN, which rules nothing out. */
  private static void addRoots(float[] sum, float[] squares, int count) {
    for (int i = 0; i < count; i++) {
      sum[i] += (float) Math.sqrt(squares[i]);
    }
  }

  /** No column of a matrix is longer than its largest singular value. */
  private static void keepLarger(float[] largest, float[] squares, int count) {
    for (int i = 0; i < count; i++) {
      largest[i] = Math.max(largest[i], squares[i]);
    }
  }
}

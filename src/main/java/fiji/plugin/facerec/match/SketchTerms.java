package fiji.plugin.facerec.match;

import fiji.plugin.facerec.linalg.VectorOps;
import java.util.ArrayList;
import java.util.List;

/**
 * The entries of a sketch, in the order in which a curve's parts come to need them.
 *
 * <p>Where the distance is made of squares, each run of entries gets two more terms, so that ‖p −
 * g‖² is the inner product of (−2p, ‖p‖², 1) and (g, 1, ‖g‖²). One matrix product then compares
 * many probes with many images. The squared lengths are lowered by all that rounding can add.
 */
final class SketchTerms {
  /** A sum with a larger term might overflow. */
  private static final double LARGEST_SQUARE = 1e30;

  /** For each part, the runs that it adds to the one before it. */
  final List<List<Run>> runs = new ArrayList<>();

  /** Whether the terms are to be multiplied. If not, they are the plain entries. */
  final boolean multiplied;

  /** Whether each group has a sum of its own. */
  final boolean grouped;

  private final double lowered;
  private int count;

  /** The terms {@code from} up to {@code to}, which go into one sum. */
  static final class Run {
    final int group;

    /** Whether the sum starts with these terms. */
    final boolean starts;

    final int from;
    int to;

    /** The start and the length of each stretch of the sketch that they come from. */
    private final List<int[]> stretches = new ArrayList<>();

    private Run(int group, boolean starts, int from) {
      this.group = group;
      this.starts = starts;
      this.from = from;
    }
  }

  SketchTerms(Sketcher sketcher, List<FeatureShape> parts, Distance distance) {
    this.multiplied = distance != Distance.MANHATTAN && distance != Distance.CHI_SQUARE;
    this.grouped = distance == Distance.SUM || distance == Distance.SPECTRAL;
    FeatureShape before = new FeatureShape(0, 0);
    for (FeatureShape part : parts) {
      runs.add(runsBetween(before, part, sketcher));
      before = part;
    }
    // A sum of n floats errs by at most n·ε/2 of their magnitudes, here 2·(‖p‖² + ‖g‖²).
    int longestSum = grouped ? sketcher.entriesFor(before.length()) + 2 * parts.size() : count;
    this.lowered = 1 - (longestSum + 4.0) * Math.ulp(1f);
  }

  int count() {
    return count;
  }

  float[] ofImage(float[] sketch) {
    return arranged(sketch, 1);
  }

  float[] ofProbe(float[] sketch) {
    float[] terms = arranged(sketch, 0);
    if (multiplied) {
      for (List<Run> added : runs) {
        for (Run run : added) {
          for (int k = run.from; k < run.to - 2; k++) {
            terms[k] *= -2;
          }
        }
      }
    }
    return terms;
  }

  /** {@code lengthAt} says which of a run's two last terms is its squared length. */
  private float[] arranged(float[] sketch, int lengthAt) {
    float[] terms = new float[count];
    for (List<Run> added : runs) {
      for (Run run : added) {
        int end = run.from;
        for (int[] stretch : run.stretches) {
          System.arraycopy(sketch, stretch[0], terms, end, stretch[1]);
          end += stretch[1];
        }
        if (multiplied) {
          double square = VectorOps.squaredLength(terms, run.from, end - run.from);
          terms[end + lengthAt] = square < LARGEST_SQUARE ? (float) (square * lowered) : Float.NaN;
          terms[end + 1 - lengthAt] = 1;
        }
      }
    }
    return terms;
  }

  private List<Run> runsBetween(FeatureShape before, FeatureShape part, Sketcher sketcher) {
    List<Run> added = new ArrayList<>();
    for (int g = part.length() == before.length() ? before.groups() : 0; g < part.groups(); g++) {
      int done = g < before.groups() ? sketcher.entriesFor(before.length()) : 0;
      int more = sketcher.entriesFor(part.length()) - done;
      if (grouped || added.isEmpty()) {
        added.add(new Run(grouped ? g : 0, grouped ? done == 0 : count == 0, count));
        count += multiplied ? 2 : 0;
      }
      count += more;
      Run run = added.get(added.size() - 1);
      run.stretches.add(new int[] {sketcher.start(g) + done, more});
      run.to = count;
    }
    return added;
  }
}

package fiji.plugin.facerec.match;

import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * An exact search on one thread: it measures only the entries that their bounds cannot rule out.
 */
final class PrunedSearch {
  private final SearchEntries entries;
  private final SketchIndex index;
  private final DistanceBounds bounds;
  private final Work work;
  private final int[] candidates;

  /** By probe and entry: how far each distance along a curve has been summed. */
  private final Metric.Progress[][] progress;

  /** Probes that are searched for together. */
  private final class Block {
    final int first;
    final float[][] features;
    final float[][] terms;
    final float[][] lengths;

    Block(float[][] probes, int first) {
      this.first = first;
      this.features =
          Arrays.copyOfRange(
              probes, first, Math.min(probes.length, first + DistanceBounds.PROBES_AT_ONCE));
      this.terms = new float[features.length][];
      this.lengths = new float[features.length][];
      Arrays.setAll(terms, p -> index.terms.ofProbe(index.sketcher.sketch(features[p])));
      Arrays.setAll(lengths, p -> index.sketcher.lengths(features[p], index.parts));
    }
  }

  PrunedSearch(SearchEntries entries, SketchIndex index, Work work) {
    this.entries = entries;
    this.index = index;
    this.bounds = new DistanceBounds(index, entries.distance);
    this.work = work;
    this.candidates = new int[index.tiles.get(0).count];
    this.progress =
        new Metric.Progress[DistanceBounds.PROBES_AT_ONCE]
            [index.parts.size() == 1 ? 1 : candidates.length];
  }

  /** The nearest entries, by probe and then by part. */
  NearestMatches[][] run(float[][] probes, Supplier<NearestMatches> empty) {
    NearestMatches[][] nearest = table(probes.length, index.parts.size(), empty);
    List<Block> blocks = blocks(probes);
    for (SketchIndex.Tile tile : index.tiles) {
      for (Block block : blocks) {
        for (int part = 0; part < index.parts.size(); part++) {
          work.checkCancelled();
          float[][] lower = bounds.advance(part, block.terms, block.lengths, tile);
          for (int p = 0; p < lower.length; p++) {
            measure(block, p, part, tile, lower[p], 0, tile.count, nearest[block.first + p][part]);
          }
        }
      }
    }
    return nearest;
  }

  /** The nearest entry by probe and then by subject, in an index of one part. */
  NearestMatches[][] runBySubject(float[][] probes, int subjects) {
    NearestMatches[][] nearest = table(probes.length, subjects, () -> new NearestMatches(1, false));
    List<Block> blocks = blocks(probes);
    for (SketchIndex.Tile tile : index.tiles) {
      for (Block block : blocks) {
        float[][] lower = bounds.advance(0, block.terms, block.lengths, tile);
        // One subject's run of entries stays in the cache while the probes pass over it.
        for (int from = 0, to = 0; from < tile.count; from = to) {
          work.checkCancelled();
          int subject = entries.subject(tile.first + from);
          while (to < tile.count && entries.subject(tile.first + to) == subject) {
            to++;
          }
          for (int p = 0; p < lower.length; p++) {
            measure(block, p, 0, tile, lower[p], from, to, nearest[block.first + p][subject]);
          }
        }
      }
    }
    return nearest;
  }

  private List<Block> blocks(float[][] probes) {
    List<Block> blocks = new ArrayList<>();
    for (int first = 0; first < probes.length; first += DistanceBounds.PROBES_AT_ONCE) {
      blocks.add(new Block(probes, first));
    }
    return blocks;
  }

  private static NearestMatches[][] table(int rows, int columns, Supplier<NearestMatches> empty) {
    NearestMatches[][] table = new NearestMatches[rows][columns];
    for (NearestMatches[] row : table) {
      Arrays.setAll(row, column -> empty.get());
    }
    return table;
  }

  private Metric.Progress progress(int probe, int entry) {
    int slot = Math.min(entry, progress[probe].length - 1);
    if (progress[probe][slot] == null) {
      progress[probe][slot] = new Metric.Progress();
    }
    return progress[probe][slot];
  }

  private void measure(
      Block block,
      int probe,
      int partIndex,
      SketchIndex.Tile tile,
      float[] lower,
      int from,
      int to,
      NearestMatches nearest) {
    FeatureShape part = index.parts.get(partIndex);
    float length = block.lengths[probe][partIndex];
    float cutoff = bounds.cutoff(nearest.limit(), length, part);
    int count = gather(lower, from, to, cutoff);
    for (int c = 0; c < count; c++) {
      int i = candidates[c];
      if (!(lower[i] > cutoff)) {
        double limit = nearest.limit();
        double distance =
            entries.distance(
                block.features[probe], tile.first + i, part, limit, progress(probe, i));
        if (distance <= limit) {
          nearest.offer(entries.match(tile.first + i, distance));
          cutoff = bounds.cutoff(nearest.limit(), length, part);
        }
      }
    }
  }

  /**
   * Lists the entries within the cutoff, the most promising first. A NaN bound rules nothing out.
   */
  private int gather(float[] lower, int from, int to, float cutoff) {
    int count = 0;
    int best = 0;
    float lowest = Float.POSITIVE_INFINITY;
    for (int i = from; i < to; i++) {
      if (!(lower[i] > cutoff)) {
        if (lower[i] < lowest) {
          lowest = lower[i];
          best = count;
        }
        candidates[count++] = i;
      }
    }
    int first = candidates[best];
    candidates[best] = candidates[0];
    candidates[0] = first;
    return count;
  }
}

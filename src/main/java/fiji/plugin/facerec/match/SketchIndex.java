package fiji.plugin.facerec.match;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import java.util.Collections;
import java.util.List;

/** The gallery's sketches, laid out so that one loop compares a probe with many entries. */
final class SketchIndex {
  /** A tile of this many floats stays in the cache while a batch of probes passes over it. */
  private static final int TILE_FLOATS = 1 << 17;

  private static final int FEWEST_IN_TILE = 124;
  private static final int MOST_IN_TILE = 508;

  final Sketcher sketcher;
  final SketchTerms terms;
  final List<FeatureShape> parts;
  final List<Tile> tiles;

  /** The entries {@code first} up to {@code first + count}. */
  static final class Tile {
    final int first;
    final int count;

    /** A row for each term, a column for each gallery entry. */
    final float[][] terms;

    /**
     * A row for each part, a column for each gallery entry. The cosine needs the lengths, and
     * chi-square the totals.
     */
    final float[][] lengths;

    Tile(int first, float[][] terms, float[][] lengths) {
      this.first = first;
      this.count = terms.length;
      this.terms = Matrices.transposed(terms);
      this.lengths = Matrices.transposed(lengths);
    }
  }

  /** An index for searching each of the growing {@code parts} of features of the given shape. */
  SketchIndex(
      float[][] features,
      FeatureShape shape,
      List<FeatureShape> parts,
      Distance distance,
      Work work) {
    this.parts = parts;
    boolean histograms = distance == Distance.CHI_SQUARE;
    this.sketcher =
        Sketcher.suiting(features, shape, !histograms && parts.get(0).length() == shape.length());
    this.terms = new SketchTerms(sketcher, parts, distance);
    Memory.require(
        4.0 * features.length * terms.count(),
        "Matching against " + features.length + " images",
        "Use fewer components");
    int size = Math.max(FEWEST_IN_TILE, Math.min(MOST_IN_TILE, TILE_FLOATS / terms.count()));
    List<FeatureShape> measured = distance == Distance.COSINE ? parts : Collections.emptyList();
    this.tiles =
        work.map(
            Work.pieces(features.length, size),
            t -> {
              int count = Math.min(size, features.length - t * size);
              float[][] sketches = new float[count][];
              float[][] lengths = new float[count][];
              work.forEach(
                  count,
                  i -> {
                    float[] own = features[t * size + i];
                    sketches[i] = terms.ofImage(sketcher.sketch(own));
                    lengths[i] =
                        histograms ? sketcher.totals(own, parts) : sketcher.lengths(own, measured);
                  });
              return new Tile(t * size, sketches, lengths);
            });
  }
}

package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/**
 * C = Dᵀ·D / N, where D has a row A − M for each of N images. It is never formed: each product
 * reads the images once, a few at a time.
 */
final class Covariance {
  private static final int MOST_IMAGES_AT_ONCE = 252;
  private static final int MOST_PIXELS_AT_ONCE = 1 << 22;
  private static final int CHUNKS_PER_PIECE = 3;

  /** A whole number of the product kernel's tiles, at any vector width. */
  private static final int BAND = 240;

  private final Planes images;
  private final Plane mean;
  private final Work work;
  private final int chunk;
  final double trace;

  /** A power of two near 1/√trace, which keeps all products within the range of floats. */
  private final float scale;

  Covariance(Planes images, Plane mean, Work work) {
    this.images = images;
    this.mean = mean;
    this.work = work;
    this.chunk = Math.max(4, Math.min(MOST_IMAGES_AT_ONCE, MOST_PIXELS_AT_ONCE / images.size()));
    this.trace =
        work.map(chunks(), this::squaredLengths).stream().mapToDouble(sum -> sum).sum()
            / images.count();
    this.scale = Matrices.unitScale((float) Math.sqrt(trace));
  }

  /** The number of pixels. */
  int size() {
    return images.size();
  }

  /** What the results of {@link #times} must be multiplied by. */
  double unit() {
    return 1 / ((double) scale * scale * images.count());
  }

  /** C·v / {@link #unit} for each row v. */
  float[][] times(float[][] vectors) {
    Basis axes = new Basis(Matrices.transposed(vectors), false, Spectrum.NONE);
    return combine(vectors.length, (some, c) -> VectorProjection.project(some, mean, axes, work));
  }

  /** Random combinations of all images. They lean towards the leading eigenvectors. */
  float[][] randomCombinations(int count) {
    return combine(
        count,
        (some, c) -> {
          SplittableRandom random = new SplittableRandom(c);
          float[][] weights = new float[some.count()][];
          Arrays.setAll(
              weights,
              i -> Matrices.toFloats(random.doubles(count, -1 / scale, 1 / scale).toArray()));
          return weights;
        });
  }

  /** scale²·Yᵀ·D, where {@code weights} gives the rows of Y for a chunk and its index. */
  private float[][] combine(int count, BiFunction<Planes, Integer, float[][]> weights) {
    float[][][] total = zeros(count);
    work.fold(
        Work.pieces(chunks(), CHUNKS_PER_PIECE),
        piece -> {
          float[][][] sums = zeros(count);
          for (int c = piece * CHUNKS_PER_PIECE;
              c < Math.min(chunks(), (piece + 1) * CHUNKS_PER_PIECE);
              c++) {
            Planes some = chunk(c).held(work);
            addCombinations(sums, some, Matrices.transposed(weights.apply(some, c)));
          }
          return sums;
        },
        part -> {
          for (int band = 0; band < total.length; band++) {
            for (int k = 0; k < count; k++) {
              VectorOps.addScaled(total[band][k], 1, part[band][k], BAND);
            }
          }
        });
    float[][] rows = Matrices.floats(count, size());
    for (int band = 0; band < total.length; band++) {
      for (int k = 0; k < count; k++) {
        System.arraycopy(total[band][k], 0, rows[k], band * BAND, pixelsIn(band));
      }
    }
    return rows;
  }

  /** For each band of pixels, {@code count} rows. */
  private float[][][] zeros(int count) {
    float[][][] bands = new float[Work.pieces(size(), BAND)][][];
    Arrays.setAll(bands, band -> Matrices.floats(count, BAND));
    return bands;
  }

  private void addCombinations(float[][][] sums, Planes some, float[][] weights) {
    for (float[] row : weights) {
      VectorOps.scale(row, scale, row.length);
      VectorOps.scale(row, scale, row.length);
    }
    PixelBands bands = new PixelBands(some, mean.toArray(), BAND);
    for (int band = 0; band < sums.length; band++) {
      work.checkCancelled();
      float[][] pixels = bands.read(band * BAND, pixelsIn(band));
      Products.addProduct(sums[band], weights, pixels, some.count(), pixelsIn(band));
    }
  }

  private double squaredLengths(int index) {
    Planes some = chunk(index);
    float[] centre = mean.toArray();
    float[] deviation = new float[size()];
    double sum = 0;
    for (int i = 0; i < some.count(); i++) {
      work.checkCancelled();
      some.get(i).subtractFromRange(0, size(), centre, deviation);
      sum += VectorOps.squaredLength(deviation, 0, size());
    }
    return sum;
  }

  private int pixelsIn(int band) {
    return Math.min(BAND, size() - band * BAND);
  }

  private int chunks() {
    return Work.pieces(images.count(), chunk);
  }

  private Planes chunk(int index) {
    return images.range(index * chunk, Math.min(images.count(), (index + 1) * chunk));
  }
}

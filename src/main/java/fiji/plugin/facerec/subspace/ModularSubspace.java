package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * A two-sided subspace for each block of a square grid. Each block's weighted coefficients are a
 * group.
 */
public final class ModularSubspace implements Subspace {
  /** Bounds the pixels that are held while each block is cut from them. */
  private static final int PIXELS_PER_CHUNK = 1 << 21;

  private final int height;
  private final int width;
  private final List<Block> blocks;
  private final List<Part> parts;

  /** What was learnt for one block. */
  public static final class Part {
    private final TwoSidedSubspace subspace;
    private final int[] kept;
    private final double[] weights;
    private final double importance;

    /** Feature k is coefficient kept[k] of {@code subspace} times weights[k]. */
    public Part(TwoSidedSubspace subspace, int[] kept, double[] weights, double importance) {
      this.subspace = subspace;
      this.kept = kept.clone();
      this.weights = weights.clone();
      this.importance = importance;
    }

    public TwoSidedSubspace subspace() {
      return subspace;
    }

    public int[] kept() {
      return kept.clone();
    }

    public double[] weights() {
      return weights.clone();
    }

    /**
     * The mean Fisher score of the kept coefficients (1 with equal weights), times the user's
     * factors.
     */
    public double importance() {
      return importance;
    }
  }

  /**
   * {@code parts} go row by row over images of the given size; {@code dct} is as in {@link
   * Block#grid}.
   */
  public ModularSubspace(int height, int width, double dct, List<Part> parts) {
    this.height = height;
    this.width = width;
    this.blocks = Block.grid((int) Math.round(Math.sqrt(parts.size())), height, width, dct);
    this.parts = Collections.unmodifiableList(new ArrayList<>(parts));
  }

  public List<Part> parts() {
    return parts;
  }

  public List<Block> blocks() {
    return Collections.unmodifiableList(blocks);
  }

  /** Each block's z·xᵀ for its axes with the given index, from 0, or its last ones. */
  public Plane basisImage(int index) {
    Counts counts = counts();
    Counts last = counts.step(index + 1);
    float[] unit = new float[counts.first() * counts.second()];
    unit[(last.first() - 1) * counts.second() + last.second() - 1] = 1;
    return assemble(b -> parts.get(b).subspace.expand(unit, counts));
  }

  @Override
  public Counts counts() {
    return parts.get(0).subspace.counts();
  }

  @Override
  public Shape shape() {
    return new Shape(parts.size(), parts.get(0).kept.length);
  }

  @Override
  public Plane mean() {
    return assemble(b -> parts.get(b).subspace.mean());
  }

  @Override
  public List<Spectrum> spectra() {
    return Arrays.asList(
        summedSpectrum(TwoSidedSubspace::right), summedSpectrum(TwoSidedSubspace::left));
  }

  @Override
  public float[][] project(Planes images, Work work) {
    int length = shape().length();
    float[][] features = Matrices.floats(images.count(), shape().size());
    int chunk = Math.max(1, PIXELS_PER_CHUNK / images.size());
    for (int start = 0; start < images.count(); start += chunk) {
      int from = start;
      Planes held = images.range(from, Math.min(images.count(), from + chunk)).held(work);
      work.forEach(
          parts.size(),
          b -> {
            Part part = parts.get(b);
            float[][] all = part.subspace.project(blocks.get(b).cut(held), work);
            for (int i = 0; i < all.length; i++) {
              for (int k = 0; k < length; k++) {
                features[from + i][b * length + k] =
                    (float) (all[i][part.kept[k]] * part.weights[k]);
              }
            }
          });
    }
    return features;
  }

  @Override
  public Plane matrix(float[] features) {
    return Plane.of(features, parts.size(), shape().length()).transposed();
  }

  @Override
  public Plane expand(float[] features, Counts first) {
    float[] unweighted = coordinates(features);
    return assemble(
        b -> {
          Part part = parts.get(b);
          float[] all = new float[part.subspace.shape().size()];
          for (int k = 0; k < part.kept.length; k++) {
            all[part.kept[k]] = unweighted[b * part.kept.length + k];
          }
          return part.subspace.expand(all, first);
        });
  }

  /** The selection depends on the counts, so no smaller fit is a part of this one. */
  @Override
  public Optional<Shape> part(Counts fewer) {
    return fewer.equals(counts()) ? Optional.of(shape()) : Optional.empty();
  }

  @Override
  public float[] coordinates(float[] features) {
    int length = shape().length();
    float[] unweighted = new float[features.length];
    for (int j = 0; j < features.length; j++) {
      double weight = parts.get(j / length).weights[j % length];
      unweighted[j] = weight == 0 ? 0 : (float) (features[j] / weight);
    }
    return unweighted;
  }

  private Spectrum summedSpectrum(Function<TwoSidedSubspace, Basis> side) {
    return Spectrum.sum(
        parts.stream()
            .map(part -> side.apply(part.subspace).spectrum())
            .collect(Collectors.toList()));
  }

  private Plane assemble(IntFunction<Plane> encodedBlock) {
    float[] image = new float[height * width];
    for (int b = 0; b < blocks.size(); b++) {
      blocks.get(b).paste(encodedBlock.apply(b), image, width);
    }
    return Plane.of(image, height, width);
  }
}

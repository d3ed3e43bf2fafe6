package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Projection;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Zᵀ·(A − M)·X, a d₂ × d matrix. */
public final class TwoSidedSubspace implements Subspace {
  private final OneSidedSubspace firstPass;
  private final Basis left;
  private final boolean sequential;

  /**
   * @param right X
   * @param left Z
   * @param sequential whether Z was learnt from the projected images, as in 2DDPCA. It then depends
   *     on d, and the feature matrix is the transpose, Yᵀ·Z.
   */
  public TwoSidedSubspace(Plane mean, Basis right, Basis left, boolean sequential) {
    this.firstPass = new OneSidedSubspace(mean, right, Direction.ROWS);
    this.left = left;
    this.sequential = sequential;
  }

  public Basis right() {
    return firstPass.basis();
  }

  public Basis left() {
    return left;
  }

  public boolean sequential() {
    return sequential;
  }

  @Override
  public Counts counts() {
    return new Counts(right().count(), left.count());
  }

  @Override
  public Shape shape() {
    return shapeOf(counts());
  }

  @Override
  public Plane mean() {
    return firstPass.mean();
  }

  @Override
  public List<Spectrum> spectra() {
    return Arrays.asList(right().spectrum(), left.spectrum());
  }

  @Override
  public float[][] project(Planes images, Work work) {
    float[][] features = new float[images.count()][];
    firstPass.stream(
        images,
        work,
        (projected, from) -> {
          Plane zero = Plane.zeros(projected.height(), projected.width());
          float[][] both = Projection.ofRows(projected, zero, left.axes(), work);
          for (int i = 0; i < both.length; i++) {
            features[from + i] = flatten(Plane.of(both[i], left.count(), right().count()));
          }
        });
    return features;
  }

  @Override
  public Plane matrix(float[] features) {
    return Plane.of(features, shape().groups(), shape().length()).transposed();
  }

  @Override
  public Plane expand(float[] features, Counts first) {
    Plane kept = orthonormal(features).block(0, 0, first.second(), first.first());
    return Plane.ofRows(right().axes().expand(left.axes().expand(kept.toRows())));
  }

  @Override
  public Optional<Shape> part(Counts fewer) {
    boolean nested = counts().contains(fewer) && (!sequential || fewer.first() == right().count());
    return nested ? Optional.of(shapeOf(fewer)) : Optional.empty();
  }

  @Override
  public float[] coordinates(float[] features) {
    return flatten(orthonormal(features));
  }

  /** The d₂ × d coordinates. */
  private Plane orthonormal(float[] features) {
    Plane product = sequential ? matrix(features).transposed() : matrix(features);
    float[][] halfway = Matrices.transposed(left.axes().coordinates(product.toRows()));
    return Plane.ofRows(right().axes().coordinates(halfway)).transposed();
  }

  /** A d₂ × d matrix as features, whose groups are the columns of the feature matrix. */
  private float[] flatten(Plane product) {
    return (sequential ? product : product.transposed()).toArray();
  }

  private Shape shapeOf(Counts counts) {
    return sequential
        ? new Shape(counts.second(), counts.first())
        : new Shape(counts.first(), counts.second());
  }
}

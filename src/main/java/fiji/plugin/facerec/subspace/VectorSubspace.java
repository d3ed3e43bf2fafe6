package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.VectorProjection;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Wᵀ·(a − m), where a is the image read as one vector, row after row. Each axis is an image. */
public final class VectorSubspace implements Subspace {
  private final Plane mean;
  private final Basis basis;

  public VectorSubspace(Plane mean, Basis basis) {
    this.mean = mean;
    this.basis = basis;
  }

  public Basis basis() {
    return basis;
  }

  /** The axis with the given index, from 0, as an image: an eigenface or a Fisherface. */
  public Plane face(int index) {
    return Plane.of(basis.axes().axis(index), mean.height(), mean.width());
  }

  @Override
  public Counts counts() {
    return new Counts(basis.count(), 0);
  }

  @Override
  public Shape shape() {
    return new Shape(1, basis.count());
  }

  @Override
  public Plane mean() {
    return mean;
  }

  @Override
  public List<Spectrum> spectra() {
    return Collections.singletonList(basis.spectrum());
  }

  @Override
  public float[][] project(Planes images, Work work) {
    return VectorProjection.project(images, mean, basis.axes(), work);
  }

  @Override
  public Plane matrix(float[] features) {
    return Plane.of(features, 1, features.length);
  }

  @Override
  public Plane expand(float[] features, Counts first) {
    float[][] kept = Arrays.copyOf(column(features), first.first());
    return Plane.of(basis.axes().expand(kept)[0], mean.height(), mean.width());
  }

  @Override
  public Optional<Shape> part(Counts fewer) {
    return Optional.of(fewer).filter(counts()::contains).map(c -> new Shape(1, c.first()));
  }

  @Override
  public float[] coordinates(float[] features) {
    return Matrices.transposed(column(features))[0];
  }

  private float[][] column(float[] features) {
    return basis.axes().coordinates(Matrices.transposed(new float[][] {features}));
  }
}

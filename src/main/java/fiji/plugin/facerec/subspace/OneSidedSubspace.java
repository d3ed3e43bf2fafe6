package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Axes;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Projection;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** Y = (A − M)·X, or the same on the transposed image. Each column of Y is a group of features. */
public final class OneSidedSubspace implements Subspace {
  /** Bounds the projected images that are held at once on the way to a second pass. */
  private static final int COEFFICIENTS_PER_CHUNK = 1 << 21;

  private final Plane mean;
  private final Basis basis;
  private final Direction direction;

  public OneSidedSubspace(Plane mean, Basis basis, Direction direction) {
    this.mean = mean;
    this.basis = basis;
    this.direction = direction;
  }

  public Basis basis() {
    return basis;
  }

  public Direction direction() {
    return direction;
  }

  @Override
  public Counts counts() {
    return new Counts(basis.count(), 0);
  }

  @Override
  public Shape shape() {
    return new Shape(basis.count(), direction.orient(mean).height());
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
    return Projection.ofRows(direction.orient(images), direction.orient(mean), basis.axes(), work);
  }

  /** Hands the Yᵀ of all images to {@code sink} a chunk at a time, with the chunk's first index. */
  void stream(Planes images, Work work, ObjIntConsumer<Planes> sink) {
    Shape shape = shape();
    int chunk = Math.max(1, COEFFICIENTS_PER_CHUNK / shape.size());
    for (int from = 0; from < images.count(); from += chunk) {
      float[][] features =
          project(images.range(from, Math.min(images.count(), from + chunk)), work);
      sink.accept(Planes.of(features, shape.groups(), shape.length()), from);
    }
  }

  @Override
  public Plane matrix(float[] features) {
    return direction.orient(groups(features).transposed());
  }

  @Override
  public Plane expand(float[] features, Counts first) {
    float[][] coordinates = basis.axes().coordinates(groups(features).toRows());
    return direction.orient(
        Plane.ofRows(basis.axes().expand(Arrays.copyOf(coordinates, first.first()))));
  }

  @Override
  public Optional<Shape> part(Counts fewer) {
    return Optional.of(fewer)
        .filter(counts()::contains)
        .map(c -> new Shape(c.first(), shape().length()));
  }

  @Override
  public float[] coordinates(float[] features) {
    Axes axes = basis.axes();
    return axes.orthonormal()
        ? features
        : Plane.ofRows(axes.coordinates(groups(features).toRows())).toArray();
  }

  private Plane groups(float[] features) {
    return Plane.of(features, basis.count(), shape().length());
  }
}

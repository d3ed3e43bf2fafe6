package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.work.Work;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The baseline that learns nothing: an image's features are its pixels. */
public final class Pixels implements Method {
  @Override
  public String name() {
    return "Pixels";
  }

  @Override
  public List<Distance> distances() {
    return Distances.forVectors(Distance.EUCLIDEAN);
  }

  @Override
  public Subspace fit(Training training, Components components) {
    return new Identity(Plane.zeros(training.images().height(), training.images().width()));
  }

  @Override
  public long expectedCoefficients(int height, int width, Components components) {
    return (long) height * width;
  }

  private static final class Identity implements Subspace {
    private final Plane zero;

    Identity(Plane zero) {
      this.zero = zero;
    }

    @Override
    public Counts counts() {
      return new Counts(0, 0);
    }

    @Override
    public Shape shape() {
      return new Shape(zero.height(), zero.width());
    }

    @Override
    public Plane mean() {
      return zero;
    }

    @Override
    public List<Spectrum> spectra() {
      return Collections.emptyList();
    }

    @Override
    public float[][] project(Planes images, Work work) {
      return work.map(images.count(), i -> images.get(i).toArray()).toArray(new float[0][]);
    }

    @Override
    public Plane matrix(float[] features) {
      return Plane.of(features, zero.height(), zero.width());
    }

    @Override
    public Plane expand(float[] features, Counts first) {
      return matrix(features);
    }

    @Override
    public Optional<Shape> part(Counts fewer) {
      return Optional.of(shape());
    }
  }
}

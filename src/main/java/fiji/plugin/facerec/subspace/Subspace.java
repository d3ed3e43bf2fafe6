package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.work.Work;
import java.util.List;
import java.util.Optional;

/** What a method has learnt. Immutable. An image's features are one array of {@link #shape}. */
public interface Subspace {
  Counts counts();

  Shape shape();

  /** M, the mean training image. */
  Plane mean();

  /** The eigenvalues behind the axes: one spectrum, or two for a two-sided method. */
  List<Spectrum> spectra();

  /** The features of each image. */
  float[][] project(Planes images, Work work);

  /** The features laid out as the method's feature matrix: an eigen-projection. */
  Plane matrix(float[] features);

  /** The least-squares image, less the mean, that has the features of the first components. */
  Plane expand(float[] features, Counts first);

  /** The part of the features that a fit with fewer components would give, if it gives a part. */
  Optional<Shape> part(Counts fewer);

  /**
   * The reconstruction less the mean, in an orthonormal basis and laid out like the features. A
   * {@link #part} of the features gives that part of these. Not always a copy.
   */
  default float[] coordinates(float[] features) {
    return features;
  }
}

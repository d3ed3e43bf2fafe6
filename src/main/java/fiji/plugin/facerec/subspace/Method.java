package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.prepare.Encoder;
import java.util.List;

/** A way to learn a subspace, with its settings. Immutable. */
public interface Method {
  /** As in the menu. */
  String name();

  /** The distances that suit the features, the default first. */
  List<Distance> distances();

  Subspace fit(Training training, Components components);

  /** Whether {@link #fit} uses the subjects. */
  default boolean needsSubjects() {
    return false;
  }

  /** What is done to each image of this size before {@link #fit} and the subspace see it. */
  default Encoder encoder(int height, int width) {
    return Encoder.none(height, width);
  }

  /**
   * About how many coefficients an image will have if they are many, to check memory before a fit.
   */
  default long expectedCoefficients(int height, int width, Components components) {
    return 0;
  }
}

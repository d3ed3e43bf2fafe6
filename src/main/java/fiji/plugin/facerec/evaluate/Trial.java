package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.match.Gallery;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.Lazy;
import java.util.function.Supplier;

/** One split, fitted as the recipe asks. */
public final class Trial {
  private final Split split;
  private final Projector projector;
  private final float[][] features;
  private final Lazy<Gallery> gallery;

  Trial(Split split, Projector projector, float[][] features, Supplier<Gallery> gallery) {
    this.split = split;
    this.projector = projector;
    this.features = features;
    this.gallery = new Lazy<>(gallery);
  }

  public Split split() {
    return split;
  }

  public Projector projector() {
    return projector;
  }

  /** The features of every image of the set, training or not. Not a copy. */
  public float[][] features() {
    return features;
  }

  /** The features of the test images, in the order of {@link Split#test}. */
  public float[][] probes() {
    return Matrices.select(features, split.test());
  }

  /** Its entries count through {@link Split#training}. */
  public Gallery gallery() {
    return gallery.get();
  }
}

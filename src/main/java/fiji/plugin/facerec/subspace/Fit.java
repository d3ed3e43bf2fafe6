package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.faces.Split;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.FeatureShape;
import fiji.plugin.facerec.match.Gallery;
import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.match.Ranker;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recipe fitted on one split of a face set, with the features of every image of that set.
 * Immutable.
 */
public final class Fit {
  private final Split split;
  private final Projector projector;
  private final float[][] features;
  private final List<String> notes;
  private final long learningNanos;
  private final long projectingNanos;
  private final Lazy<Gallery> gallery;
  private @Nullable Ranker ranker;

  /** {@code subjects} are those of the training images. */
  Fit(
      Split split,
      Projector projector,
      float[][] features,
      int[] subjects,
      List<String> notes,
      long learningNanos,
      long projectingNanos) {
    this.split = split;
    this.projector = projector;
    this.features = features;
    this.notes = Collections.unmodifiableList(notes);
    this.learningNanos = learningNanos;
    this.projectingNanos = projectingNanos;
    this.gallery =
        new Lazy<>(
            () ->
                new Gallery(
                    Matrices.select(features, split.training()),
                    subjects,
                    projector.subspace().shape(),
                    projector.recipe().distance()));
  }

  public Split split() {
    return split;
  }

  public Projector projector() {
    return projector;
  }

  /** The counts that the fit really used. */
  public Components components() {
    return projector.subspace().components();
  }

  /** The number of images in the set, training or not. */
  public int count() {
    return features.length;
  }

  /** A copy of one image's features. */
  public float[] features(int image) {
    return features[image].clone();
  }

  /** A copy of these images' features. */
  public float[][] features(int[] images) {
    return Arrays.stream(images).mapToObj(this::features).toArray(float[][]::new);
  }

  /** Every image's feature matrix, worked out when it is read. */
  public Planes projections() {
    return Planes.from(count(), i -> projector.subspace().matrix(features[i]));
  }

  /** Every image rebuilt, when it is read. The projector must be one that reconstructs. */
  public Planes reconstructions() {
    return new Planes(
        count(), projector.height(), projector.width(), i -> projector.reconstruct(features[i]));
  }

  /** The training images' features. Its entries count through {@link Split#training}. */
  public Gallery gallery() {
    return gallery.get();
  }

  /** The recipe's classifier, fitted on the gallery. */
  public synchronized Ranker ranker(Work work) {
    if (ranker == null) {
      ranker = projector.recipe().classifier().fit(gallery(), work);
    }
    return ranker;
  }

  /** The answer for each probe of the split. */
  public Match[] predict(Work work) {
    return ranker(work).predict(probes(), work);
  }

  /** The same for each of several growing parts of the features. */
  public Match[][] predict(List<FeatureShape> parts, Work work) {
    return predict(parts, 0, split.test().length, work);
  }

  /** The same for the probes {@code from} up to {@code to} alone. */
  @Internal
  public Match[][] predict(List<FeatureShape> parts, int from, int to, Work work) {
    float[][] probes = Arrays.copyOfRange(probes(), from, to);
    if (parts.equals(Collections.singletonList(projector.subspace().shape()))) {
      return new Match[][] {ranker(work).predict(probes, work)};
    }
    return projector.recipe().classifier().predictParts(gallery(), probes, parts, work);
  }

  /** What the method wants the user to know. */
  public List<String> notes() {
    return notes;
  }

  @Internal
  public long learningNanos() {
    return learningNanos;
  }

  /** The time that projecting all images of the set took. */
  @Internal
  public long projectingNanos() {
    return projectingNanos;
  }

  private float[][] probes() {
    return Matrices.select(features, split.test());
  }
}

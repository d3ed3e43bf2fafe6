package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.match.Gallery;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The people in a model: each image's subject, name, features and small picture. Immutable. */
@Internal
public final class EnrolledFaces {
  /** Features that differ by less than this share of their length differ by rounding alone. */
  private static final double ROUNDING = 1e-4;

  private final Labels labels;
  private final float[][] features;
  private final Projector projector;
  private final Gallery gallery;
  private final Thumbnails pictures;
  private final int trained;
  private final EnrolledNames names;

  /** Of images that all trained the projector. The features are taken over, not copied. */
  EnrolledFaces(Labels labels, Projector projector, float[][] features, Thumbnails pictures) {
    this(
        labels,
        projector,
        features,
        new Gallery(
                features,
                labels.subjects(),
                projector.subspace().shape(),
                projector.recipe().distance())
            .scales(),
        pictures,
        labels.count());
  }

  /**
   * @param features taken over, not copied
   * @param scales the {@link Gallery#scales} of the training images' features
   * @param trained how many of the first images the axes were fitted on; the rest were enrolled
   */
  public EnrolledFaces(
      Labels labels,
      Projector projector,
      float[][] features,
      double[] scales,
      Thumbnails pictures,
      int trained) {
    int count = labels.count();
    if (features.length != count || pictures.count() != count) {
      throw new IllegalArgumentException("The names, features and pictures do not belong together");
    }
    this.labels = labels;
    this.features = features;
    this.projector = projector;
    this.gallery =
        new Gallery(
            features,
            labels.subjects(),
            projector.subspace().shape(),
            projector.recipe().distance(),
            scales);
    this.pictures = pictures;
    this.trained = trained;
    this.names = new EnrolledNames(labels, trained);
  }

  public Labels labels() {
    return labels;
  }

  public EnrolledNames names() {
    return names;
  }

  public Gallery gallery() {
    return gallery;
  }

  /** The gallery of only these images, with distances as in the whole. */
  Gallery galleryOf(int[] images) {
    return new Gallery(
        Matrices.select(features, images),
        Arrays.stream(images).map(labels::subject).toArray(),
        gallery.shape(),
        projector.recipe().distance(),
        gallery.scales());
  }

  /** Not a copy. */
  float[][] features() {
    return features;
  }

  public Thumbnails pictures() {
    return pictures;
  }

  /** How many of the first images the axes were fitted on. */
  public int trained() {
    return trained;
  }

  public int count() {
    return features.length;
  }

  public int subjectCount() {
    return labels.subjectNames().size();
  }

  /** Those of these subjects whose images trained the axes. */
  public List<String> trainedAmong(Collection<String> subjects) {
    return names.trainedAmong(subjects);
  }

  /** The images that have these features. */
  IntStream copiesOf(float[] image) {
    double square = 0;
    for (float value : image) {
      square += (double) value * value;
    }
    double most = ROUNDING * ROUNDING * square;
    return IntStream.range(0, count()).filter(i -> isWithin(most, features[i], image));
  }

  private static boolean isWithin(double squaredDistance, float[] first, float[] second) {
    double sum = 0;
    for (int j = 0; j < first.length && sum <= squaredDistance; j++) {
      double difference = first[j] - second[j];
      sum += difference * difference;
    }
    return sum <= squaredDistance;
  }

  /** With more faces, less any that the gallery has already, under whatever name. */
  EnrolledFaces with(FaceSet faces, float[][] theirFeatures, Work work) {
    Labels more = names.asKept(faces.labels());
    Thumbnails all = pictures.followedBy(faces.images(), work);
    // A removal that trains the model again changes the features, but never the pictures.
    Set<ByteBuffer> held =
        IntStream.range(0, count())
            .mapToObj(i -> ByteBuffer.wrap(all.bytes(i)))
            .collect(Collectors.toSet());
    int[] fresh =
        IntStream.range(0, more.count())
            .filter(i -> !held.contains(ByteBuffer.wrap(all.bytes(count() + i))))
            .toArray();
    if (fresh.length == 0) {
      return this;
    }
    return new EnrolledFaces(
        labels.followedBy(more.select(fresh)),
        projector,
        Stream.concat(Arrays.stream(features), Arrays.stream(Matrices.select(theirFeatures, fresh)))
            .toArray(float[][]::new),
        gallery.scales(),
        all.select(
            IntStream.concat(
                    IntStream.range(0, count()), Arrays.stream(fresh).map(i -> count() + i))
                .toArray()),
        trained);
  }

  EnrolledFaces without(Collection<String> typed) {
    Set<String> gone = new HashSet<>(names.present(typed));
    int[] kept =
        IntStream.range(0, count()).filter(i -> !gone.contains(labels.subjectName(i))).toArray();
    if (kept.length == 0) {
      throw new InputException(
          "That would remove every subject. Delete the model's file instead, which also erases its axes.");
    }
    return new EnrolledFaces(
        labels.select(kept),
        projector,
        Matrices.select(features, kept),
        gallery.scales(),
        pictures.select(kept),
        (int) Arrays.stream(kept).filter(i -> i < trained).count());
  }
}

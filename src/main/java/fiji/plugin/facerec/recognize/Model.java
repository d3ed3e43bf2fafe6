package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.detect.FaceSpace;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.GreyRange;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.Channels;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.match.Ranker;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.subspace.Pipeline;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.TooLittleDataException;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A trained recogniser: a {@link Projector}, the people that it knows, and where "unknown" begins.
 * Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * Model model = Model.train(Recipe.of(new GaborLda()), faces, 0.05, work);
 * Answer answer = model.recognize(probe);
 * if (answer.decision() == Decision.KNOWN) { greet(answer.subject()); }
 * }</pre>
 */
public final class Model {
  private static final int PROBES_PER_BATCH = 1000;

  /** The residual of blank images and noise. A small face space puts some real faces just below. */
  private static final double PLAINLY_NO_FACE = 0.97;

  /** By how much the ratio of a probe's sides may differ from the model's, beyond rounding. */
  private static final double SHAPE_SLACK = 0.02;

  private final Projector projector;
  private final FaceSpace faceSpace;
  private final GreyRange greys;
  private final EnrolledFaces enrolledFaces;
  private final Calibration calibration;
  private @Nullable Ranker ranker;

  /** NaN until it is first asked for, since it compares every pair of subjects. */
  private volatile double textbook = Double.NaN;

  /** A model from the parts of another. */
  @Internal
  public Model(
      Projector projector,
      FaceSpace faceSpace,
      GreyRange greys,
      EnrolledFaces enrolledFaces,
      Calibration calibration) {
    this.projector = projector;
    this.faceSpace = faceSpace;
    this.greys = greys;
    this.enrolledFaces = enrolledFaces;
    this.calibration = calibration;
  }

  /** Fits on all of {@code faces}, and calibrates to accept at most that share of strangers. */
  public static Model train(Recipe recipe, FaceSet faces, double falseAccept, Work work) {
    requireTrainable(faces.labels(), falseAccept);
    FaceSet named = faces.withImages(faces.images(), EnrolledNames.withoutFolders(faces.labels()));
    return train(recipe, named, Thumbnails.of(faces, work), falseAccept, work);
  }

  private static Model train(
      Recipe recipe, FaceSet faces, Thumbnails pictures, double falseAccept, Work work) {
    Labels labels = faces.labels();
    Pipeline pipeline = new Pipeline(recipe, faces, Calibrator.sharesSums(labels) ? 2 : 1, work);
    Projector projector = pipeline.learnFromAll();
    // Before the features are made, so that a fold's are never held beside them.
    Calibration calibration =
        Calibrator.calibrate(pipeline, projector, faces, pictures, falseAccept, work);
    work.step("Training the model");
    EnrolledFaces enrolledFaces =
        new EnrolledFaces(labels, projector, pipeline.project(projector), pictures);
    return new Model(
        projector,
        FaceSpace.fit(faces.greys(), work),
        GreyRange.of(faces.images(), work),
        enrolledFaces,
        calibration);
  }

  /** Refuses at once what {@link #train} would refuse, whatever the method. */
  @Internal
  public static void requireTrainable(Labels labels, double falseAccept) {
    Calibration.requireShare(falseAccept);
    requireSubjects(labels);
  }

  public Projector projector() {
    return projector;
  }

  /** The height of the training images. Probes of another size but the same shape are resized. */
  public int height() {
    return projector.height() / channels();
  }

  /** The channels that the training images had. A probe must hold as many, one below the other. */
  public int channels() {
    return projector.channels();
  }

  public int width() {
    return projector.width();
  }

  /** The subject and name of each image that the model has. A match's entry counts through them. */
  public Labels labels() {
    return enrolledFaces.labels();
  }

  @Internal
  public FaceSpace faceSpace() {
    return faceSpace;
  }

  /** The range of the training images' greys. */
  @Internal
  public GreyRange greys() {
    return greys;
  }

  @Internal
  public EnrolledFaces enrolledFaces() {
    return enrolledFaces;
  }

  @Internal
  public Calibration calibration() {
    return calibration;
  }

  /**
   * The share of known subjects' new images that should be named rightly under the calibrated
   * threshold; NaN if no subject had an image to spare.
   */
  public double expectedNamed() {
    return calibration.named(enrolledFaces).share();
  }

  /**
   * The closest two images of each pair of subjects that looks like one person, closest first. Up
   * to 1,000 training images and 1,000 enrolled ones are compared with the rest.
   */
  public List<String> lookalikes(Work work) {
    return Lookalikes.of(this, ranker(work), work);
  }

  /** The best match of one image, under the calibrated threshold. */
  public Answer recognize(Plane probe) {
    return recognize(Planes.of(probe), 1, Threshold.CALIBRATED, Work.onOneThread()).get(0);
  }

  /** An answer for each probe, with its {@code top} closest subjects, or all if there are fewer. */
  public List<Answer> recognize(Planes probes, int top, Threshold threshold, Work work) {
    if (top < 1) {
      throw new BadOptionException("top=" + top + " is too few. Give 1 or more.");
    }
    Planes images = resized(probes);
    double[] residuals = faceSpace.residuals(Channels.mean(probes, channels()), work);
    int[] faces =
        IntStream.range(0, residuals.length)
            .filter(i -> residuals[i] <= faceSpace.limit())
            .toArray();
    RangeCheck.require(this, probes.select(faces), work);
    ToDoubleFunction<List<Match>> bound = bound(threshold, work);
    boolean ownResidual = threshold.isTextbook() && TextbookThreshold.boundsResidual(projector);
    List<Answer> answers = new ArrayList<>();
    for (int start = 0; start < images.count(); start += PROBES_PER_BATCH) {
      int first = start;
      work.step("Recognising faces, from slice " + (first + 1));
      Planes batch = images.range(first, Math.min(images.count(), first + PROBES_PER_BATCH));
      float[][] features = projector.project(batch, work);
      List<List<Match>> rankings =
          ranker(work).rank(features, Math.max(top, calibration.cohort().rivals() + 1), work);
      work.fold(
          batch.count(),
          p -> {
            List<Match> ranking = rankings.get(p);
            double limit = bound.applyAsDouble(ranking);
            double residual =
                ownResidual
                    ? TextbookThreshold.residual(projector, batch.get(p), features[p])
                    : residuals[first + p];
            boolean face =
                residuals[first + p] <= faceSpace.limit() && !(ownResidual && residual > limit);
            Decision ifFace =
                ranking.get(0).distance() <= limit ? Decision.KNOWN : Decision.UNKNOWN;
            return new Answer(
                face ? ifFace : Decision.NOT_A_FACE,
                enrolledFaces.labels(),
                new ArrayList<>(ranking.subList(0, Math.min(top, ranking.size()))),
                limit,
                residual);
          },
          answers::add);
    }
    return answers;
  }

  /** Half the largest distance between two subjects' mean features. */
  public double textbookThreshold(Work work) {
    if (Double.isNaN(textbook)) {
      textbook = TextbookThreshold.threshold(projector.recipe(), enrolledFaces.gallery(), work);
    }
    return textbook;
  }

  /**
   * This model with more faces, under the same axes. A subject of a known name gets more images. An
   * image that the model has already, under any name, is skipped. An image that is plainly no face
   * is refused.
   */
  public Model enroll(FaceSet faces, Work work) {
    requireSubjects(faces.labels());
    if (faces.channels() != channels()) {
      throw new InputException(
          "The model has "
              + Phrases.count(channels(), "channel")
              + ", and these faces have "
              + faces.channels()
              + ".");
    }
    Planes images = resized(faces.images());
    requireFaces(faceSpace.slicesBeyond(PLAINLY_NO_FACE, faces.greys().images(), work));
    RangeCheck.require(this, faces.images(), work);
    work.step("Enrolling faces");
    return withGallery(
        enrolledFaces.with(
            faces.withImages(images, faces.labels()), projector.project(images, work), work),
        work);
  }

  /**
   * This model without any trace of these subjects. The mean face, axes and face space would give a
   * trained subject away, so then the model is trained again, on the small pictures of the others.
   */
  public Model remove(Collection<String> subjects, Work work) {
    EnrolledFaces rest = enrolledFaces.without(subjects);
    if (rest.trained() == enrolledFaces.trained()) {
      return withGallery(rest, work);
    }
    FaceSet restored =
        new FaceSet(
            RestoredImages.of(this, rest, work).heldIfSmall(work), rest.labels(), channels());
    Recipe recipe = projector.recipe();
    try {
      return train(
          recipe.with(recipe.components().orFewer()),
          restored,
          rest.pictures(),
          calibration.falseAccept(),
          work);
    } catch (TooLittleDataException e) {
      throw new TooLittleDataException(
          "Nobody was removed, since the model cannot be trained again on those who would be left. "
              + e.getMessage()
              + " To erase everyone, delete the model's file.");
    }
  }

  /** This model with a threshold that accepts another share of strangers. Nothing is refitted. */
  public Model withFalseAccept(double falseAccept) {
    if (falseAccept == calibration.falseAccept()) {
      return this;
    }
    return new Model(
        projector,
        faceSpace,
        greys,
        enrolledFaces,
        calibration.withFalseAccept(falseAccept, projector));
  }

  /** Whether images of this size can be resized to the model's without squeezing them. */
  public boolean hasShape(int otherHeight, int otherWidth) {
    double ratio = (double) otherWidth * height() / otherHeight / width();
    return Math.abs(ratio - 1) <= SHAPE_SLACK + 1.0 / Math.min(otherHeight, otherWidth);
  }

  /** The images at the model's size. Another shape is refused. */
  Planes resized(Planes images) {
    if (images.height() % channels() != 0
        || !hasShape(images.height() / channels(), images.width())) {
      throw new InputException(
          "These images are "
              + images.width()
              + "x"
              + images.height() / channels()
              + ", and the model's are "
              + width()
              + "x"
              + height()
              + ", another shape. Search them with find=true, select the face with a rectangle, or crop the images with Align Faces, giving this model as reference.");
    }
    return images.map(
        projector.height(),
        width(),
        image -> Resize.channels(image, channels(), height(), width()));
  }

  private ToDoubleFunction<List<Match>> bound(Threshold threshold, Work work) {
    if (threshold.isCalibrated()) {
      return ranking -> calibration.threshold(ranking, enrolledFaces.names());
    }
    double distance = threshold.isTextbook() ? textbookThreshold(work) : threshold.distance();
    return ranking -> distance;
  }

  private Model withGallery(EnrolledFaces changed, Work work) {
    if (changed.equals(enrolledFaces)) {
      return this;
    }
    HeldOut newcomers =
        Calibrator.newcomers(changed, projector.recipe().classifier(), calibration.cohort(), work);
    double growth = (double) changed.count() / enrolledFaces.count();
    return new Model(
        projector, faceSpace, greys, changed, calibration.withEnrolled(newcomers, growth));
  }

  private synchronized Ranker ranker(Work work) {
    if (ranker == null) {
      ranker = projector.recipe().classifier().fit(enrolledFaces.gallery(), work);
    }
    return ranker;
  }

  private static void requireFaces(List<String> others) {
    if (!others.isEmpty()) {
      throw new InputException(
          "The model sees no face in "
              + (others.size() == 1 ? "slice " : "slices ")
              + Phrases.some(others)
              + ", so nothing was enrolled. Frame them like the training images (Align Faces, with this model as reference), or delete them.");
    }
  }

  private static void requireSubjects(Labels labels) {
    if (!labels.hasSubjects()) {
      throw new InputException(
          "A model needs to know whose faces these are, and this stack has no subjects. "
              + Labels.HOW_TO_LABEL);
    }
  }
}

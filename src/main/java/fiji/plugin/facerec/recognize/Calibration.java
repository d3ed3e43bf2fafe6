package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Keys;
import java.util.Collections;
import java.util.List;

/**
 * Where "unknown" begins, and the measurements behind it. A probe is known if its {@link Cohort}
 * score is at most the {@link #limit}. Immutable.
 */
@Internal
public final class Calibration {
  public static final double DEFAULT_FALSE_ACCEPT = 0.05;

  /** A stranger needs a best match and its rivals. */
  static final int FEWEST_SUBJECTS = Cohort.RIVALS + 2;

  private final double falseAccept;
  private final Cohort cohort;
  private final HeldOut training;
  private final HeldOut enrolled;
  private final double limit;
  private final double newcomerLimit;

  /** A calibration from the values of the getters of another. */
  public Calibration(
      double falseAccept,
      Cohort cohort,
      HeldOut training,
      HeldOut enrolled,
      double limit,
      double newcomerLimit) {
    requireShare(falseAccept);
    if (!(limit >= 0 && newcomerLimit >= 0)) {
      throw new IllegalArgumentException("The calibration is impossible");
    }
    this.falseAccept = falseAccept;
    this.cohort = cohort;
    this.training = training;
    this.enrolled = enrolled;
    this.limit = limit;
    this.newcomerLimit = newcomerLimit;
  }

  /** Of a model that was just trained, with the limit that its folds give. */
  static Calibration of(double falseAccept, Cohort cohort, HeldOut training, Projector projector) {
    double limit =
        training.setsLimit()
            ? Limits.calibrated(training, falseAccept)
            : Limits.rough(training, projector, falseAccept);
    return new Calibration(falseAccept, cohort, training, HeldOut.NONE, limit, limit);
  }

  public static void requireShare(double falseAccept) {
    if (!(falseAccept > 0 && falseAccept < 1)) {
      throw new BadOptionException(
          "false_accept="
              + Keys.of(falseAccept)
              + " is out of range. Give a share above 0 and below 1, such as 0.05 for 5%.");
    }
  }

  /** The largest share of strangers' images that should be accepted. */
  public double falseAccept() {
    return falseAccept;
  }

  /**
   * Whether too few people were strangers to the axes, so that {@link #falseAccept} may not hold.
   */
  public boolean rough() {
    return !training.setsLimit();
  }

  public Cohort cohort() {
    return cohort;
  }

  /** What the folds of the training set measured. */
  public HeldOut training() {
    return training;
  }

  /** The same for the people who were enrolled later. */
  public HeldOut enrolled() {
    return enrolled;
  }

  /** The largest score at which a face is known as a subject of the training set. */
  public double limit() {
    return limit;
  }

  /** The same for a subject who was enrolled after training. */
  public double newcomerLimit() {
    return newcomerLimit;
  }

  /** The threshold of a probe whose rivals are at the usual distance. */
  public double typicalThreshold() {
    return limit * cohort.divisor(Collections.emptyList());
  }

  /** The held-out strangers' images that the limits accept. */
  public Rate accepted() {
    Trials folds = training.strangers();
    Trials late = enrolled.strangers();
    double weight = (double) late.people() / (late.people() + folds.people());
    double share = folds.shareKnown(limit);
    return new Rate(
        weight == 0 ? share : share + weight * (late.shareKnown(newcomerLimit) - share),
        folds.people() + late.people());
  }

  /** The held-out images of known subjects that were called "not a face". */
  public Rate notFaces() {
    return new Rate(training.known().shareNotFaces(), training.known().people());
  }

  /** The held-out images that are named rightly, weighted as the gallery's subjects are. */
  public Rate named(EnrolledFaces gallery) {
    Trials known = training.known();
    Trials late = enrolled.known();
    // The model keeps no whole images of enrolled people, so their "not a face" is the others'.
    double ofNewcomers =
        late.count() == 0
            ? known.shareKnown(newcomerLimit)
            : late.shareKnown(newcomerLimit) * (known.count() == 0 ? 1 : 1 - known.shareNotFaces());
    double ofTrained = known.count() == 0 ? ofNewcomers : known.shareKnown(limit);
    double weight = (double) gallery.names().newcomers() / gallery.subjectCount();
    return new Rate(ofTrained + weight * (ofNewcomers - ofTrained), known.people() + late.people());
  }

  /** The largest distance at which a probe with this ranking is known. */
  double threshold(List<Match> ranking, EnrolledNames names) {
    return (names.isNewcomer(ranking.get(0).subject()) ? newcomerLimit : limit)
        * cohort.divisor(ranking);
  }

  Calibration withFalseAccept(double share, Projector projector) {
    requireShare(share);
    return cohort.versionOne()
        ? movedAlongTail(share, share / falseAccept, enrolled)
        : of(share, cohort, training, projector).withEnrolled(enrolled, 1);
  }

  /**
   * For a gallery that has changed to {@code growth} times its images. People whom the axes never
   * saw score differently, so once there are enough of them, they set their own limit.
   */
  Calibration withEnrolled(HeldOut newcomers, double growth) {
    if (cohort.versionOne()) {
      // Under that score, a gallery twice as large gives a stranger twice the chances.
      return movedAlongTail(falseAccept, 1 / growth, newcomers);
    }
    double theirs = newcomers.setsLimit() ? Limits.calibrated(newcomers, falseAccept) : limit;
    return new Calibration(falseAccept, cohort, training, newcomers, limit, theirs);
  }

  private Calibration movedAlongTail(double share, double change, HeldOut newcomers) {
    double factor = Limits.versionOneFactor(training.strangers(), change);
    return new Calibration(
        share, cohort, training, newcomers, factor * limit, factor * newcomerLimit);
  }
}

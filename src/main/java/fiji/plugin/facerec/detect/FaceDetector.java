package fiji.plugin.facerec.detect;

import static java.util.stream.Collectors.toList;

import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.util.Comparator;
import java.util.List;

/**
 * Finds faces with OpenCV's trained cascades.
 *
 * <p>A {@link CascadeScan} notes the promising places, and a {@link Poll} moves each to the middle
 * of the windows around it that the cascade accepts. Its score grows with the share of those, and
 * with the shares of a second face cascade, also in a mirror, and of the eye cascades. Faces mostly
 * score 0.6 to 1.4.
 */
public final class FaceDetector {
  /** The smallest face that is sought, in pixels from the forehead to the chin. */
  private static final int SMALLEST = 24;

  /** For a message that no face was found. */
  public static final String LIMITS =
      "A face must look roughly at the camera, be tilted by less than 35 degrees, and be 24 pixels high or more.";

  /** The score that a face needs if the picture has room for {@link #PLACES} of its size. */
  private static final double LEAST_SCORE = 0.38;

  /** The same in a picture that is meant to show a face. */
  private static final double LEAST_IN_PORTRAIT = 0.32;

  private static final double PLACES = 100;

  /** What it needs more for e times as many places, since each is a chance to be fooled. */
  private static final double FOR_MORE_PLACES = 0.02;

  /** A score that clutter hardly ever reaches. */
  private static final double CLEAR = 0.5;

  /** The weights in the score, from a logistic regression of faces against clutter. */
  private static final double FACE_POLL_WEIGHT = 0.45;

  private static final double EYES_WEIGHT = 0.9;

  /** A second face that is nearly as prominent as the first may be the one that was meant. */
  private static final double RIVAL = 0.7;

  /** A portrait is first searched for faces of at least this share of its shorter side. */
  private static final double PORTRAIT_SHARE = 1.0 / 10;

  /** A face may fall between the scan's steps, so it needs only these of the 20 stages there. */
  private static final int SCAN_STAGES = 11;

  /** Nearly every face has a window with this margin, while most clutter loses it at once. */
  private static final double QUICK_MARGIN = 1;

  /** Of the window's 20 pixels. The square of a tightly cropped face is larger than the picture. */
  private static final int OVERHANG = 4;

  private static final int OVERHANG_OF_GUESSES = 7;
  private static final int MOST_GUESSES = 8;

  /** Fewer of the close windows than this share hardly ever add up to a face. */
  private static final double FEWEST_WINDOWS = 0.01;

  /** The standard frame in the cascade's square. */
  private static final Placement FRAME = Placement.upright(0, -0.1, 1.14);

  private static final double[] SIZES = {0.91, 1, 1.1};
  private static final double[] TILTS = {-10, 0, 10};

  private static final Lazy<HaarCascade> CASCADE =
      new Lazy<>(() -> CascadeFile.read("frontalface_alt2"));

  /** Trained apart from the first, so it is fooled by other things. */
  private static final Lazy<HaarCascade> SECOND =
      new Lazy<>(() -> CascadeFile.read("frontalface_alt"));

  private FaceDetector() {}

  /** The faces in a picture, each in about the standard frame, the most prominent first. */
  public static List<Detection> faces(Photo photo, Work work) {
    return faces(photo, SMALLEST, QUICK_MARGIN, LEAST_SCORE, work);
  }

  /**
   * The same for a picture of one person. A clear large face saves seeking small ones, and without
   * one the search is more thorough.
   */
  public static List<Detection> portrait(Photo photo, Work work) {
    double large = Math.max(SMALLEST, PORTRAIT_SHARE * Math.min(photo.height(), photo.width()));
    List<Detection> found = faces(photo, large, QUICK_MARGIN, LEAST_SCORE, work);
    return found.stream().anyMatch(FaceDetector::isClear)
        ? found
        : faces(photo, SMALLEST, 0, LEAST_IN_PORTRAIT, work);
  }

  /** Large places that get through half of the cascade, even if much of them is cut off. */
  static List<Placement> guesses(Photo photo, Work work) {
    double large = Math.max(SMALLEST, Math.min(photo.height(), photo.width()) / 3.0);
    HaarCascade half = CASCADE.get().firstStages(SCAN_STAGES - 1, 0);
    return best(new CascadeScan(half, OVERHANG_OF_GUESSES, photo).windows(large, work), 0).stream()
        .limit(MOST_GUESSES)
        .map(window -> window.place().then(FRAME))
        .collect(toList());
  }

  public static boolean isClear(Detection face) {
    return face.score() >= CLEAR;
  }

  /** Whether the first of a portrait's faces is poor, or may not be the one that was meant. */
  public static boolean isDoubtful(List<Detection> faces, Photo photo) {
    return !isClear(faces.get(0))
        || (faces.size() > 1
            && prominence(faces.get(1), photo) > RIVAL * prominence(faces.get(0), photo));
  }

  private static List<Detection> faces(
      Photo photo, double smallest, double leastMargin, double leastScore, Work work) {
    HaarCascade cascade = CASCADE.get();
    List<Detection> found =
        new CascadeScan(cascade.firstStages(SCAN_STAGES, leastMargin), OVERHANG, photo)
            .windows(smallest, work);
    // Each step costs more than the one before, and has fewer places left.
    found = new Poll(cascade, 1, SIZES, TILTS).around(photo, best(found, 0), work);
    found = new Poll(cascade, 2, SIZES, TILTS).around(photo, best(found, 0), work);
    found = scored(photo, best(found, FEWEST_WINDOWS), work);
    return Detection.distinct(found, (a, b) -> a.overlap(b, 1) > 0.5).stream()
        .filter(face -> face.score() >= leastScore + forPlaces(face.place().height(), photo))
        .sorted(Comparator.comparingDouble(face -> -prominence(face, photo)))
        .collect(toList());
  }

  /** The best of each cluster of windows that score above {@code least}. */
  private static List<Detection> best(List<Detection> windows, double least) {
    return Detection.distinct(
        windows.stream().filter(window -> window.score() > least).collect(toList()),
        FaceDetector::withinReach);
  }

  private static boolean withinReach(Placement a, Placement b) {
    double ratio = a.height() / b.height();
    return ratio < 1.35 && ratio > 1 / 1.35 && a.distance(b) < 0.15 * a.height();
  }

  /** The standard frames and full scores of the cascade's squares. */
  private static List<Detection> scored(Photo photo, List<Detection> squares, Work work) {
    Poll secondOpinion = new Poll(SECOND.get(), 2, SIZES, new double[] {0});
    List<Detection> second = secondOpinion.around(photo, squares, work);
    List<Detection> mirrored = secondOpinion.mirrored().around(photo, squares, work);
    return work.map(
        squares.size(),
        i -> {
          Placement frame =
              Placement.mean(squares.get(i).place(), mirrored.get(i).place()).then(FRAME);
          Detection eyes = Eyes.near(photo, frame);
          double polls =
              Math.sqrt(squares.get(i).score())
                  + Math.sqrt(mirrored.get(i).score())
                  + Math.sqrt(second.get(i).score());
          return new Detection(
              Placement.mean(frame, eyes.place()),
              FACE_POLL_WEIGHT * polls + EYES_WEIGHT * Math.sqrt(eyes.score()));
        });
  }

  private static double forPlaces(double size, Photo photo) {
    double places = photo.height() / size * photo.width() / size;
    return FOR_MORE_PLACES * StrictMath.log(places / PLACES);
  }

  /** Photographers make their subject large and put it near the middle. */
  private static double prominence(Detection face, Photo photo) {
    double offCentre =
        face.place().distance(photo.whole()) / Math.hypot(photo.height(), photo.width());
    return Math.min(face.score(), CLEAR) * face.place().height() / (1 + 16 * offCentre * offCentre);
  }
}

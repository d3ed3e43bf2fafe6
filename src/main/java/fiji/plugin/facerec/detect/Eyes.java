package fiji.plugin.facerec.detect;

import fiji.plugin.facerec.work.Lazy;
import java.awt.geom.Point2D;

/** The eyes of a face whose standard frame is roughly known, as OpenCV's eye cascades see them. */
final class Eyes {
  /** The distance between the eyes in the standard frame, in frame heights. */
  private static final double APART = 0.31;

  /** The eye on the picture's left. Both are level with the frame's centre. */
  static final Point2D LEFT = new Point2D.Double(-APART / 2, 0);

  static final Point2D RIGHT = new Point2D.Double(APART / 2, 0);

  /** A cascade's window in the standard frame. It holds the brow, so it lies above the eye. */
  private static final Placement LEFT_WINDOW = Placement.upright(-0.16, -0.037, 0.18);

  private static final Placement RIGHT_WINDOW = Placement.upright(0.16, -0.037, 0.18);

  /** The cascades are named for the person's own left and right. */
  private static final Lazy<Poll> LEFT_POLL = new Lazy<>(() -> poll("righteye_2splits"));

  private static final Lazy<Poll> RIGHT_POLL = new Lazy<>(() -> poll("lefteye_2splits"));

  /** What the rough place counts for, as a share of windows. A clear eye gets about 0.1. */
  private static final double PRIOR = 0.005;

  private Eyes() {}

  private static Poll poll(String cascade) {
    return new Poll(CascadeFile.read(cascade), 5, new double[] {0.88, 1, 1.14}, new double[] {0});
  }

  /**
   * The standard frame about the eyes that are seen near those of {@code rough}. An eye that is
   * shut or hidden stays where it was. The score adds the two shares of windows that saw an eye.
   */
  static Detection near(Photo photo, Placement rough) {
    Detection left = LEFT_POLL.get().around(photo, rough.then(LEFT_WINDOW));
    Detection right = RIGHT_POLL.get().around(photo, rough.then(RIGHT_WINDOW));
    return new Detection(
        Placement.taking(
            LEFT,
            RIGHT,
            moved(rough.locate(LEFT), rough.then(LEFT_WINDOW), left),
            moved(rough.locate(RIGHT), rough.then(RIGHT_WINDOW), right)),
        left.score() + right.score());
  }

  private static Point2D moved(Point2D eye, Placement window, Detection seen) {
    double trust = seen.score() / (seen.score() + PRIOR);
    return new Point2D.Double(
        eye.getX() + trust * (seen.place().x(0, 0) - window.x(0, 0)),
        eye.getY() + trust * (seen.place().y(0, 0) - window.y(0, 0)));
  }
}

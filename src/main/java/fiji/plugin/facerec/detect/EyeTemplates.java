package fiji.plugin.facerec.detect;

import java.awt.geom.Point2D;

/** The two eyes of a mean face, which place another face's eyes more closely than cascades do. */
final class EyeTemplates {
  /** The height of the patch around an eye, in frame heights. It holds the brow. */
  private static final double PATCH = 0.22;

  private static final int ROWS = 12;
  private static final int COLUMNS = 14;

  /** A patch that moves farther than this, in frame heights, has caught on something else. */
  private static final double LONGEST_MOVE = 0.06;

  private final Template left;
  private final Template right;

  /** {@code standard} is the standard frame in the picture of the mean face. */
  EyeTemplates(Photo meanFace, Placement standard) {
    left = template(meanFace, patch(standard, Eyes.LEFT));
    right = template(meanFace, patch(standard, Eyes.RIGHT));
  }

  private static Template template(Photo meanFace, Placement patch) {
    return new Template(meanFace.edges(patch, ROWS, COLUMNS).pattern(), ROWS, COLUMNS);
  }

  private static Placement patch(Placement frame, Point2D eye) {
    return frame.moved(eye.getX(), eye.getY(), PATCH);
  }

  /**
   * The standard frame {@code rough}, moved to the middle of the eyes that fit best nearby. It
   * keeps its size and tilt, which glasses and side light would upset.
   */
  Placement centred(Photo photo, Placement rough) {
    Placement eyes =
        Placement.mean(
            fit(left, photo, patch(rough, Eyes.LEFT)), fit(right, photo, patch(rough, Eyes.RIGHT)));
    return rough.centredOn(eyes);
  }

  private static Placement fit(Template eye, Photo photo, Placement start) {
    Placement fit = eye.register(photo, start).place();
    return fit.distance(start) > LONGEST_MOVE / PATCH * start.height() ? start : fit;
  }
}

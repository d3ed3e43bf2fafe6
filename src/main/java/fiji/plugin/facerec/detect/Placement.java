package fiji.plugin.facerec.detect;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * Where a frame lies in a picture: its centre, its height and its tilt.
 *
 * <p>A point of the frame is (u, v), to the right of and below its centre, in frame heights. As
 * complex numbers, that point lies at centre + z·(u + iv) in the picture, where pixel (0, 0) covers
 * the square from (0, 0) to (1, 1).
 */
public final class Placement {
  /** A frame in itself. */
  static final Placement SAME = upright(0, 0, 1);

  private final double centreX;
  private final double centreY;
  private final double real;
  private final double imaginary;

  Placement(double centreX, double centreY, double real, double imaginary) {
    this.centreX = centreX;
    this.centreY = centreY;
    this.real = real;
    this.imaginary = imaginary;
  }

  public static Placement upright(double centreX, double centreY, double height) {
    return new Placement(centreX, centreY, height, 0);
  }

  /** The placement that puts the frame's points {@code p} and {@code q} on two of the picture. */
  static Placement taking(Point2D p, Point2D q, Point2D toP, Point2D toQ) {
    double u = q.getX() - p.getX();
    double v = q.getY() - p.getY();
    double x = (toQ.getX() - toP.getX()) / p.distanceSq(q);
    double y = (toQ.getY() - toP.getY()) / p.distanceSq(q);
    return new Placement(toP.getX(), toP.getY(), x * u + y * v, y * u - x * v)
        .moved(-p.getX(), -p.getY(), 1);
  }

  /** The mean of places of about one tilt. */
  static Placement mean(Placement... places) {
    double[] sums = new double[4];
    for (Placement place : places) {
      sums[0] += place.centreX;
      sums[1] += place.centreY;
      sums[2] += place.real;
      sums[3] += place.imaginary;
    }
    int count = places.length;
    return new Placement(sums[0] / count, sums[1] / count, sums[2] / count, sums[3] / count);
  }

  /** The place that is the share {@code way} from this one to another of about its tilt. */
  Placement towards(Placement other, double way) {
    return new Placement(
        centreX + way * (other.centreX - centreX),
        centreY + way * (other.centreY - centreY),
        real + way * (other.real - real),
        imaginary + way * (other.imaginary - imaginary));
  }

  /** Between the centres, in pixels of the picture. */
  double distance(Placement other) {
    return Point2D.distance(centreX, centreY, other.centreX, other.centreY);
  }

  /** The same size and tilt about the centre of another place. */
  Placement centredOn(Placement other) {
    return new Placement(other.centreX, other.centreY, real, imaginary);
  }

  public double x(double u, double v) {
    return centreX + real * u - imaginary * v;
  }

  public double y(double u, double v) {
    return centreY + imaginary * u + real * v;
  }

  public Point2D locate(Point2D point) {
    return new Point2D.Double(x(point.getX(), point.getY()), y(point.getX(), point.getY()));
  }

  /** The frame's height, in pixels of the picture. */
  public double height() {
    return Math.sqrt(real * real + imaginary * imaginary);
  }

  /** The frame's tilt, in degrees clockwise. */
  public double tilt() {
    return StrictMath.atan2(imaginary, real) * 180 / Math.PI;
  }

  /** The frame centred on its point (u, v) and {@code scale} times as high. */
  public Placement moved(double u, double v, double scale) {
    return then(new Placement(u, v, scale, 0));
  }

  /** The frame turned clockwise about its centre. */
  public Placement turned(double degrees) {
    double angle = degrees * Math.PI / 180;
    return then(new Placement(0, 0, StrictMath.cos(angle), StrictMath.sin(angle)));
  }

  /** Where a frame lies in the picture if it lies at {@code inner} in this frame. */
  Placement then(Placement inner) {
    return new Placement(
        x(inner.centreX, inner.centreY),
        y(inner.centreX, inner.centreY),
        real * inner.real - imaginary * inner.imaginary,
        real * inner.imaginary + imaginary * inner.real);
  }

  /** Where the picture lies in the frame. */
  Placement inverse() {
    double square = real * real + imaginary * imaginary;
    return new Placement(0, 0, real / square, -imaginary / square).moved(-centreX, -centreY, 1);
  }

  /** The frame without its tilt, if it is {@code aspect} times as wide as high. */
  public Rectangle2D box(double aspect) {
    double height = height();
    return new Rectangle2D.Double(
        centreX - aspect * height / 2, centreY - height / 2, aspect * height, height);
  }

  /** The share of the smaller of two such boxes that the other covers. */
  public double overlap(Placement other, double aspect) {
    Rectangle2D common = box(aspect).createIntersection(other.box(aspect));
    double smaller = Math.min(height(), other.height());
    return common.isEmpty()
        ? 0
        : common.getWidth() * common.getHeight() / (aspect * smaller * smaller);
  }
}

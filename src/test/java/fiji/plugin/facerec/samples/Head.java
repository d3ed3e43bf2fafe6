package fiji.plugin.facerec.samples;

import static fiji.plugin.facerec.samples.Curves.bell;
import static fiji.plugin.facerec.samples.Curves.cos;
import static fiji.plugin.facerec.samples.Curves.mix;
import static fiji.plugin.facerec.samples.Curves.ramp;
import static fiji.plugin.facerec.samples.Curves.sin;

/** An egg that tapers to the chin, with the features in relief on its front. */
final class Head implements Surface {
  static final double CROWN = 10.2;
  static final double WIDEST = 2;
  static final double DEPTH = 8.6;

  private final Person person;
  private final Shot shot;
  private final Complexion complexion;

  Head(Person person, Shot shot) {
    this.person = person;
    this.shot = shot;
    complexion = new Complexion(person, shot);
  }

  @Override
  public Vector point(double u, double v) {
    double around = 125 * (2 * u - 1);
    double chin = person.chin + 0.5 * shot.mouthOpen;
    double y = mix(CROWN, -chin, (v + ramp(0, 1, v)) / 2);
    double girth;
    double forward = 0;
    if (y > WIDEST) {
      double up = (y - WIDEST) / (CROWN - WIDEST);
      girth = Math.sqrt(Math.max(0, 1 - up * up));
    } else {
      double down = (WIDEST - y) / (WIDEST + chin);
      girth = Math.sqrt(Math.max(0, 1 - StrictMath.pow(down, person.jaw)));
      forward = 6.8 * (1 - girth);
    }
    double x = person.halfWidth * girth * sin(around);
    double front = cos(around);
    double z = forward + DEPTH * girth * front * (1.25 - 0.25 * front * front);
    return new Vector(x, y, z + ramp(0, 0.5, front) * relief(Math.abs(x), y));
  }

  private double relief(double x, double y) {
    double eye = x - person.eyeX;
    double mouth = y - person.mouthY;
    return nose(x, y)
        - 0.85 * bell((eye + 0.4) / 1.9, (y - 0.1) / 1.3)
        + 0.5 * bell(eye / 1.2, y / 0.8)
        + 0.2 * bell(eye / 2.4, (y - person.browY) / 0.9)
        + (person.cheeks + 0.35 * shot.smile) * bell((eye - 0.7) / 1.9, (y + 3.2) / 1.8)
        + 0.45 * bell(x / 2.4, (mouth - 0.3) / 1.5)
        + 0.25 * bell(x / 1.6, (mouth + 0.5 + shot.mouthOpen) / 0.5)
        + 0.55 * bell(x / 2, (y + person.chin - 1.5) / 1.2);
  }

  private double nose(double x, double y) {
    double tip = -person.noseLength;
    double along = ramp(1.6, tip - 0.9, y);
    double ridge =
        person.noseHeight
            * along
            * ramp(tip - 1.05, tip + 0.3, y)
            * bell(x / (person.noseWidth * mix(0.65, 1, along)), 0);
    double wing = 0.65 * bell((x - 1.2 * person.noseWidth) / 0.5, (y - tip + 0.1) / 0.55);
    return ridge + wing;
  }

  @Override
  public double tone(double u, double v, Vector point) {
    return complexion.at(point.x, point.y, point.z);
  }

  @Override
  public int strips() {
    return 110;
  }
}

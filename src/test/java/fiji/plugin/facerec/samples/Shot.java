package fiji.plugin.facerec.samples;

import java.util.function.UnaryOperator;

/** What changes from one picture of a subject to the next. Angles are in degrees. */
final class Shot {
  final UnaryOperator<Vector> head;
  final UnaryOperator<Vector> body;
  final double smile;
  final double mouthOpen;
  final double eyesOpen;
  final double browLift;
  final double gaze;
  final boolean glasses;
  final Light light;

  /** One lamp, by its direction and strength, and the light from all around. */
  static final class Light {
    final double azimuth;
    final double elevation;
    final double lamp;
    final double ambient;

    Light(double azimuth, double elevation, double lamp, double ambient) {
      this.azimuth = azimuth;
      this.elevation = elevation;
      this.lamp = lamp;
      this.ambient = ambient;
    }
  }

  /** {@code movement} scales every change of pose; 1 turns the head by up to 20 degrees. */
  Shot(Person person, Dice dice, double movement, Light light) {
    this.light = light;
    double yaw = movement * dice.within(20);
    double scale = 1 + movement * dice.within(0.04);
    Vector shift = new Vector(movement * dice.within(0.35), movement * dice.within(0.35), 0);
    UnaryOperator<Vector> turn =
        Vector.turn(yaw, movement * dice.within(5), movement * dice.within(6));
    UnaryOperator<Vector> lean = Vector.turn(yaw / 3, 0, 0);
    // A photographer centres the face, which lies in front of the axis of the turn.
    Vector centre = shift.plus(-3.5 * Curves.sin(yaw), new Vector(1, 0, 0));
    head = p -> centre.plus(scale, turn.apply(p));
    body = p -> centre.plus(scale, lean.apply(p));
    boolean happy = dice.chance(0.45);
    boolean surprised = !happy && dice.chance(0.2);
    smile = happy ? dice.between(0.5, 1) : dice.between(-0.2, 0.3);
    mouthOpen = surprised || (happy && dice.chance(0.6)) ? dice.between(0.5, 0.9) : 0;
    eyesOpen = surprised ? 1.2 : dice.chance(0.05) ? 0.05 : 1 - 0.2 * smile;
    browLift = surprised ? 0.55 : dice.within(0.12);
    gaze = dice.within(0.12) - yaw / 70;
    glasses = dice.chance(person.wearsGlasses);
  }
}

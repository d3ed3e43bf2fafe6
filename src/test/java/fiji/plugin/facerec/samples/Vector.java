package fiji.plugin.facerec.samples;

import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/** A point or direction in centimetres: x to the right, y up from the eyes, z to the camera. */
final class Vector {
  final double x;
  final double y;
  final double z;

  Vector(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  Vector plus(double factor, Vector other) {
    return new Vector(x + factor * other.x, y + factor * other.y, z + factor * other.z);
  }

  double dot(Vector other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vector cross(Vector o) {
    return new Vector(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
  }

  Vector unit() {
    double length = Math.sqrt(dot(this)) + 1e-12;
    return new Vector(x / length, y / length, z / length);
  }

  /** The rotation by the given degrees about y, then x, then z. */
  static UnaryOperator<Vector> turn(double yaw, double pitch, double roll) {
    double[] sin = DoubleStream.of(yaw, pitch, roll).map(Curves::sin).toArray();
    double[] cos = DoubleStream.of(yaw, pitch, roll).map(Curves::cos).toArray();
    return p -> {
      double x = cos[0] * p.x + sin[0] * p.z;
      double z = cos[0] * p.z - sin[0] * p.x;
      double y = cos[1] * p.y - sin[1] * z;
      return new Vector(
          cos[2] * x - sin[2] * y, sin[2] * x + cos[2] * y, sin[1] * p.y + cos[1] * z);
    };
  }
}

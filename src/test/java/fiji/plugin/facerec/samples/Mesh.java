package fiji.plugin.facerec.samples;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/** A surface cut into a grid of corners and placed in the scene. */
final class Mesh {
  final Surface surface;

  /** Corners along each side. */
  final int side;

  /** The corners where the surface has them, and where the pose puts them. */
  final Vector[] own;

  final Vector[] placed;
  final Vector[] normals;

  Mesh(Surface surface, UnaryOperator<Vector> pose) {
    this.surface = surface;
    side = surface.strips() + 1;
    own = new Vector[side * side];
    Arrays.setAll(own, corner -> surface.point(u(corner), v(corner)));
    placed = Arrays.stream(own).map(pose).toArray(Vector[]::new);
    normals = new Vector[own.length];
    Arrays.setAll(normals, this::normal);
  }

  double u(int corner) {
    return corner % side / (side - 1.0);
  }

  double v(int corner) {
    return corner / side / (side - 1.0);
  }

  private Vector normal(int corner) {
    int i = corner % side;
    int j = corner / side;
    return at(i + 1, j).plus(-1, at(i - 1, j)).cross(at(i, j + 1).plus(-1, at(i, j - 1))).unit();
  }

  private Vector at(int i, int j) {
    return placed[Math.max(0, Math.min(side - 1, j)) * side + Math.max(0, Math.min(side - 1, i))];
  }
}

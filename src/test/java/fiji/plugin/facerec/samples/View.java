package fiji.plugin.facerec.samples;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;

/** The nearest surface at each pixel, seen from far away by the camera or by the lamp. */
final class View {
  private final int width;
  private final int height;
  private final UnaryOperator<Vector> toPixels;
  private final Hit[] hits;

  /** A place in a triangle, as weights of its three corners. */
  static final class Hit {
    final Mesh mesh;
    private final int[] corners;
    private final double second;
    private final double third;
    private final double depth;

    Hit(Mesh mesh, int[] corners, double second, double third, double depth) {
      this.mesh = mesh;
      this.corners = corners;
      this.second = second;
      this.third = third;
      this.depth = depth;
    }

    Vector of(Vector[] values) {
      return new Vector(0, 0, 0)
          .plus(1 - second - third, values[corners[0]])
          .plus(second, values[corners[1]])
          .plus(third, values[corners[2]]);
    }

    private double of(IntToDoubleFunction values) {
      return (1 - second - third) * values.applyAsDouble(corners[0])
          + second * values.applyAsDouble(corners[1])
          + third * values.applyAsDouble(corners[2]);
    }

    double tone() {
      return mesh.surface.tone(of(mesh::u), of(mesh::v), of(mesh.own));
    }

    private boolean isCovered() {
      return mesh.surface.covers(of(mesh::u), of(mesh::v), of(mesh.own));
    }
  }

  /** {@code toPixels} gives a point's column, its row, and a depth that grows towards the eye. */
  View(List<Mesh> scene, int width, int height, UnaryOperator<Vector> toPixels) {
    this.width = width;
    this.height = height;
    this.toPixels = toPixels;
    hits = new Hit[width * height];
    for (Mesh mesh : scene) {
      Vector[] seen = Arrays.stream(mesh.placed).map(toPixels).toArray(Vector[]::new);
      for (int corner = 0; corner + mesh.side < seen.length; corner++) {
        if ((corner + 1) % mesh.side != 0) {
          draw(mesh, seen, corner, corner + 1, corner + mesh.side);
          draw(mesh, seen, corner + 1, corner + mesh.side + 1, corner + mesh.side);
        }
      }
    }
  }

  private void draw(Mesh mesh, Vector[] seen, int... corners) {
    Vector a = seen[corners[0]];
    Vector b = seen[corners[1]].plus(-1, a);
    Vector c = seen[corners[2]].plus(-1, a);
    double area = b.x * c.y - b.y * c.x;
    double right = Math.min(width - 1, a.x + Math.max(0, Math.max(b.x, c.x)));
    double bottom = Math.min(height - 1, a.y + Math.max(0, Math.max(b.y, c.y)));
    int left = (int) Math.max(0, Math.ceil(a.x + Math.min(0, Math.min(b.x, c.x))));
    int top = (int) Math.max(0, Math.ceil(a.y + Math.min(0, Math.min(b.y, c.y))));
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        double second = ((x - a.x) * c.y - (y - a.y) * c.x) / area;
        double third = ((y - a.y) * b.x - (x - a.x) * b.y) / area;
        double depth = a.z + second * b.z + third * c.z;
        if (second >= 0 && third >= 0 && second + third <= 1 && depth > depth(x, y)) {
          Hit hit = new Hit(mesh, corners, second, third, depth);
          if (hit.isCovered()) {
            hits[y * width + x] = hit;
          }
        }
      }
    }
  }

  Optional<Hit> at(int x, int y) {
    return Optional.ofNullable(hits[y * width + x]);
  }

  /** How much of a small patch around a point this view sees: 0 in shadow, 1 in the open. */
  double sees(Vector point) {
    Vector seen = toPixels.apply(point);
    double open = 0;
    for (int dy = -2; dy <= 2; dy++) {
      for (int dx = -2; dx <= 2; dx++) {
        double nearest = depth((int) Math.round(seen.x) + dx, (int) Math.round(seen.y) + dy);
        open += Curves.ramp(0.9, 0.2, nearest - seen.z);
      }
    }
    return open / 25;
  }

  private double depth(int x, int y) {
    boolean inside = x >= 0 && y >= 0 && x < width && y < height;
    Hit hit = inside ? hits[y * width + x] : null;
    return hit == null ? Double.NEGATIVE_INFINITY : hit.depth;
  }
}

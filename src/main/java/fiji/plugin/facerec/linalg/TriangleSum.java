package fiji.plugin.facerec.linalg;

import org.jspecify.annotations.Nullable;

/** Adds up triangles in the first of them, since one can take much of the heap. */
final class TriangleSum {
  private double @Nullable [][] total;

  void add(double[][] part) {
    if (total == null) {
      total = part;
    } else {
      Matrices.addScaled(total, 1, part);
    }
  }

  double[][] orZeros(int size) {
    return total == null ? Matrices.triangle(size) : total;
  }
}

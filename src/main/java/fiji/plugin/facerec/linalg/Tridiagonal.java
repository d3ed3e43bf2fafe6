package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Diagonalises a symmetric tridiagonal matrix by implicit QR sweeps with Wilkinson's shift. */
final class Tridiagonal {
  private final double[] diagonal;
  private final double[] beside;
  private final Work work;
  private final List<Sweep> sweeps = new ArrayList<>();

  /** Rotations of the rows (first, first + 1), (first + 1, first + 2), …. */
  private static final class Sweep {
    final int first;
    final double[] cosines;
    final double[] sines;

    Sweep(int first, int rotations) {
      this.first = first;
      this.cosines = new double[rotations];
      this.sines = new double[rotations];
    }
  }

  /** Overwrites {@code diagonal} with the eigenvalues. beside[i] joins rows i and i + 1. */
  Tridiagonal(double[] diagonal, double[] beside, Work work) {
    this.diagonal = diagonal;
    this.beside = beside;
    this.work = work;
    double norm = 0;
    for (int i = 0; i < diagonal.length; i++) {
      norm = Math.max(norm, Math.abs(diagonal[i]) + Math.abs(beside[i]));
    }
    double negligible = norm * Math.ulp(1.0);
    for (int last = diagonal.length - 1; last > 0; ) {
      int first = last;
      while (first > 0 && Math.abs(beside[first - 1]) > negligible) {
        first--;
      }
      if (first == last) {
        last--;
      } else {
        work.checkCancelled();
        sweeps.add(sweep(first, last));
      }
    }
  }

  double eigenvalue(int index) {
    return diagonal[index];
  }

  /** The eigenvectors with the given indices, one a column. */
  double[][] eigenvectors(int[] indices) {
    double[][] columns = new double[diagonal.length][];
    Arrays.setAll(columns, i -> new double[indices.length]);
    for (int k = 0; k < indices.length; k++) {
      columns[indices[k]][k] = 1;
    }
    for (int s = sweeps.size() - 1; s >= 0; s--) {
      work.checkCancelled();
      Sweep sweep = sweeps.get(s);
      for (int r = sweep.sines.length - 1; r >= 0; r--) {
        rotate(
            columns[sweep.first + r],
            columns[sweep.first + r + 1],
            sweep.cosines[r],
            sweep.sines[r]);
      }
    }
    return columns;
  }

  private Sweep sweep(int first, int last) {
    double half = (diagonal[last - 1] - diagonal[last]) / 2;
    double square = beside[last - 1] * beside[last - 1];
    double shift =
        diagonal[last] - square / (half + Math.copySign(Math.sqrt(half * half + square), half));
    Sweep sweep = new Sweep(first, last - first);
    double x = diagonal[first] - shift;
    double bulge = beside[first];
    for (int k = first; k < last; k++) {
      double length = Math.sqrt(x * x + bulge * bulge);
      double c = length == 0 ? 1 : x / length;
      double s = length == 0 ? 0 : bulge / length;
      if (k > first) {
        beside[k - 1] = length;
      }
      double t = (diagonal[k + 1] - diagonal[k]) * s + 2 * c * beside[k];
      diagonal[k] += s * t;
      diagonal[k + 1] -= s * t;
      x = c * t - beside[k];
      beside[k] = x;
      if (k + 1 < last) {
        bulge = s * beside[k + 1];
        beside[k + 1] *= c;
      }
      sweep.cosines[k - first] = c;
      sweep.sines[k - first] = s;
    }
    return sweep;
  }

  private static void rotate(double[] upper, double[] lower, double c, double s) {
    for (int j = 0; j < upper.length; j++) {
      double u = upper[j];
      double l = lower[j];
      upper[j] = c * u - s * l;
      lower[j] = s * u + c * l;
    }
  }
}

package fiji.plugin.facerec.prepare.gabor;

import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Products;
import java.util.ArrayList;
import java.util.List;

/**
 * How a description over {@link Cells} changes when the face is moved or covered. The channels are
 * smooth, so they can be moved themselves, and no image is filtered again.
 */
public final class Disturbances {
  private static final double SIDEWAYS = 0.06 * Cells.SIDE;
  private static final double UPWARDS = 0.05 * Cells.SIDE;
  private static final double GROWTH = 1.12;
  private static final double COSINE = StrictMath.cos(Math.PI / 18);
  private static final double SINE = StrictMath.sin(Math.PI / 18);

  /** Each {a, b, u, v} reads the place (x, y) from (a·x − b·y + u, b·x + a·y + v). */
  private static final double[][] MOVES = {
    {1, 0, SIDEWAYS, 0},
    {1, 0, -SIDEWAYS, 0},
    {1, 0, 0, UPWARDS},
    {1, 0, 0, -UPWARDS},
    {GROWTH, 0, 0, 0},
    {1 / GROWTH, 0, 0, 0},
    {COSINE, SINE, 0, 0},
    {COSINE, -SINE, 0, 0}
  };

  public static final int MOVE_COUNT = MOVES.length;

  /** A channel times this is its change under each move, side by side. */
  private static final float[][] CHANGES = changes();

  private Disturbances() {}

  /** The change from each move, as one vector: four shifts, two changes of size and two turns. */
  public static float[][] ofMoving(Plane description) {
    float[][] channels = Products.cross(description.transposed().toRows(), CHANGES);
    float[][] changes = Matrices.floats(MOVE_COUNT, channels.length * Cells.COUNT);
    for (int m = 0; m < MOVE_COUNT; m++) {
      for (int c = 0; c < channels.length; c++) {
        System.arraycopy(channels[c], m * Cells.COUNT, changes[m], c * Cells.COUNT, Cells.COUNT);
      }
    }
    return changes;
  }

  /** The change from blanking each cell, as one vector. */
  public static float[][] ofCovering(Plane description) {
    float[][] changes = Matrices.floats(Cells.COUNT, description.height() * Cells.COUNT);
    for (int cell = 0; cell < Cells.COUNT; cell++) {
      for (int c = 0; c < description.height(); c++) {
        changes[cell][c * Cells.COUNT + cell] = -description.get(c, cell);
      }
    }
    return changes;
  }

  /** The changes from the rim of a mask or a margin, along each row and each column of cells. */
  public static float[][] ofRims(GaborDescriptor descriptor) {
    List<float[]> changes = new ArrayList<>();
    for (int line = 0; line < Cells.SIDE; line++) {
      for (int[] channels : descriptor.channelsOfEdge(true)) {
        changes.add(raised(descriptor, channels, line * Cells.SIDE, 1));
      }
      for (int[] channels : descriptor.channelsOfEdge(false)) {
        changes.add(raised(descriptor, channels, line, Cells.SIDE));
      }
    }
    return changes.toArray(new float[0][]);
  }

  /** Ones in these channels, along a line of cells. */
  private static float[] raised(GaborDescriptor descriptor, int[] channels, int first, int step) {
    float[] change = new float[descriptor.height() * Cells.COUNT];
    for (int channel : channels) {
      for (int i = 0; i < Cells.SIDE; i++) {
        change[channel * Cells.COUNT + first + i * step] = 1;
      }
    }
    return change;
  }

  private static float[][] changes() {
    float[][] changes = Matrices.floats(Cells.COUNT, MOVE_COUNT * Cells.COUNT);
    double middle = (Cells.SIDE - 1) / 2.0;
    for (int column = 0; column < changes[0].length; column++) {
      double[] move = MOVES[column / Cells.COUNT];
      int cell = column % Cells.COUNT;
      int row = cell / Cells.SIDE;
      double x = cell % Cells.SIDE - middle;
      double y = row - middle;
      double[] across = interpolation(middle + move[0] * x - move[1] * y + move[2]);
      double[] down = interpolation(middle + move[1] * x + move[0] * y + move[3]);
      for (int source = 0; source < Cells.COUNT; source++) {
        double weight = down[source / Cells.SIDE] * across[source % Cells.SIDE];
        changes[source][column] = (float) (source == cell ? weight - 1 : weight);
      }
    }
    return changes;
  }

  /** Each cell's weight in the Catmull–Rom spline at a place on a line. The outer cells repeat. */
  private static double[] interpolation(double place) {
    double[] weights = new double[Cells.SIDE];
    int before = (int) Math.floor(place);
    for (int cell = before - 1; cell <= before + 2; cell++) {
      double t = Math.abs(place - cell);
      weights[Math.max(0, Math.min(Cells.SIDE - 1, cell))] +=
          t < 1 ? (1.5 * t - 2.5) * t * t + 1 : ((2.5 - 0.5 * t) * t - 4) * t + 2;
    }
    return weights;
  }
}

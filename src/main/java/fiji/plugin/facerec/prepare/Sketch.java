package fiji.plugin.facerec.prepare;

import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.work.Lazy;
import java.awt.geom.Point2D;

/**
 * A face drawn from a few blobs and ellipses. It defines the standard frame, and is all that is
 * known of faces before any picture has been seen.
 */
final class Sketch {
  static final int ROWS = 20;
  static final int COLUMNS = 16;

  /** In frame heights, like the next. */
  private static final double EYE_DISTANCE = 0.33;

  private static final double EYE_LEVEL = -0.05;

  /** The eye on the picture's left. */
  static final Point2D LEFT_EYE = new Point2D.Double(-EYE_DISTANCE / 2, EYE_LEVEL);

  static final Point2D RIGHT_EYE = new Point2D.Double(EYE_DISTANCE / 2, EYE_LEVEL);

  /**
   * Each is {brightness, x, y, σx, σy}, in eye distances from between the eyes, and is mirrored.
   */
  private static final double[][] BLOBS = {
    {-0.40, 0.50, 0.00, 0.15, 0.07}, // eye
    {-0.25, 0.45, -0.06, 0.24, 0.17}, // socket
    {-0.35, 0.52, -0.24, 0.25, 0.07}, // brow
    {0.10, 0.00, -0.65, 0.50, 0.30}, // forehead
    {0.12, 0.55, 0.38, 0.22, 0.16}, // cheek
    {0.15, 0.00, 0.30, 0.10, 0.30}, // ridge of the nose
    {-0.12, 0.26, 0.58, 0.07, 0.14}, // wing of the nose
    {-0.35, 0.00, 0.70, 0.20, 0.07}, // nostrils
    {-0.08, 0.45, 0.93, 0.08, 0.18}, // fold beside the mouth
    {-0.40, 0.00, 1.05, 0.30, 0.08}, // mouth
    {-0.15, 0.00, 1.32, 0.22, 0.07}, // shadow of the lip
    {0.08, 0.00, 1.55, 0.25, 0.12}, // chin
  };

  private static final double HAIR = 0.2;

  /** The mean pattern of broad and narrow, long and short heads before dark and light walls. */
  static final Lazy<Template> TEMPLATE = new Lazy<>(Sketch::template);

  private Sketch() {}

  private static Template template() {
    double[] sum = new double[EdgeMap.CHANNELS * ROWS * COLUMNS];
    for (double length : new double[] {0.93, 1.07}) {
      for (double breadth : new double[] {0.92, 1, 1.08}) {
        for (double wall : new double[] {0.2, 1.2}) {
          Plane face = draw(breadth, length, wall);
          Kernel.addScaled(sum, 1, EdgeMap.of(face).pattern(), 0, sum.length);
          Kernel.addScaled(sum, 1, EdgeMap.of(face.mirrored()).pattern(), 0, sum.length);
        }
      }
    }
    return new Template(sum, ROWS, COLUMNS);
  }

  /** A face lit a little from the right. */
  private static Plane draw(double breadth, double length, double wall) {
    int height = ROWS * EdgeMap.CELL;
    int width = COLUMNS * EdgeMap.CELL;
    float[] greys = new float[height * width];
    for (int row = 0; row < height; row++) {
      double y = ((row + 0.5) / height - 0.5 - EYE_LEVEL) / EYE_DISTANCE;
      y = y > 0 ? y / length : y;
      for (int column = 0; column < width; column++) {
        double x = (column + 0.5 - 0.5 * width) / height / EYE_DISTANCE;
        double side = x / breadth;
        double skin = features(x, y) * Math.max(0.3, 1 - 0.17 * side * side);
        double hair = outside(side / 1.05, Math.min(y, 0) / 1.15) * step(-y / 6);
        double beyond =
            y > 0.1 ? outside(side / 1.08, (y - 0.1) / 1.7) : outside(side / 1.2, (y - 0.1) / 1.9);
        double head = skin + hair * (HAIR - skin);
        greys[row * width + column] = (float) ((head + beyond * (wall - head)) * (1 + 0.2 * x));
      }
    }
    return Plane.of(greys, height, width);
  }

  private static double features(double x, double y) {
    double grey = 1;
    for (double[] blob : BLOBS) {
      double across = (Math.abs(x) - blob[1]) / blob[3];
      double down = (y - blob[2]) / blob[4];
      double square = across * across + down * down;
      grey += square > 25 ? 0 : blob[0] * StrictMath.exp(-square / 2);
    }
    return grey;
  }

  /** 0 inside the unit circle and 1 outside, with a soft edge. */
  private static double outside(double x, double y) {
    return step(Math.sqrt(x * x + y * y) - 1);
  }

  private static double step(double value) {
    return 1 / (1 + StrictMath.exp(-value / 0.04));
  }
}

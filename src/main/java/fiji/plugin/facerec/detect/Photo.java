package fiji.plugin.facerec.detect;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.work.Lazy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A picture from which frames of any place, size and tilt are cut without aliasing. */
public final class Photo {
  /** A margin was blended into the picture's outermost pixels when it was made. */
  private static final double MARGIN_INSET = 1.5;

  /** The standard deviation of a picture's {@link #standardGreys}. */
  private static final double DEVIATION = 200;

  /** A part whose standard greys deviate less than this shows nothing. */
  static final double BLANK = DEVIATION / 12;

  private final Lazy<float[]> meanAndGain = new Lazy<>(this::meanAndGain);
  private final Plane picture;
  private final @Nullable CoveredArea covered;

  /** The picture shrunk by powers of two, by that factor. */
  private final Map<Integer, PyramidLevel> levels = new ConcurrentHashMap<>();

  public Photo(Plane picture) {
    this.picture = picture;
    this.covered = CoveredArea.of(picture).orElse(null);
  }

  public int height() {
    return picture.height();
  }

  public int width() {
    return picture.width();
  }

  /** The frame that is as high as the picture, about its centre. */
  public Placement whole() {
    return Placement.upright(width() / 2.0, height() / 2.0, height());
  }

  /** The frame at {@code place}. What lies beyond the picture fades to an even grey. */
  public Plane cut(Placement place, int height, int width) {
    return cutout(place, height, width).fadedOut();
  }

  Cutout cutout(Placement place, int height, int width) {
    return new Cutout(sample(place, height, width), seen(place, height, width));
  }

  private Plane sample(Placement place, int height, int width) {
    double step = place.height() / height;
    PyramidLevel level = level(step / 1.25);
    int taps = step > 1.25 ? 2 : 1;
    double pitch = 1.0 / (height * taps);
    float[] values = new float[height * taps * width * taps];
    double[] point = new double[2];
    for (int row = 0, i = 0; row < height * taps; row++) {
      double v = (row + 0.5) * pitch - 0.5;
      for (int column = 0; column < width * taps; column++, i++) {
        double u = (column + 0.5 - 0.5 * width * taps) * pitch;
        point[0] = place.x(u, v);
        point[1] = place.y(u, v);
        if (covered != null) {
          covered.clamp(point, MARGIN_INSET * level.factor);
        }
        values[i] = level.between(level.fixedX(point[0]), level.fixedY(point[1]));
      }
    }
    return Plane.of(taps == 1 ? values : halved(values, height, width), height, width);
  }

  /**
   * Writes the frame at {@code place} as whole numbers about 0 that do not depend on the picture's
   * brightness, contrast or pixel type. It is quicker and rougher than {@link #cut}.
   */
  void standardGreys(
      Placement place, int height, int width, boolean mirrored, int[] into, int offset) {
    float mean = meanAndGain.get()[0];
    float gain = meanAndGain.get()[1];
    PyramidLevel level = level(1.2 * place.height() / height);
    double direction = mirrored ? -1 : 1;
    double u = direction * (0.5 - 0.5 * width) / height;
    long stepX = level.fixedX(direction * (place.x(1, 0) - place.x(0, 0)) / height);
    long stepY = level.fixedY(direction * (place.y(1, 0) - place.y(0, 0)) / height);
    for (int row = 0, i = offset; row < height; row++) {
      double v = (row + 0.5) / height - 0.5;
      long x = level.fixedX(place.x(u, v));
      long y = level.fixedY(place.y(u, v));
      for (int column = 0; column < width; column++, i++, x += stepX, y += stepY) {
        int grey = (int) ((level.between(x, y) - mean) * gain);
        into[i] = Math.max(-IntegralImage.BRIGHTEST, Math.min(IntegralImage.BRIGHTEST, grey));
      }
    }
  }

  private float[] meanAndGain() {
    float[] row = new float[width()];
    double origin = picture.get(0, 0);
    double sum = 0;
    double squares = 0;
    for (int y = 0; y < height(); y++) {
      picture.copyRow(y, row, 0);
      for (float grey : row) {
        sum += grey - origin;
        squares += (grey - origin) * (grey - origin);
      }
    }
    double mean = sum / height() / width();
    double deviation = Math.sqrt(squares / height() / width() - mean * mean);
    return new float[] {
      (float) (origin + mean), deviation > 0 ? (float) (DEVIATION / deviation) : 0
    };
  }

  /** Whether a point lies at least {@code margin} inside the picture's border. */
  boolean holds(double x, double y, double margin) {
    return x >= margin && y >= margin && x <= width() - margin && y <= height() - margin;
  }

  /** The edges in the frame at {@code place}, in that many cells, and none beyond the picture. */
  EdgeMap edges(Placement place, int rows, int columns) {
    return EdgeMap.of(sample(place, rows * EdgeMap.CELL, columns * EdgeMap.CELL))
        .keeping(seen(place, rows, columns));
  }

  /**
   * Which cells of a grid over the frame, counted row after row, have their centre in the picture.
   */
  private IntPredicate seen(Placement place, int rows, int columns) {
    return cell -> {
      int row = cell / columns;
      double u = (cell % columns + 0.5 - 0.5 * columns) / rows;
      double v = (row + 0.5) / rows - 0.5;
      return shows(place.x(u, v), place.y(u, v));
    };
  }

  private boolean shows(double x, double y) {
    boolean inside = x >= 0 && y >= 0 && x <= width() && y <= height();
    return inside && (covered == null || covered.contains(x, y));
  }

  /** The picture shrunk by at most {@code factor}. */
  private PyramidLevel level(double factor) {
    return levels.computeIfAbsent(
        Integer.highestOneBit((int) Math.max(1, Math.min(factor, height()))),
        power -> new PyramidLevel(picture, power));
  }

  private static float[] halved(float[] values, int height, int width) {
    float[] means = new float[height * width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int upper = 4 * y * width + 2 * x;
        int lower = upper + 2 * width;
        means[y * width + x] =
            ((values[upper] + values[upper + 1]) + (values[lower] + values[lower + 1])) / 4;
      }
    }
    return means;
  }
}

package fiji.plugin.facerec.prepare;

import fiji.plugin.facerec.linalg.Plane;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The rectangle that a picture really covers. Shifting, turning or letterboxing leaves a margin of
 * one even grey around it, whose edges would otherwise be taken for part of the face.
 */
final class Content {
  /** How much of the margin may lie inside the rectangle. A head on a plain wall leaves more. */
  private static final double TOLERANCE = 0.12;

  private static final int MOST_ROWS_EXAMINED = 128;

  private final double cos;
  private final double sin;
  private double left = Double.POSITIVE_INFINITY;
  private double right = Double.NEGATIVE_INFINITY;
  private double top = Double.POSITIVE_INFINITY;
  private double bottom = Double.NEGATIVE_INFINITY;

  /** The smallest rectangle at this angle around the spans, each {y, first x, last x}. */
  private Content(int degrees, int[][] spans) {
    cos = StrictMath.cos(degrees * Math.PI / 180);
    sin = StrictMath.sin(degrees * Math.PI / 180);
    for (int[] span : spans) {
      if (span[1] <= span[2]) {
        include(span[1] + 0.5, span[0] + 0.5);
        include(span[2] + 0.5, span[0] + 0.5);
      }
    }
  }

  /** The content of a picture, if it has such a margin. */
  static Optional<Content> of(Plane picture) {
    int bottom = picture.height() - 1;
    int right = picture.width() - 1;
    return DoubleStream.of(
            picture.get(0, 0),
            picture.get(0, right),
            picture.get(bottom, 0),
            picture.get(bottom, right))
        .distinct()
        .mapToObj(grey -> inside(picture, (float) grey))
        .filter(Optional::isPresent)
        .map(Optional::get)
        .findFirst();
  }

  private static Optional<Content> inside(Plane picture, float marginGrey) {
    int width = picture.width();
    int[][] spans = new int[Math.min(picture.height(), MOST_ROWS_EXAMINED)][];
    int covered = 0;
    for (int i = 0; i < spans.length; i++) {
      int y = (int) ((long) i * (picture.height() - 1) / Math.max(1, spans.length - 1));
      spans[i] = span(picture, y, marginGrey);
      covered += spans[i][2] - spans[i][1] + 1;
    }
    int margin = spans.length * width - covered;
    if (covered == 0 || margin < covered / 200.0) {
      return Optional.empty();
    }
    double allowed = TOLERANCE * Math.min(margin, covered / 8.0);
    return IntStream.range(-45, 45)
        .mapToObj(degrees -> new Content(degrees, spans))
        .min(Comparator.comparingDouble(content -> content.marginInside(spans, width)))
        .filter(content -> content.marginInside(spans, width) <= allowed);
  }

  private static int[] span(Plane picture, int y, float marginGrey) {
    int first = 0;
    int last = picture.width() - 1;
    while (first <= last && picture.get(y, first) == marginGrey) {
      first++;
    }
    while (first <= last && picture.get(y, last) == marginGrey) {
      last--;
    }
    return new int[] {y, first, last};
  }

  private void include(double x, double y) {
    left = Math.min(left, cos * x + sin * y);
    right = Math.max(right, cos * x + sin * y);
    top = Math.min(top, cos * y - sin * x);
    bottom = Math.max(bottom, cos * y - sin * x);
  }

  private double marginInside(int[][] spans, int width) {
    double pixels = 0;
    for (int[] span : spans) {
      pixels += lengthInside(span[0], 0, width - 1) - lengthInside(span[0], span[1], span[2]);
    }
    return pixels;
  }

  /** How many pixels of row {@code y}, from {@code first} to {@code last}, lie well inside. */
  private double lengthInside(int y, int first, int last) {
    double middle = y + 0.5;
    double from = Math.max(first, (left + 1 - sin * middle) / cos);
    double to = Math.min(last + 1, (right - 1 - sin * middle) / cos);
    // For an upright rectangle these are infinite, which takes in the whole row or none of it.
    double atTop = (cos * middle - top - 0.99) / sin;
    double atBottom = (cos * middle - bottom + 0.99) / sin;
    return Math.max(
        0, Math.min(to, Math.max(atTop, atBottom)) - Math.max(from, Math.min(atTop, atBottom)));
  }

  /** Moves {@code point}, {x, y}, to the nearest place at least {@code inset} from the margin. */
  void clamp(double[] point, double inset) {
    double along = cos * point[0] + sin * point[1];
    double down = cos * point[1] - sin * point[0];
    along = Math.max(left + inset, Math.min(right - inset, along));
    down = Math.max(top + inset, Math.min(bottom - inset, down));
    point[0] = cos * along - sin * down;
    point[1] = sin * along + cos * down;
  }

  boolean contains(double x, double y) {
    double along = cos * x + sin * y;
    double down = cos * y - sin * x;
    return along >= left && along <= right && down >= top && down <= bottom;
  }
}

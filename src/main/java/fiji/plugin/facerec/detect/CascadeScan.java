package fiji.plugin.facerec.detect;

import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.List;

/** Slides a cascade's window over a picture in long steps, at all sizes, upright and tilted. */
final class CascadeScan {
  private static final double SIZE_RATIO = 1.2;

  /** The step is 2 of the window's pixels, or 1 if the picture then has fewer than this many. */
  private static final int FEW_PIXELS = 5000;

  /** The cascade itself bears about half of these. */
  private static final double[] TILTS = {0, -24, 24};

  /** Smaller windows are most of the work, so they are only tilted in a small picture. */
  private static final double SMALLEST_TILTED = 34;

  /** The scan works on squares of this many pixels, so that large pictures need little memory. */
  private static final int TILE = 200;

  private final HaarCascade cascade;
  private final int side;
  private final int overhang;
  private final Photo photo;

  /** A window may reach beyond the picture by {@code overhang} of its own pixels. */
  CascadeScan(HaarCascade cascade, int overhang, Photo photo) {
    this.overhang = overhang;
    this.cascade = cascade;
    this.side = cascade.side();
    this.photo = photo;
  }

  /** The windows from {@code smallest} pixels up that pass, with their margins as scores. */
  List<Detection> windows(double smallest, Work work) {
    List<Placement> tiles = new ArrayList<>();
    double largest = Math.min(photo.height(), photo.width()) * side / (side - 2.0 * overhang);
    for (double size = smallest; size <= largest; size *= SIZE_RATIO) {
      for (double tilt : TILTS) {
        if (tilt == 0 || size >= SMALLEST_TILTED || pixels(size) < 2 * FEW_PIXELS) {
          addTiles(photo.whole().moved(0, 0, size / photo.height()).turned(tilt), tiles);
        }
      }
    }
    List<Detection> found = new ArrayList<>();
    work.fold(tiles.size(), i -> scan(tiles.get(i)), found::addAll);
    return found;
  }

  /** The picture's area, in the pixels of a window of this size. */
  private double pixels(double size) {
    return photo.height() * (side / size) * photo.width() * (side / size);
  }

  /** From the picture's centre to a corner, in those pixels. */
  private double radius(double size) {
    return Math.hypot(photo.height(), photo.width()) / 2 * side / size;
  }

  /** Adds the middle window of each tile that has the size and tilt of {@code centre}. */
  private void addTiles(Placement centre, List<Placement> tiles) {
    int reach = (int) (radius(centre.height()) / TILE + 0.5);
    double pitch = (double) TILE / side;
    for (int row = -reach; row <= reach; row++) {
      for (int column = -reach; column <= reach; column++) {
        Placement tile = centre.moved(column * pitch, row * pitch, 1);
        if (photo.holds(tile.x(0, 0), tile.y(0, 0), -pitch * centre.height() / Math.sqrt(2))) {
          tiles.add(tile);
        }
      }
    }
  }

  private List<Detection> scan(Placement middle) {
    int step = pixels(middle.height()) < FEW_PIXELS ? 1 : 2;
    int reach = (int) Math.min(TILE / 2.0, radius(middle.height()) + 1);
    double margin = middle.height() * (0.5 - (double) overhang / side);
    double pixel = 1.0 / side;
    int across = Work.pieces(2 * reach, step);
    int[] xs = new int[across * across];
    int[] ys = new int[xs.length];
    int count = 0;
    int left = reach;
    int right = -reach;
    for (int y = -reach; y < reach; y += step) {
      for (int x = -reach; x < reach; x += step) {
        if (photo.holds(middle.x(x * pixel, y * pixel), middle.y(x * pixel, y * pixel), margin)) {
          xs[count] = x;
          ys[count++] = y;
          left = Math.min(left, x);
          right = Math.max(right, x);
        }
      }
    }
    List<Detection> found = new ArrayList<>();
    if (count == 0) {
      return found;
    }
    IntegralImage image = under(middle, left, ys[0], right, ys[count - 1], step);
    int[] windows = new int[count];
    for (int i = 0; i < count; i++) {
      windows[i] = image.index(xs[i] - left, ys[i] - ys[0]);
    }
    double[] margins = cascade.margins(image, windows);
    for (int i = 0; i < count; i++) {
      if (margins[i] != HaarCascade.DROPPED) {
        found.add(new Detection(middle.moved(xs[i] * pixel, ys[i] * pixel, 1), margins[i]));
      }
    }
    return found;
  }

  /** What the window {@code middle} covers when it is moved between these bounds, in its pixels. */
  private IntegralImage under(
      Placement middle, int left, int top, int right, int bottom, int step) {
    int height = bottom - top + side;
    int width = right - left + side;
    Placement covered =
        middle.moved(
            (left + right) / 2.0 / side, (top + bottom) / 2.0 / side, (double) height / side);
    int[] greys = new int[height * width];
    photo.standardGreys(covered, height, width, false, greys, 0);
    return new IntegralImage(greys, height, width, step, Photo.BLANK);
  }
}

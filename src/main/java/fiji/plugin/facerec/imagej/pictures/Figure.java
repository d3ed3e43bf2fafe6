package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.linalg.Matrices;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows of captioned tiles, under headings. The tiles grow to fill the room that it is given. */
public final class Figure implements Drawing {
  private static final int TILE_SIDE = 112;
  private static final int NARROWEST_CELL = 92;
  private static final int GAP = 8;
  private static final int LINE = 15;
  private static final int HEADING = 24;
  private static final int MOST_ZOOM = 4;
  private static final int CAPTION_GAP = 6;
  private static final int SMALLEST_CAPTION = 10;

  private final int imageHeight;
  private final int imageWidth;
  private final int channels;
  private final int tileSide;
  private final int narrowestCell;
  private final int tileWidth;
  private final int tileHeight;
  private final List<Strip> strips = new ArrayList<>();

  @FunctionalInterface
  private interface Tile {
    void paint(Graphics2D pen, Rectangle box, Theme theme);
  }

  /** One row of tiles. */
  public final class Strip {
    private final String heading;
    private final List<Tile> tiles = new ArrayList<>();
    private final List<String[]> captions = new ArrayList<>();
    private boolean paperOnly;

    private Strip(String heading) {
      this.heading = heading;
    }

    /** Adds a picture, which is scaled to the tile, over lines of caption. */
    public Strip add(BufferedImage picture, String... caption) {
      boolean tall =
          channels > 1
              && picture.getHeight() == channels * imageHeight
              && picture.getWidth() == imageWidth;
      BufferedImage shown = tall ? Composites.blend(picture, channels) : picture;
      return add((pen, box, theme) -> paintPicture(pen, box, shown), caption);
    }

    /** Leaves it out of the result window, where so many rows would be too small to see. */
    Strip onPaperOnly() {
      paperOnly = true;
      return this;
    }

    /** Adds a tile that draws {@code values} about zero: as a line, or as bars. */
    Strip addProfile(float[] values, boolean bars, String... caption) {
      return add((pen, box, theme) -> paintProfile(pen, box, values, bars, theme), caption);
    }

    private Strip add(Tile tile, String... caption) {
      tiles.add(tile);
      captions.add(caption);
      return this;
    }

    private int headingHeight() {
      return heading.isEmpty() ? 0 : HEADING;
    }

    private int captionHeight() {
      return GAP + LINE * captions.stream().mapToInt(lines -> lines.length).max().orElse(0);
    }
  }

  /** Tiles have the shape of images of this size. */
  public Figure(int imageHeight, int imageWidth) {
    this(imageHeight, imageWidth, TILE_SIDE);
  }

  /** With tiles whose longer side has {@code tileSide} pixels in a file. */
  public Figure(int imageHeight, int imageWidth, int tileSide) {
    this(imageHeight, imageWidth, 1, tileSide);
  }

  /**
   * For images whose channels lie one below the other within {@code height}. They are shown in
   * colour.
   */
  public static Figure ofChannels(int height, int width, int channels) {
    return new Figure(height, width, channels, TILE_SIDE);
  }

  Figure(int height, int imageWidth, int channels, int tileSide) {
    this.channels = channels;
    this.imageHeight = height / channels;
    this.imageWidth = imageWidth;
    this.tileSide = tileSide;
    this.narrowestCell = tileSide * NARROWEST_CELL / TILE_SIDE;
    double scale = (double) tileSide / Math.max(imageHeight, imageWidth);
    this.tileWidth = Math.max(GAP, (int) Math.round(imageWidth * scale));
    this.tileHeight = Math.max(GAP, (int) Math.round(imageHeight * scale));
  }

  /** Starts a row. Its heading may be empty. */
  public Strip strip(String heading) {
    Strip strip = new Strip(heading);
    strips.add(strip);
    return strip;
  }

  boolean isEmpty() {
    return strips.isEmpty();
  }

  /** As a bitmap of its own size. */
  public BufferedImage draw() {
    return render(1);
  }

  @Override
  public Drawing onScreen() {
    Figure fewer = new Figure(channels * imageHeight, imageWidth, channels, tileSide);
    strips.stream().filter(strip -> !strip.paperOnly).forEach(fewer.strips::add);
    return fewer.isEmpty() ? this : fewer;
  }

  @Override
  public Dimension size() {
    int cells = columns() * (Math.max(narrowestCell, tileWidth) + GAP);
    return new Dimension(
        GAP + Math.max(cells, headingWidth()), textHeight() + strips.size() * tileHeight);
  }

  @Override
  public void paint(Graphics2D pen, int width, int height, Theme theme) {
    int widestCell = (width - GAP) / columns();
    double zoom =
        Math.min(
            (double) (widestCell - GAP) / tileWidth,
            (double) (height - textHeight()) / Math.max(1, strips.size()) / tileHeight);
    zoom = Math.max(0.1, Math.min(MOST_ZOOM, zoom));
    int wide = (int) Math.round(zoom * tileWidth);
    int high = (int) Math.round(zoom * tileHeight);
    int cell = Math.min(widestCell, Math.max(narrowestCell, wide) + GAP);
    int left = Math.max(GAP, (width + GAP - Math.max(cell * columns(), headingWidth())) / 2);
    int top = GAP + Math.max(0, height - textHeight() - strips.size() * high) / 2;
    int indent = (cell - GAP - wide) / 2;
    Font captionFont = captionFont(pen, cell - CAPTION_GAP);
    for (Strip strip : strips) {
      pen.setFont(PlotStyle.HEADING);
      pen.setColor(theme.text);
      int start = Math.max(GAP, Math.min(left + indent, width - headingWidth()));
      pen.drawString(PlotStyle.shortened(pen, strip.heading, width - start), start, top + LINE);
      top += strip.headingHeight();
      pen.setFont(captionFont);
      for (int t = 0; t < strip.tiles.size(); t++) {
        Rectangle box = new Rectangle(left + t * cell + indent, top, wide, high);
        strip.tiles.get(t).paint(pen, box, theme);
        String[] caption = strip.captions.get(t);
        for (int line = 0; line < caption.length; line++) {
          pen.setColor(line == 0 ? theme.text : theme.muted);
          PlotStyle.centred(
              pen,
              caption[line],
              box.x + wide / 2,
              top + high + LINE * (line + 1),
              cell - CAPTION_GAP);
        }
      }
      top += high + strip.captionHeight();
    }
  }

  /** A little smaller than usual, if that lets every caption fit. */
  private Font captionFont(Graphics2D pen, int room) {
    for (float size = PlotStyle.TEXT.getSize(); size >= SMALLEST_CAPTION; size--) {
      FontMetrics metrics = pen.getFontMetrics(PlotStyle.TEXT.deriveFont(size));
      if (strips.stream()
          .flatMap(strip -> strip.captions.stream())
          .flatMap(Arrays::stream)
          .allMatch(line -> metrics.stringWidth(line) <= room)) {
        return metrics.getFont();
      }
    }
    return PlotStyle.TEXT;
  }

  private int columns() {
    return Math.max(1, strips.stream().mapToInt(strip -> strip.tiles.size()).max().orElse(1));
  }

  private int headingWidth() {
    FontMetrics metrics = PlotStyle.scratchPen().getFontMetrics(PlotStyle.HEADING);
    return GAP + strips.stream().mapToInt(s -> metrics.stringWidth(s.heading)).max().orElse(0);
  }

  private int textHeight() {
    return GAP + strips.stream().mapToInt(s -> s.headingHeight() + s.captionHeight()).sum();
  }

  /** A matrix that is far smaller than a face keeps its cells sharp. */
  private void paintPicture(Graphics2D pen, Rectangle box, BufferedImage picture) {
    boolean cells =
        2 * picture.getWidth() < Math.min(imageWidth, TILE_SIDE / 2)
            || 2 * picture.getHeight() < Math.min(imageHeight, TILE_SIDE / 2);
    Graphics2D own = (Graphics2D) pen.create();
    if (cells) {
      own.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
    }
    own.drawImage(picture, box.x, box.y, box.width, box.height, null);
    own.dispose();
  }

  private static void paintProfile(
      Graphics2D pen, Rectangle box, float[] values, boolean bars, Theme theme) {
    double middle = box.getCenterY();
    pen.setColor(theme.shaded);
    pen.fill(box);
    pen.setColor(theme.faint);
    pen.fill(new Rectangle2D.Double(box.x, middle - 0.5, box.width, 1));
    double scale =
        0.42 * box.height / Math.max(Float.MIN_NORMAL, Matrices.largestMagnitude(values));
    double step = (double) box.width / values.length;
    pen.setColor(theme.accent);
    Path2D line = new Path2D.Double();
    line.moveTo(box.x + step / 2, middle - scale * values[0]);
    for (int i = 0; i < values.length; i++) {
      double y = middle - scale * values[i];
      line.lineTo(box.x + (i + 0.5) * step, y);
      if (bars) {
        pen.fill(
            new Rectangle2D.Double(
                box.x + (i + 0.1) * step, Math.min(y, middle), 0.8 * step, Math.abs(y - middle)));
      }
    }
    if (!bars) {
      pen.setStroke(new BasicStroke(1.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      pen.draw(line);
    }
  }
}

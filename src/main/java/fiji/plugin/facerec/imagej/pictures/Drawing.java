package fiji.plugin.facerec.imagej.pictures;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;

/** A picture that lays itself out at any size, on the screen, in a bitmap or as SVG. */
public interface Drawing {
  /** Its size in a file. */
  Dimension size();

  /** Draws within this size. The pen comes from {@link PlotStyle#prepare}. */
  void paint(Graphics2D pen, int width, int height, Theme theme);

  /** What the result window shows of it, where there is less height than on paper. */
  default Drawing onScreen() {
    return this;
  }

  /** On paper, with {@code scale} pixels for each unit of its size. */
  default BufferedImage render(int scale) {
    Dimension size = size();
    BufferedImage image =
        new BufferedImage(scale * size.width, scale * size.height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = PlotStyle.pen(image);
    pen.scale(scale, scale);
    paint(pen, size.width, size.height, Theme.PAPER);
    pen.dispose();
    return image;
  }

  /** A finished bitmap, which is scaled as a whole. */
  static Drawing of(BufferedImage image) {
    return new Drawing() {
      @Override
      public Dimension size() {
        return new Dimension(image.getWidth(), image.getHeight());
      }

      @Override
      public void paint(Graphics2D pen, int width, int height, Theme theme) {
        double zoom =
            Math.min((double) width / image.getWidth(), (double) height / image.getHeight());
        int wide = (int) Math.round(zoom * image.getWidth());
        int high = (int) Math.round(zoom * image.getHeight());
        pen.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high, null);
      }
    };
  }
}

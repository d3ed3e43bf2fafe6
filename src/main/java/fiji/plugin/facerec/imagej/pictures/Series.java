package fiji.plugin.facerec.imagej.pictures;

import ij.gui.Plot;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** One curve or set of points of a {@link Chart}. A NaN in y breaks the line. */
public final class Series {
  final double[] x;
  final double[] y;
  final Color colour;
  String name = "";
  float lineWidth;
  boolean filled;
  @Nullable Symbol symbol;
  double symbolSize;
  String caption = "";

  private Series(double[] x, double[] y, Color colour) {
    this.x = x;
    this.y = y;
    this.colour = colour;
  }

  public static Series points(double[] x, double[] y, Color colour, Symbol symbol, double size) {
    return new Series(x, y, colour).marked(symbol, size);
  }

  public static Series line(double[] x, double[] y, Color colour, float width) {
    Series series = new Series(x, y, colour);
    series.lineWidth = width;
    return series;
  }

  /** The inside of an outline, lightly tinted. */
  static Series area(double[] x, double[] y, Color colour, float outlineWidth) {
    Series series = line(x, y, colour, outlineWidth);
    series.filled = true;
    return series;
  }

  /** The area between two curves. */
  static Series band(double[] x, double[] low, double[] high, Color colour) {
    int count = x.length;
    double[] xs = Arrays.copyOf(x, 2 * count);
    double[] ys = Arrays.copyOf(low, 2 * count);
    for (int i = 0; i < count; i++) {
      xs[count + i] = x[count - 1 - i];
      ys[count + i] = high[count - 1 - i];
    }
    return area(xs, ys, colour, 0);
  }

  /** Separate straight lines. */
  public static Series segments(List<Line2D> lines, Color colour, float width) {
    return line(
        lines.stream()
            .flatMapToDouble(l -> DoubleStream.of(l.getX1(), l.getX2(), l.getX2()))
            .toArray(),
        lines.stream()
            .flatMapToDouble(l -> DoubleStream.of(l.getY1(), l.getY2(), Double.NaN))
            .toArray(),
        colour,
        width);
  }

  /** Gives it an entry in the legend. */
  public Series named(String legend) {
    name = legend;
    return this;
  }

  Series marked(Symbol mark, double size) {
    symbol = mark;
    symbolSize = size;
    return this;
  }

  /** In a chart of rows, writes text beside the name of its row. */
  Series captioned(String text) {
    caption = text;
    return this;
  }

  void addTo(Plot plot) {
    plot.setLineWidth(Math.max(1, Math.round(lineWidth)));
    Symbol mark = symbol;
    if (mark == null) {
      plot.setColor(lineWidth > 0 ? colour : Color.GRAY);
      plot.add("line", x, y);
    } else {
      plot.setColor(colour, mark == Symbol.RING ? Color.WHITE : colour);
      plot.setLineWidth(lineWidth > 0 ? 1 : 2);
      plot.add(lineWidth > 0 && mark == Symbol.DOT ? "connected circle" : mark.plotShape, x, y);
    }
    if (!name.isEmpty()) {
      plot.setLabel(-1, name);
    }
    for (int i = 1; mark != null && mark != Symbol.DOT && lineWidth > 0 && i < x.length; i++) {
      if (!Double.isNaN(y[i - 1] + y[i])) {
        plot.drawLine(x[i - 1], y[i - 1], x[i], y[i]);
      }
    }
    if (!caption.isEmpty()) {
      plot.addText(caption, x[0], y[0]);
    }
  }
}

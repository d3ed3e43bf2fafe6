package fiji.plugin.facerec.imagej.pictures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;

/**
 * Draws a {@link Chart} with XChart. The heading and legend are ours, since XChart has no subtitle
 * and cannot wrap a legend.
 */
final class ChartPainter {
  private static final int MARGIN = 10;
  private static final int LINE = 18;
  private static final int KEY = 18;
  private static final int TALLEST_ROW = 100;

  /** The width of the column between the rows' names and the plot. */
  private static final int CAPTIONS = 56;

  private final Chart chart;
  private final Theme theme;
  private final XYChart plot = new XYChart(1, 1);
  private int left;
  private int top;

  ChartPainter(Chart chart, Theme theme) {
    this.chart = chart;
    this.theme = theme;
    style(plot.getStyler());
    limit(plot.getStyler());
    // XChart puts its ticks on the data if those are evenly spaced, and these are not.
    add(Series.line(uneven(chart.across), uneven(chart.up), theme.background, 0));
    // Areas lie under lines.
    chart.series.stream()
        .filter(series -> series.x.length > 0)
        .sorted(Comparator.comparing(series -> !series.filled))
        .forEachOrdered(this::add);
  }

  void paint(Graphics2D pen, int width, int height) {
    List<String> rows = chart.up.rows;
    top = PlotStyle.heading(pen, chart.title, chart.subtitle, width, theme);
    if (rows.isEmpty()) {
      top = paintLegend(pen, top, width);
    }
    int names = rows.stream().mapToInt(pen.getFontMetrics()::stringWidth).max().orElse(0);
    left = rows.isEmpty() ? 0 : Math.min(width / 3, names) + MARGIN + CAPTIONS;
    int room =
        rows.isEmpty() ? height - top : Math.min(height - top, (rows.size() + 1) * TALLEST_ROW);
    Graphics2D inner = (Graphics2D) pen.create(left, top, width - left, room);
    plot.paint(inner, width - left, room);
    inner.dispose();
    pen.setColor(theme.text);
    for (int row = 0; row < rows.size(); row++) {
      String name = PlotStyle.shortened(pen, rows.get(row), left - MARGIN - CAPTIONS);
      pen.drawString(name, MARGIN, (int) locate(chart.across.low, -row).getY() + 4);
    }
    pen.setFont(PlotStyle.TEXT.deriveFont(Font.BOLD));
    for (Series series : chart.series) {
      if (!series.caption.isEmpty()) {
        int start = left - pen.getFontMetrics().stringWidth(series.caption);
        pen.drawString(series.caption, start, (int) locate(series.x[0], series.y[0]).getY() + 4);
      }
    }
  }

  /** Where a point was drawn. */
  Point2D locate(double x, double y) {
    return new Point2D.Double(
        left + plot.getScreenXFromChart(x / unit(chart.across)),
        top + plot.getScreenYFromChart(y / unit(chart.up)));
  }

  /** Returns the y below it. */
  private int paintLegend(Graphics2D pen, int from, int width) {
    int x = MARGIN;
    int y = from;
    for (Series series : chart.series) {
      if (series.name.isEmpty()) {
        continue;
      }
      int key = series.lineWidth > 0 || series.filled ? KEY : KEY / 2;
      String name = PlotStyle.shortened(pen, series.name, width - 2 * (KEY + MARGIN));
      int wide = key + 5 + pen.getFontMetrics().stringWidth(name);
      if (x > MARGIN && x + wide > width - MARGIN) {
        x = MARGIN;
        y += LINE;
      }
      paintKey(pen, series, x, y + LINE / 2, key);
      pen.setColor(theme.text);
      pen.drawString(name, x + key + 5, y + LINE / 2 + 4);
      x += wide + key / 2 + 6;
    }
    return x == MARGIN ? from : y + LINE;
  }

  private void paintKey(Graphics2D pen, Series series, int x, int y, int wide) {
    if (series.filled) {
      pen.setColor(fill(series));
      pen.fillRect(x, y - 5, wide, 10);
    }
    pen.setColor(theme.adapt(series.colour));
    if (series.lineWidth > 0) {
      pen.setStroke(stroke(series));
      pen.drawLine(x, y, x + wide, y);
    }
    if (series.symbol != null) {
      series.symbol.paint(pen, x + wide / 2.0, y, 8);
    }
  }

  private void add(Series series) {
    XYSeries drawn =
        plot.addSeries(
            "series " + plot.getSeriesMap().size(),
            inUnits(series.x, chart.across),
            inUnits(series.y, chart.up));
    drawn.setXYSeriesRenderStyle(
        series.filled
            ? XYSeries.XYSeriesRenderStyle.PolygonArea
            : XYSeries.XYSeriesRenderStyle.Line);
    drawn.setLineStyle(series.lineWidth > 0 ? stroke(series) : SeriesLines.NONE);
    drawn.setLineColor(theme.adapt(series.colour));
    drawn.setMarkerColor(theme.adapt(series.colour));
    drawn.setFillColor(fill(series));
    drawn.setMarker(
        new Marker() {
          @Override
          public void paint(Graphics2D pen, double x, double y, int size) {
            if (series.symbol != null) {
              series.symbol.paint(pen, x, y, series.symbolSize);
            }
          }
        });
  }

  private Color fill(Series series) {
    Color colour = theme.adapt(series.colour);
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 48);
  }

  private static BasicStroke stroke(Series series) {
    return new BasicStroke(series.lineWidth, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }

  private void style(XYStyler style) {
    style.setChartBackgroundColor(theme.background);
    style.setPlotBackgroundColor(theme.background);
    style.setChartFontColor(theme.muted);
    style.setAxisTickLabelsColor(theme.muted);
    style.setAxisTitleFont(PlotStyle.TEXT);
    style.setAxisTickLabelsFont(PlotStyle.TEXT);
    style.setPlotGridLinesColor(theme.faint);
    style.setPlotGridLinesStroke(new BasicStroke(1));
    style.setPlotBorderVisible(false);
    style.setPlotTicksMarksVisible(false);
    style.setAxisTicksLineVisible(false);
    style.setAxisTicksMarksVisible(false);
    style.setAxisTickMarkLength(0);
    style.setPlotMargin(0);
    style.setLegendVisible(false);
    style.setChartTitleVisible(false);
    style.setChartPadding(MARGIN);
    style.setPlotContentSize(0.95);
    style.setLocale(Locale.ROOT);
  }

  private void limit(XYStyler style) {
    plot.setXAxisTitle(name(chart.across));
    plot.setYAxisTitle(name(chart.up));
    double[] x = inUnits(uneven(chart.across), chart.across);
    double[] y = inUnits(uneven(chart.up), chart.up);
    style.setXAxisMin(x[0]).setXAxisMax(x[2]).setYAxisMin(y[0]).setYAxisMax(y[2]);
    style.setXAxisLogarithmic(chart.across.logarithmic).setXAxisLogarithmicDecadeOnly(true);
    if (chart.across.logarithmic) {
      style.setXAxisDecimalPattern("0.########");
    } else {
      style.setxAxisTickLabelsFormattingFunction(value -> tick(chart.across, value));
    }
    style.setyAxisTickLabelsFormattingFunction(value -> tick(chart.up, value));
    style.setYAxisTicksVisible(chart.up.rows.isEmpty());
    style.setPlotGridHorizontalLinesVisible(chart.up.rows.isEmpty());
  }

  private static double[] uneven(Chart.Axis axis) {
    return new double[] {axis.low, 0.9 * axis.low + 0.1 * axis.high, axis.high};
  }

  /** The power of a thousand that keeps the labels of very large or small values short. */
  private static double unit(Chart.Axis axis) {
    double reach = Math.max(-axis.low, axis.high);
    return axis.logarithmic || (reach >= 0.01 && reach < 1e5)
        ? 1
        : Math.pow(1000, Math.floor(Math.log10(reach) / 3));
  }

  private static double[] inUnits(double[] values, Chart.Axis axis) {
    double unit = unit(axis);
    return Arrays.stream(values).map(value -> value / unit).toArray();
  }

  private static String name(Chart.Axis axis) {
    long power = Math.round(Math.log10(unit(axis)));
    return axis.name
        + (power == 0
            ? ""
            : power == 3
                ? ", in thousands"
                : power == 6 ? ", in millions" : ", in units of 1e" + power);
  }

  /** XChart widens its steps until no two labels are equal, so rounding keeps the ticks whole. */
  private static String tick(Chart.Axis axis, double value) {
    double rounded = axis.whole && unit(axis) == 1 ? Math.rint(value) : value;
    if (rounded >= 0 && rounded < axis.words.size()) {
      return axis.words.get((int) rounded);
    }
    return BigDecimal.valueOf(rounded)
        .round(new MathContext(6))
        .stripTrailingZeros()
        .toPlainString();
  }
}

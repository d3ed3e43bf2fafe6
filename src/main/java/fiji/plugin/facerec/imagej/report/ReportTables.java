package fiji.plugin.facerec.imagej.report;

import fiji.plugin.facerec.evaluate.Comparison;
import fiji.plugin.facerec.evaluate.Score;
import fiji.plugin.facerec.io.ReportPage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A comparison's tables, rounded for reading. The best at each value is bold. */
final class ReportTables {
  private static final String NONE = "–";

  private ReportTables() {}

  /** Accuracy, with a row for each method and a column for each value. */
  static ReportPage.Grid overview(Comparison comparison) {
    return overview(comparison, false);
  }

  /** {@code withCounts} adds each cell's components in brackets. */
  static ReportPage.Grid overview(Comparison comparison, boolean withCounts) {
    List<String> headings = new ArrayList<>(Collections.singleton("Method"));
    headings.addAll(comparison.valueTexts());
    ReportPage.Grid grid = new ReportPage.Grid(headings);
    for (String method : comparison.methods()) {
      ReportPage.Row row = grid.addRow(false).add(method);
      for (Comparison.Point point : comparison.pointsOf(method)) {
        row.add(
            fixed(point.score().map(Score::accuracy).orElse(Double.NaN))
                + point
                    .score()
                    .filter(score -> withCounts && score.components().d() > 0)
                    .map(score -> " (" + axes(score) + ")")
                    .orElse(""),
            leads(comparison, point));
      }
    }
    return grid;
  }

  /** A row for each point, grouped by value. {@code swept} heads the column of values. */
  static ReportPage.Grid full(Comparison comparison, String swept) {
    List<String> headings =
        new ArrayList<>(
            Arrays.asList(
                "Method",
                "Axes",
                "Coefficients",
                "Correct",
                "Accuracy",
                "95% interval",
                "SD",
                "P",
                "Fit ms",
                "Match ms"));
    if (comparison.swept()) {
      headings.add(1, swept);
    }
    boolean hasSd = hasSd(comparison);
    if (!hasSd) {
      headings.remove("SD");
    }
    ReportPage.Grid grid = new ReportPage.Grid(headings);
    for (int v = 0; v < comparison.values().length; v++) {
      for (String method : comparison.methods()) {
        Comparison.Point point = comparison.pointsOf(method).get(v);
        ReportPage.Row row =
            grid.addRow(method.equals(comparison.methods().get(0)))
                .add(method, leads(comparison, point));
        if (comparison.swept()) {
          row.add(point.valueText());
        }
        fill(row, comparison, point, hasSd);
      }
    }
    return grid;
  }

  /** One split has no standard deviation. */
  static boolean hasSd(Comparison comparison) {
    return comparison.points().stream()
        .anyMatch(point -> point.score().filter(score -> !Double.isNaN(score.sd())).isPresent());
  }

  private static void fill(
      ReportPage.Row row, Comparison comparison, Comparison.Point point, boolean hasSd) {
    if (!point.score().isPresent()) {
      Collections.nCopies(hasSd ? 9 : 8, NONE).forEach(row::add);
      return;
    }
    Score score = point.score().get();
    double p = comparison.againstBest(point);
    row.add(axes(score))
        .add(Integer.toString(score.coefficients()))
        .add(score.correct() + "/" + score.tested())
        .add(fixed(score.accuracy()), leads(comparison, point))
        .add(fixed(score.interval().low()) + "–" + fixed(score.interval().high()));
    if (hasSd) {
      row.add(fixed(score.sd()));
    }
    row.add(
            Double.isNaN(p)
                ? (comparison.methods().size() > 1 ? "best" : NONE)
                : p < 0.001 ? "<0.001" : String.format(Locale.ROOT, "%.3f", p))
        .add(fixed(point.fitMillis()))
        .add(fixed(point.matchMillis()));
  }

  /** Whether it is the best at its value, or ties with that. */
  private static boolean leads(Comparison comparison, Comparison.Point point) {
    Optional<Long> most =
        comparison.best(point.value()).flatMap(Comparison.Point::score).map(Score::correct);
    return most.isPresent() && most.equals(point.score().map(Score::correct));
  }

  private static String axes(Score score) {
    return score.components().d() == 0 ? NONE : score.components().toString().replace(" x ", "×");
  }

  private static String fixed(double number) {
    return Double.isNaN(number) ? NONE : String.format(Locale.ROOT, "%.1f", number);
  }
}

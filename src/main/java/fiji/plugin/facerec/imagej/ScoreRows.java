package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.evaluate.Interval;
import fiji.plugin.facerec.evaluate.Outcome;
import fiji.plugin.facerec.evaluate.Score;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.subspace.Counts;
import java.util.List;
import java.util.function.Function;

/** An experiment's scores as rows of the Results table. */
public final class ScoreRows {
  private ScoreRows() {}

  /**
   * Adds the curve's rows and then the result's, which it returns.
   *
   * @param options the macro options that repeat the result
   * @param optionsAt those that repeat a point of the curve
   */
  public static Table.Row add(
      Table table,
      String image,
      String method,
      Outcome outcome,
      String options,
      Function<Counts, String> optionsAt) {
    List<Score> scores = outcome.scores();
    for (Score point : scores.subList(0, scores.size() - 1)) {
      fill(
          table.addRow().put("Image", image).put("Method", method).put("Row", "curve"),
          optionsAt.apply(point.counts()),
          point);
    }
    return fill(
            table.addRow().put("Image", image).put("Method", method).put("Row", "result"),
            options,
            outcome.result())
        .put("Fit ms", outcome.fitMillis())
        .put("Match ms", outcome.matchMillis());
  }

  static Table.Row fill(Table.Row row, String options, Score score) {
    Interval interval = score.interval();
    return row.put("Options", options)
        .put("Components", orNaN(score.counts().first()))
        .put("Components2", orNaN(score.counts().second()))
        .put("Coefficients", score.coefficients())
        .put("Trained", score.trained())
        .put("Tested", (double) score.tested())
        .put("Correct", score.tested() == 0 ? Double.NaN : (double) score.correct())
        .put("Accuracy", score.accuracy())
        .put("Low", interval.low())
        .put("High", interval.high())
        .put("SD", score.sd())
        .put("RMSE", score.rmse());
  }

  private static double orNaN(int count) {
    return count == 0 ? Double.NaN : count;
  }
}

package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.io.Table;
import ij.measure.ResultsTable;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Scores and answers share the Results table, but few of its columns. So that the newest rows do
 * not start with a stretch of NaN, their columns are moved to the left.
 */
final class ResultsColumns {
  /** Our rows start with one of these. A table that starts otherwise is left as it is. */
  private static final List<String> FIRST_COLUMNS = Arrays.asList("Image", "Subject");

  private ResultsColumns() {}

  /** Puts first the columns of rows that are about to be appended, if they are of another kind. */
  static void leadWith(Table coming, ResultsTable results) {
    List<String> present = Arrays.asList(results.getHeadings());
    List<String> wanted = coming.columns();
    if (Math.min(present.size(), wanted.size()) < 2
        || !FIRST_COLUMNS.contains(present.get(0))
        || present.get(1).equals(wanted.get(1))) {
      return;
    }
    Set<String> order = new LinkedHashSet<>(wanted);
    order.addAll(present);
    ResultsTable before = (ResultsTable) results.clone();
    results.reset();
    for (String column : order) {
      boolean isNew = !present.contains(column);
      String blank = coming.holdsText(column) ? "" : "NaN";
      for (int row = 0; row < before.size(); row++) {
        double number = isNew ? Double.NaN : before.getValue(column, row);
        String text = isNew ? blank : before.getStringValue(column, row);
        // ImageJ keeps text as a NaN with a string beside it.
        if (Double.isNaN(number) && !"NaN".equals(text)) {
          results.setValue(column, row, text);
        } else {
          results.setValue(column, row, number);
        }
      }
    }
  }
}

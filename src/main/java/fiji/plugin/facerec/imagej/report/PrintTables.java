package fiji.plugin.facerec.imagej.report;

import fiji.plugin.facerec.evaluate.Comparison;
import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.io.PrintTable;
import java.util.Locale;

/** A comparison's tables, to put in a paper. */
public final class PrintTables {
  private PrintTables() {}

  /**
   * Every point in full. {@code swept} heads the column of values, and {@code source} names the
   * data and split.
   */
  public static Item results(String prefix, Comparison comparison, String swept, String source) {
    return Item.printTable(
        Tab.TABLES,
        prefix + "table",
        new PrintTable(
            "Results on "
                + inWords(source)
                + (ReportTables.hasSd(comparison) ? ". Accuracy and SD are" : ". Accuracy is")
                + " in percent.",
            ReportTables.full(comparison, swept)));
  }

  /**
   * Accuracy by method and swept value. {@code top} says that each is the highest point of its
   * curve.
   */
  public static Item accuracy(
      String prefix, Comparison comparison, String axis, String source, boolean top) {
    String caption =
        (top ? "Top accuracy (%), with its components in brackets, by " : "Accuracy (%) by ")
            + axis.toLowerCase(Locale.ROOT)
            + " on "
            + inWords(source)
            + ".";
    return Item.printTable(
        Tab.TABLES,
        prefix + "accuracy table",
        new PrintTable(caption, ReportTables.overview(comparison, top)));
  }

  private static String inWords(String source) {
    return source.replace(" · ", ", ");
  }
}

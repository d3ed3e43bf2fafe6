package fiji.plugin.facerec.io.csv;

import java.util.List;

/** The trimmed cells of one row of a CSV file. */
public final class CsvRow {
  private final int number;
  private final List<String> cells;

  CsvRow(int number, List<String> cells) {
    this.number = number;
    this.cells = cells;
  }

  /** The row's number as a spreadsheet shows it, from 1. */
  public int number() {
    return number;
  }

  /** The number of columns up to the last that is filled. */
  public int size() {
    return cells.size();
  }

  /** The cell in a column counted from 0; empty past the end of the row. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }
}

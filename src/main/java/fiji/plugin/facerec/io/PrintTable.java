package fiji.plugin.facerec.io;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A captioned table for a document, as LaTeX or for Word. All its text stays text in both. */
public final class PrintTable {
  private static final String TEMPLATE = "fiji/plugin/facerec/table.html";

  // The template reads the fields.
  public final String caption;
  final ReportPage.Grid grid;

  public PrintTable(String caption, ReportPage.Grid grid) {
    this.caption = caption;
    this.grid = grid;
  }

  /** The same cells, all as text. */
  public Table toTable() {
    Table table = new Table();
    for (ReportPage.Row cells : grid.rows) {
      Table.Row row = table.addRow();
      for (int i = 0; i < cells.cells.size(); i++) {
        row.put(grid.headings.get(i), cells.cells.get(i).text());
      }
    }
    return table;
  }

  /** A page that Word opens, or takes from the clipboard, as a table. */
  public String html() {
    return ReportPage.fill(TEMPLATE, this);
  }

  /** A table environment for {@code \input}. It needs the packages booktabs and graphicx. */
  public String latex() {
    List<String> lines = new ArrayList<>();
    Collections.addAll(
        lines,
        "% Needs \\usepackage{booktabs,graphicx} \\usepackage[T1]{fontenc}",
        "\\begin{table}",
        "\\centering",
        "\\caption{" + escaped(caption) + "}",
        // A table that is wider than the text is shrunk to fit it.
        "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
        "\\begin{tabular}{l"
            + String.join("", Collections.nCopies(grid.headings.size() - 1, "r"))
            + "}",
        "\\toprule",
        line(grid.headings.stream().map(PrintTable::escaped)));
    for (int i = 0; i < grid.rows.size(); i++) {
      ReportPage.Row row = grid.rows.get(i);
      if (i == 0 || row.opensGroup) {
        lines.add("\\midrule");
      }
      lines.add(line(row.cells.stream().map(PrintTable::cell)));
    }
    Collections.addAll(lines, "\\bottomrule", "\\end{tabular}}", "\\end{table}", "");
    return String.join("\n", lines);
  }

  private static String line(Stream<String> cells) {
    return cells.collect(Collectors.joining(" & ", "", " \\\\"));
  }

  private static String cell(ReportPage.Cell cell) {
    return cell.bold == null ? escaped(cell.text()) : "\\textbf{" + escaped(cell.text()) + "}";
  }

  private static String escaped(String text) {
    // TeX would join a doubled hyphen or quote into one sign.
    return text.codePoints()
        .mapToObj(PrintTable::escaped)
        .collect(Collectors.joining())
        .replaceAll("([-',])(?=\\1)", "$1{}");
  }

  private static String escaped(int character) {
    String sign = new String(Character.toChars(character));
    if ("#$%&_{}".contains(sign)) {
      return "\\" + sign;
    }
    // At the start of a row, these would be read as part of the line break before it.
    if ("[]*".contains(sign)) {
      return "{" + sign + "}";
    }
    int named = "\\~^<>|`\"×–".indexOf(character);
    String[] names = {
      "backslash",
      "asciitilde",
      "asciicircum",
      "less",
      "greater",
      "bar",
      "asciigrave",
      "quotedblright",
      "times",
      "endash"
    };
    return named >= 0
        ? "\\text" + names[named] + "{}"
        : Character.isISOControl(character) ? " " : sign;
  }
}

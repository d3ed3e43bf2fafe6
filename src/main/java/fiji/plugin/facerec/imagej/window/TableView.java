package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.Theme;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.work.Keys;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.TableColumn;

/** A table without its empty columns, with each column as wide as its cells. A heading sorts. */
public final class TableView implements ItemView {
  private static final int CELLS_MEASURED = 50_000;
  private static final int WIDEST = 520;

  private final Table table;
  private final List<String> columns;
  private final JComponent pane;

  public TableView(Table table) {
    this(table, table::holdsText);
  }

  /** {@code onLeft} says which columns are aligned on the left. */
  TableView(Table table, Predicate<String> onLeft) {
    this.table = table;
    this.columns =
        table.columns().stream()
            .filter(column -> table.rows().stream().anyMatch(row -> !cell(row, column).isEmpty()))
            .collect(Collectors.toList());
    Theme theme = Theme.ofScreen();
    JTable grid = new JTable(new Model());
    grid.setName("Table");
    grid.setAutoCreateRowSorter(true);
    grid.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
    grid.setFont(Widgets.font(Font.PLAIN, 13));
    grid.setRowHeight(Widgets.scaled(26));
    grid.setBackground(theme.background);
    grid.setForeground(theme.text);
    grid.setGridColor(theme.faint);
    grid.setShowHorizontalLines(true);
    grid.setShowVerticalLines(false);
    grid.setIntercellSpacing(new Dimension(0, 1));
    Widgets.letTabLeave(grid);
    grid.getTableHeader().setBackground(theme.background);
    for (int c = 0; c < columns.size(); c++) {
      fit(grid, c, onLeft.test(columns.get(c)) ? SwingConstants.LEFT : SwingConstants.RIGHT, theme);
    }
    pane = Widgets.padded(Widgets.scrolling(grid, theme.background), 4, 2, 0);
  }

  private void fit(JTable grid, int index, int side, Theme theme) {
    String column = columns.get(index);
    FontMetrics metrics = grid.getFontMetrics(Widgets.font(Font.BOLD, 13));
    int widest =
        Stream.concat(
                Stream.of(column),
                table.rows().stream()
                    .limit(Math.max(1, CELLS_MEASURED / columns.size()))
                    .map(row -> cell(row, column)))
            .mapToInt(metrics::stringWidth)
            .max()
            .orElse(0);

    TableColumn shown = grid.getColumnModel().getColumn(index);
    shown.setPreferredWidth(Math.min(Widgets.scaled(WIDEST), widest + Widgets.scaled(20)));
    JLabel heading = Widgets.padded(Widgets.label(column, metrics.getFont(), theme.muted), 5, 8, 5);
    heading.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createMatteBorder(0, 0, 1, 0, theme.tint(theme.text, 0.25)),
            heading.getBorder()));
    heading.setHorizontalAlignment(side);
    shown.setHeaderRenderer((parent, value, selected, focused, row, c) -> heading);
    JLabel label = Widgets.padded(Widgets.label("", grid.getFont(), theme.text), 0, 8, 0);
    label.setHorizontalAlignment(side);
    label.setOpaque(true);
    shown.setCellRenderer(
        (parent, value, selected, focused, row, c) -> {
          label.setText(cell(table.rows().get(parent.convertRowIndexToModel(row)), column));
          label.setBackground(selected ? theme.tint(theme.accent, 0.2) : theme.background);
          return label;
        });
  }

  private String cell(Table.Row row, String column) {
    return table.holdsText(column) ? row.text(column) : number(row.number(column));
  }

  /** Whole from 1,000 up, and otherwise to four digits. */
  static String number(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "" : Double.toString(value);
    }
    return Math.abs(value) >= 1000
        ? Long.toString(Math.round(value))
        : value != 0 && Math.abs(value) < 0.001
            ? String.format(Locale.ROOT, "%.3E", value).replace("E-0", "E-")
            : Keys.of(BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue());
  }

  @Override
  public JComponent component() {
    return pane;
  }

  /** With tabs between the cells, as a spreadsheet takes it. */
  @Override
  public String text() {
    StringJoiner lines = new StringJoiner("\n", "", "\n").add(String.join("\t", columns));
    for (Table.Row row : table.rows()) {
      lines.add(
          columns.stream()
              .map(column -> cell(row, column).replaceAll("[\t\r\n]", " "))
              .collect(Collectors.joining("\t")));
    }
    return lines.toString();
  }

  @SuppressWarnings("serial")
  private final class Model extends AbstractTableModel {
    @Override
    public int getRowCount() {
      return table.rows().size();
    }

    @Override
    public int getColumnCount() {
      return columns.size();
    }

    @Override
    public String getColumnName(int column) {
      return columns.get(column);
    }

    @Override
    public Class<?> getColumnClass(int column) {
      return table.holdsText(columns.get(column)) ? String.class : Double.class;
    }

    @Override
    public Object getValueAt(int row, int column) {
      String name = columns.get(column);
      Table.Row cells = table.rows().get(row);
      return table.holdsText(name) ? cells.text(name) : (Object) cells.number(name);
    }
  }
}

package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.io.PrintTable;
import fiji.plugin.facerec.io.Table;
import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** A table for a document. */
public final class PrintTableView implements ItemView {
  private final PrintTable print;
  private final TableView table;
  private final JPanel panel = Widgets.panel(new BorderLayout());

  public PrintTableView(PrintTable print) {
    this.print = print;
    Table cells = print.toTable();
    // Its numbers are text already, and stand on the right as they will in print.
    this.table = new TableView(cells, cells.columns().get(0)::equals);
    JLabel caption = Widgets.label(print.caption, Widgets.font(), Widgets.muted());
    panel.add(Widgets.padded(caption, 8, 10, 0), BorderLayout.NORTH);
    panel.add(table.component());
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public String text() {
    return table.text();
  }

  @Override
  public Optional<String> html() {
    return Optional.of(print.html());
  }
}

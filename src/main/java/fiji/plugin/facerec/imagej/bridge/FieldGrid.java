package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.imagej.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;

/** Lays rows out in columns, under their groups' headings. All grids of a dialog line up. */
final class FieldGrid {
  /** In ems. Few labels are wider, so that nearly all dialogs have one width. */
  private static final double LEAST_LABEL_WIDTH = 11.5;

  private final int labelWidth;
  private final int fieldWidth = Widgets.em(10);
  private final int gap = Widgets.em(0.3);
  private final int columns;

  /** For all the rows of a dialog, on a screen with this much room. */
  FieldGrid(List<FieldRow> rows, int room) {
    int widest = rows.stream().mapToInt(row -> row.label.getPreferredSize().width).max().orElse(0);
    labelWidth = Math.max(Widgets.em(LEAST_LABEL_WIDTH), widest) + Widgets.em(1);
    columns = 2 * columnWidth() + Widgets.em(5) <= room ? 2 : 1;
  }

  int width() {
    return columns * columnWidth();
  }

  private int columnWidth() {
    return labelWidth + gap + fieldWidth;
  }

  /** Each group of rows on lines of its own. {@code headed} says which get a heading. */
  JPanel sections(List<FieldRow> rows, Predicate<String> headed) {
    JPanel panel = column();
    String above = "";
    for (Map.Entry<String, List<FieldRow>> group : byGroup(rows).entrySet()) {
      String heading = headed.test(group.getKey()) ? title(group.getKey()) : "";
      if (!heading.equals(above)) {
        panel.add(heading(heading));
      }
      above = heading;
      panel.add(lines(group.getValue()));
    }
    return panel;
  }

  /** The rows, as many to a line as fit. */
  JPanel lines(List<FieldRow> rows) {
    JPanel panel = column();
    JPanel line = null;
    for (FieldRow row : rows) {
      if (line == null || line.getComponentCount() == columns || row.field.isWide()) {
        line = new JPanel(new FlowLayout(FlowLayout.LEFT, 0, Widgets.em(0.15)));
        panel.add(line);
      }
      line.add(cell(row));
      line = row.field.isWide() ? null : line;
    }
    return panel;
  }

  static Map<String, List<FieldRow>> byGroup(List<FieldRow> rows) {
    return rows.stream()
        .collect(
            Collectors.groupingBy(
                row -> row.field.option.group(), LinkedHashMap::new, Collectors.toList()));
  }

  /** A group's name, less any remark on what 0 means, since the dialog shows no such 0. */
  static String title(String group) {
    return group.replaceAll("^group:| \\(.*\\b0\\b.*\\)$", "");
  }

  private static JPanel column() {
    JPanel panel = new JPanel();
    panel.setLayout(new BoxLayout(panel, BoxLayout.Y_AXIS));
    return panel;
  }

  private JPanel cell(FieldRow row) {
    JComponent view = row.field.view();
    int width = row.field.isWide() ? width() - labelWidth - gap : fieldWidth;
    JPanel cell = new JPanel(new BorderLayout(gap, 0));
    JComponent label = row.label;
    if (row.field instanceof Checklist) {
      ((Checklist) row.field).arrange(width);
      label = new JPanel(new BorderLayout());
      row.label.setBorder(BorderFactory.createEmptyBorder(2, 0, 0, 0));
      label.add(row.label, BorderLayout.NORTH);
    }
    label.setPreferredSize(new Dimension(labelWidth, 0));
    int height = Math.max(Widgets.em(1.85), view.getPreferredSize().height);
    view.setPreferredSize(new Dimension(width, height));
    cell.add(label, BorderLayout.WEST);
    cell.add(view);
    view.setMinimumSize(new Dimension(0, height));
    return cell;
  }

  private static JPanel heading(String text) {
    JLabel label = Widgets.label(text);
    label.setFont(label.getFont().deriveFont(Font.BOLD));
    JPanel heading = new JPanel(new GridBagLayout());
    GridBagConstraints place = new GridBagConstraints();
    place.insets = new Insets(Widgets.em(0.5), 0, Widgets.em(0.1), 0);
    heading.add(label, place);
    place.insets.left = text.isEmpty() ? 0 : Widgets.em(0.6);
    place.weightx = 1;
    place.fill = GridBagConstraints.HORIZONTAL;
    heading.add(new JSeparator(), place);
    return heading;
  }
}

package fiji.plugin.facerec.imagej.bridge;

import static java.util.Objects.requireNonNull;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.options.Style;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/**
 * The options under a dialog's More. If they are many, each group has a tab, so that the dialog
 * stays on a small screen. For the event thread.
 */
final class MoreOptions {
  private static final int MOST_WITHOUT_TABS = 12;

  final List<FieldRow> rows;
  final JComponent view;
  private final JTabbedPane tabs = Widgets.styled(new JTabbedPane());

  /** The rows of each tab. */
  private final List<List<FieldRow>> pages = new ArrayList<>();

  MoreOptions(List<FieldRow> rows, FieldGrid grid) {
    this.rows = rows;
    if (rows.size() <= MOST_WITHOUT_TABS) {
      view = grid.sections(rows, group -> rows.size() > 2);
    } else {
      view = tabs;
      Map<String, List<FieldRow>> groups = FieldGrid.byGroup(rows);
      join(groups, Style.EXPERIMENT, "");
      join(groups, Style.METHOD, Style.MATCHING);
      groups.forEach(
          (group, members) ->
              addTab(group.isEmpty() ? "General" : FieldGrid.title(group), members, grid));
    }
    view.setVisible(false);
  }

  /** Two small groups share a tab. */
  private static void join(Map<String, List<FieldRow>> groups, String kept, String other) {
    if (groups.containsKey(kept) && groups.containsKey(other)) {
      requireNonNull(groups.get(kept)).addAll(groups.remove(other));
    }
  }

  private void addTab(String title, List<FieldRow> members, FieldGrid grid) {
    // A wide field between narrow ones would leave a hole.
    members.sort(Comparator.comparing(row -> row.field.isWide()));
    JPanel panel = Widgets.padded(new JPanel(new BorderLayout()), 6, 0, 0);
    panel.add(grid.lines(members), BorderLayout.NORTH);
    tabs.addTab(title, panel);
    pages.add(members);
  }

  /** Puts a dot on each tab that holds a changed value. */
  void markChanges() {
    for (int i = 0; i < pages.size(); i++) {
      tabs.setIconAt(
          i, pages.get(i).stream().anyMatch(FieldRow::isMarked) ? new FieldRow.Dot(true) : null);
    }
  }

  /** Turns to the tab with this row. */
  void turnTo(FieldRow row) {
    IntStream.range(0, pages.size())
        .filter(i -> pages.get(i).contains(row))
        .forEach(tabs::setSelectedIndex);
  }
}

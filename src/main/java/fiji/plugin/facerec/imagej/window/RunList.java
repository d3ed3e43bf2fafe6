package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.PlotStyle;
import fiji.plugin.facerec.imagej.pictures.Theme;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.Collections;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The side bar with all runs, the newest first. For the event thread. */
final class RunList {
  private static final int WIDTH = 190;
  private static final int MOST_DIFFERENCES = 3;

  final JPanel panel = new JPanel(new BorderLayout());
  final JList<Run> list;
  private final Theme theme = Theme.ofScreen();

  RunList(DefaultListModel<Run> runs, Runnable onRemove, Runnable onHelp) {
    list = new JList<>(runs);
    list.setName("Runs");
    list.setBackground(theme.shaded);
    list.setFixedCellWidth(1);
    list.setCellRenderer(
        (parent, run, index, selected, focused) ->
            cell(run, run.differencesFrom(Collections.list(runs.elements())), selected, focused));
    list.getAccessibleContext().setAccessibleName("Runs");
    Widgets.onKey(list, "DELETE", onRemove);
    Widgets.onKey(list, "BACK_SPACE", onRemove);
    JTextArea hint = Widgets.paragraph("Shift-click to compare runs.", 11, theme.muted);

    JPanel buttons = Widgets.panel(new GridLayout(1, 2, 6, 0));
    buttons.add(Widgets.button("Remove", 'V', "Takes the chosen runs off the list", onRemove));
    buttons.add(Widgets.button("Help", 'H', "Explains this window", onHelp));
    JPanel foot = Widgets.padded(Widgets.panel(new BorderLayout(0, 6)), 6, 8, 8);
    foot.add(Widgets.padded(hint, 0, 2, 0));
    foot.add(buttons, BorderLayout.SOUTH);
    panel.setBackground(theme.shaded);
    panel.setBorder(BorderFactory.createMatteBorder(0, 0, 0, 1, theme.faint));
    panel.setPreferredSize(new Dimension(Widgets.scaled(WIDTH), 0));
    panel.add(
        Widgets.padded(Widgets.label("Runs", Widgets.font(Font.BOLD, 12), theme.muted), 14, 12, 8),
        BorderLayout.NORTH);
    panel.add(Widgets.scrolling(list, theme.shaded));
    panel.add(foot, BorderLayout.SOUTH);
  }

  private JPanel cell(Run run, List<String> differences, boolean selected, boolean focused) {
    ScoredRun scored = run.headline.scored;
    Color mark =
        scored == null
            ? theme.tint(theme.text, 0.25)
            : theme.adapt(PlotStyle.ofMethod(scored.method));
    JPanel words = Widgets.padded(Widgets.panel(new GridLayout(0, 1, 0, 2)), 7, 8, 7);
    words.add(Widgets.label(run.name, Widgets.font(Font.BOLD, 12), theme.text));
    words.add(Widgets.label(run.headline.brief, Widgets.font(Font.PLAIN, 12), theme.muted));
    for (int i = 0; i < Math.min(differences.size(), MOST_DIFFERENCES); i++) {
      boolean cut = i == MOST_DIFFERENCES - 1 && differences.size() > MOST_DIFFERENCES;
      words.add(
          Widgets.label(
              differences.get(i) + (cut ? " …" : ""), Widgets.font(Font.PLAIN, 11), theme.muted));
    }
    JPanel cell = new JPanel(new BorderLayout());
    cell.setBackground(selected ? theme.tint(theme.accent, focused ? 0.26 : 0.18) : theme.shaded);
    cell.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createMatteBorder(0, 0, 1, 0, theme.shaded),
            BorderFactory.createMatteBorder(0, Widgets.scaled(4), 0, 0, mark)));
    cell.add(words);
    cell.add(
        Widgets.padded(
            Widgets.label(Integer.toString(run.number), Widgets.font(Font.PLAIN, 11), theme.muted),
            0,
            6,
            0),
        BorderLayout.EAST);
    cell.setToolTipText(run.headline.context.replace("<", "‹"));
    cell.getAccessibleContext()
        .setAccessibleName(
            (run.name + ", " + run.headline.answer + " " + String.join(" ", differences)).trim());
    return cell;
  }
}

package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.options.Option;
import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/**
 * The field of a {@link Style#CHECKLIST} option: a box for each item, and the list as text, where
 * an item can be given options and be repeated.
 */
final class Checklist extends TypedField {
  private final List<JCheckBox> boxes = new ArrayList<>();
  private final JPanel view = new JPanel(new BorderLayout(0, Widgets.em(0.3)));
  private final JPanel grid = new JPanel(new GridBagLayout());

  Checklist(Option option, Runnable changed) {
    super(option, changed);
    for (String item : entries(option.defaultText())) {
      JCheckBox box = Widgets.styled(new JCheckBox(item));
      box.setName(item);
      box.setBorder(BorderFactory.createEmptyBorder(2, 0, 2, 0));
      box.addActionListener(event -> setText(toggled(text(), item, option.defaultText())));
      boxes.add(box);
    }
    JButton all = Widgets.button("All", this::reset);
    JButton none = Widgets.button("None", () -> setText(""));
    JPanel typed = new JPanel(new BorderLayout(Widgets.em(0.4), 0));
    typed.add(input());
    typed.add(Widgets.row(all, none), BorderLayout.EAST);
    view.add(grid);
    view.add(typed, BorderLayout.SOUTH);
    // A caret event follows every edit, once the text is whole again.
    input().addCaretListener(event -> tickListed());
  }

  /** Lays the boxes out, reading down, in as many columns as fit. */
  void arrange(int width) {
    int rows = 1;
    while (rows < boxes.size() && widthIn(rows) > width) {
      rows++;
    }
    GridBagConstraints place = new GridBagConstraints();
    place.anchor = GridBagConstraints.WEST;
    place.weightx = 1;
    for (int i = 0; i < boxes.size(); i++) {
      place.gridx = i / rows;
      place.gridy = i % rows;
      grid.add(boxes.get(i), place);
    }
  }

  private int widthIn(int rows) {
    int width = 0;
    for (int first = 0; first < boxes.size(); first += rows) {
      width +=
          boxes.subList(first, Math.min(boxes.size(), first + rows)).stream()
              .mapToInt(box -> box.getPreferredSize().width + Widgets.em(1))
              .max()
              .orElse(0);
    }
    return width;
  }

  private void tickListed() {
    List<String> names = names(expanded(text(), option.defaultText()));
    boxes.forEach(box -> box.setSelected(names.contains(name(box.getText()))));
  }

  @Override
  String hint() {
    return "tick, or type 2DPCA(components=4)";
  }

  @Override
  void setText(String text) {
    super.setText(text.equals(option.defaultText()) ? "all" : text);
    input().setCaretPosition(0);
    tickListed();
  }

  @Override
  JComponent view() {
    return view;
  }

  @Override
  boolean isWide() {
    return true;
  }

  /** The list without any entry for the item, or with one, in its place among {@code all}. */
  static String toggled(String list, String item, String all) {
    List<String> entries = entries(expanded(list, all));
    if (!entries.removeIf(entry -> name(entry).equals(name(item)))) {
      List<String> order = names(all);
      int at = 0;
      while (at < entries.size()
          && order.indexOf(name(entries.get(at))) < order.indexOf(name(item))) {
        at++;
      }
      entries.add(at, item);
    }
    return String.join(",", entries);
  }

  private static String expanded(String list, String all) {
    return list.trim().equalsIgnoreCase("all") ? all : list;
  }

  private static List<String> names(String list) {
    return entries(list).stream().map(Checklist::name).collect(Collectors.toList());
  }

  private static String name(String entry) {
    return entry.replaceFirst("\\(.*", "").trim().toLowerCase(Locale.ROOT);
  }

  /** Divides at the commas that are not within an entry's parentheses. */
  private static List<String> entries(String list) {
    List<String> entries = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i <= list.length(); i++) {
      if (i == list.length() || (list.charAt(i) == ',' && depth <= 0)) {
        entries.add(list.substring(start, i).trim());
        start = i + 1;
      } else {
        depth += list.charAt(i) == '(' ? 1 : list.charAt(i) == ')' ? -1 : 0;
      }
    }
    entries.removeIf(String::isEmpty);
    return entries;
  }
}

package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.Theme;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.Font;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;

/** One tab's items: the chosen one, over the choice of them and what can be done with it. */
final class TabPanel {
  /** More items than this are offered in a drop-down list. */
  private static final int MOST_PILLS = 5;

  private static final int STATUS_MILLIS = 2500;

  final JPanel panel = Widgets.panel(new BorderLayout());
  private final JPanel content = Widgets.panel(new BorderLayout());
  private final JPanel actions = Widgets.panel(new FlowLayout(FlowLayout.RIGHT, 6, 0));
  private final Run run;
  private final List<Item> items;
  private final Consumer<String> onChoice;
  private final JLabel status;
  private final Timer fade;

  /** Starts at the item labelled {@code wanted}, if there is one. There must be some items. */
  TabPanel(Run run, List<Item> items, String wanted, Consumer<String> onChoice) {
    this.run = run;
    this.items = items;
    this.onChoice = onChoice;
    Theme theme = Theme.ofScreen();
    status = Widgets.label("", Widgets.font(Font.PLAIN, 12), theme.accent);
    status.setName("Status");
    fade = new Timer(STATUS_MILLIS, event -> report(""));
    fade.setRepeats(false);
    List<String> labels = items.stream().map(run::label).collect(Collectors.toList());
    int first = Math.max(0, labels.indexOf(wanted));
    JPanel footer = Widgets.padded(Widgets.panel(new BorderLayout()), 6, 14, 8);
    if (items.size() > MOST_PILLS) {
      JComboBox<String> list = new JComboBox<>(labels.toArray(new String[0]));
      list.setName("Item");
      list.setSelectedIndex(first);
      list.addActionListener(event -> choose(list.getSelectedIndex()));
      footer.add(list, BorderLayout.WEST);
    } else if (items.size() > 1) {
      footer.add(new ChoiceBar(labels, first, false, this::choose).panel);
    }
    footer.add(actions, BorderLayout.EAST);
    panel.add(Widgets.padded(content, 4, 10, 0));
    panel.add(footer, BorderLayout.SOUTH);
    display(items.get(first));
  }

  /** Says for a moment what was done. */
  void report(String text) {
    status.setText(text);
    if (!text.isEmpty()) {
      fade.restart();
    }
  }

  private void choose(int index) {
    onChoice.accept(run.label(items.get(index)));
    display(items.get(index));
  }

  private void display(Item item) {
    ItemView view = item.view();
    content.removeAll();
    content.add(view.component());
    actions.removeAll();
    actions.add(status);
    // Another run's copy must not take the place of this one.
    String title = item.title() + (run.number > 0 ? " (run " + run.number + ")" : " (compared)");
    JButton open =
        Widgets.button(
            "Open in ImageJ", 'O', "Opens this as an ImageJ window", () -> item.open(title, view));
    JButton copy =
        Widgets.button(
            "Copy",
            'C',
            "Copies this for a report or a slide",
            () -> {
              Exports.copy(view);
              report("Copied");
            });
    JButton save =
        Widgets.button(
            "Save…",
            'S',
            "Saves this as a picture, or its numbers",
            () -> {
              if (!Exports.formats(item, view).isEmpty()) {
                Exports.save(panel, item, view, this::report);
              }
            });
    for (JButton button :
        item.tab() == Tab.NOTES ? Arrays.asList(copy) : Arrays.asList(open, copy, save)) {
      actions.add(button);
      Widgets.onWindowKey(button, Widgets.shortcut((char) button.getMnemonic()), button::doClick);
    }
    panel.revalidate();
    panel.repaint();
  }
}

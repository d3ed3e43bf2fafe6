package fiji.plugin.facerec.imagej.window;

import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.pictures.Theme;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;

/** One tab's items: the chosen one, over the choice of them and what can be done with it. */
final class TabPanel {

  private static final int STATUS_MILLIS = 2500;

  final JPanel panel = Widgets.panel(new BorderLayout());
  private final JPanel content = Widgets.panel(new BorderLayout());
  private final JPanel actions = Widgets.panel(new FlowLayout(FlowLayout.RIGHT, 6, 0));
  private final JPanel chooser = Widgets.panel(new BorderLayout());
  private final Run run;
  private final List<Item> items;
  private final Consumer<String> onChoice;
  private final JLabel status;
  private final Timer fade;
  private int chosen;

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
    chosen = Math.max(0, labels.indexOf(wanted));
    JPanel footer = Widgets.padded(Widgets.panel(new BorderLayout()), 6, 14, 8);
    if (items.size() > 1) {
      chooser.addComponentListener(
          new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
              offer(labels);
            }
          });
      footer.add(chooser);
    }
    footer.add(actions, BorderLayout.EAST);
    panel.add(Widgets.padded(content, 4, 10, 0));
    panel.add(footer, BorderLayout.SOUTH);
    display(items.get(chosen));
  }

  /** Says for a moment what was done. */
  void report(String text) {
    status.setText(text);
    if (!text.isEmpty()) {
      fade.restart();
    }
  }

  /** As buttons if there is room for them all, and otherwise as a drop-down list. */
  private void offer(List<String> labels) {
    JComponent choice = new ChoiceBar(labels, chosen, false, this::choose).panel;
    if (choice.getPreferredSize().width > chooser.getWidth()) {
      JComboBox<String> list = Widgets.styled(new JComboBox<>(labels.toArray(new String[0])));
      list.setName("Item");
      list.setSelectedIndex(chosen);
      list.addActionListener(event -> choose(list.getSelectedIndex()));
      choice = list;
    }
    // Replacing it with its like would take the focus away.
    if (chooser.getComponentCount() == 0
        || !chooser.getComponent(0).getClass().equals(choice.getClass())) {
      chooser.removeAll();
      chooser.add(choice, BorderLayout.WEST);
      chooser.revalidate();
      chooser.repaint();
    }
  }

  private void choose(int index) {
    chosen = index;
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

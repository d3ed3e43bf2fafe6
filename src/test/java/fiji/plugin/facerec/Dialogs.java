package fiji.plugin.facerec;

import fiji.plugin.facerec.imagej.EventThread;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.text.JTextComponent;

/**
 * Works the commands' dialogs on a {@link Screen}. Options under More are reached by opening it.
 */
public final class Dialogs {
  private final Screen screen;

  public Dialogs(Screen screen) {
    this.screen = screen;
  }

  /** For the windows that are opened from now on. */
  public static void useTheme(LookAndFeel theme) {
    EventThread.run(
        () -> {
          try {
            UIManager.setLookAndFeel(theme);
          } catch (UnsupportedLookAndFeelException e) {
            throw new AssertionError(e);
          }
        });
  }

  /** Opens a command's dialog as the user last left it. */
  public Dialog reopen(String command) {
    screen.chooseMenu(command);
    return screen.dialog(command);
  }

  /** Opens a command's dialog, without what an earlier test entered in it. */
  public Dialog open(String command) {
    Dialog dialog = reopen(command);
    EventThread.run(((JButton) Screen.find(dialog, "Reset"))::doClick);
    return dialog;
  }

  /** The option's field, in sight. */
  public JComponent field(Dialog dialog, String key) {
    JComponent field = (JComponent) Screen.find(dialog, key);
    JTabbedPane tabs = (JTabbedPane) SwingUtilities.getAncestorOfClass(JTabbedPane.class, field);
    if (!(tabs == null ? field : tabs).isShowing()) {
      click(dialog, "More");
    }
    for (int i = 0; tabs != null && i < tabs.getTabCount(); i++) {
      if (!field.isShowing() && SwingUtilities.isDescendingFrom(field, tabs.getComponentAt(i))) {
        Rectangle tab = tabs.getBoundsAt(i);
        EventThread.run(() -> tabs.scrollRectToVisible(tab));
        screen.clickAt(tabs, new Point((int) tab.getCenterX(), (int) tab.getCenterY()));
      }
    }
    screen.await(key + " to show", field::isShowing);
    EventThread.run(() -> ((JComponent) field.getParent()).scrollRectToVisible(field.getBounds()));
    return field;
  }

  public void click(Container window, String name) {
    screen.click(Screen.find(window, name));
  }

  /** Clicks into a field and types digits, points and small letters in place of its text. */
  public void type(Dialog dialog, String key, String text) {
    JTextField field = (JTextField) field(dialog, key);
    EventThread.run(() -> field.setText(""));
    screen.click(field);
    screen.await("the focus in " + key, field::isFocusOwner);
    text.chars().map(KeyEvent::getExtendedKeyCodeForChar).forEach(screen::press);
    screen.await("the typed text", () -> text(dialog, key).equals(text));
  }

  /** Pastes any text into a field, or picks the item of a list that starts with it. */
  public void set(Dialog dialog, String key, String text) {
    JComponent field = field(dialog, key);
    EventThread.run(
        () -> {
          if (field instanceof JComboBox) {
            List<String> items = items(dialog, key);
            ((JComboBox<?>) field)
                .setSelectedItem(items.stream().filter(i -> i.startsWith(text)).findFirst().get());
          } else {
            ((JTextField) field).setText(text);
          }
        });
    screen.settle();
  }

  /** Clicks OK, and waits for the dialog to go. */
  public void accept(Dialog dialog) {
    click(dialog, "OK");
    screen.await("the dialog to close", () -> !dialog.isShowing());
  }

  public void cancel(Dialog dialog) {
    click(dialog, "Cancel");
    screen.await("the dialog to close", () -> !dialog.isShowing());
  }

  /** Waits until the part with this name, such as the dialog's message, has these words. */
  public void awaitText(Container window, String name, String words) {
    try {
      screen.await(words, () -> text(window, name).contains(words));
    } catch (AssertionError e) {
      throw new AssertionError("'" + text(window, name) + "' lacks '" + words + "'", e);
    }
  }

  /** What a field or label shows. */
  public static String text(Container window, String name) {
    return EventThread.get(
        () -> {
          Component part = Screen.find(window, name);
          if (part instanceof JComboBox) {
            return String.valueOf(((JComboBox<?>) part).getSelectedItem());
          }
          return part instanceof JLabel
              ? ((JLabel) part).getText()
              : ((JTextComponent) part).getText();
        });
  }

  public static List<String> items(Dialog dialog, String key) {
    JComboBox<?> list = (JComboBox<?>) Screen.find(dialog, key);
    return IntStream.range(0, list.getItemCount())
        .mapToObj(i -> list.getItemAt(i).toString())
        .collect(Collectors.toList());
  }

  /** Presses a key while another, such as Alt, is held. */
  public void press(int held, int key) {
    screen.robot().keyPress(held);
    screen.press(key);
    screen.robot().keyRelease(held);
  }
}

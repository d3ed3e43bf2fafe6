package fiji.plugin.facerec.docs;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.manual.Pages;
import fiji.plugin.facerec.linalg.InnerLoops;
import ij.WindowManager;
import ij.plugin.frame.Editor;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Menu;
import java.net.URL;
import java.nio.file.Paths;
import javax.swing.JEditorPane;
import javax.swing.event.HyperlinkEvent;
import org.junit.Rule;
import org.junit.Test;

public class HelpWindowIT {
  @Rule public final Screen screen = new Screen();

  @Test
  public void theMenuStartsWithDataAndEndsWithHelp() {
    Menu menu = Screen.menu();
    assertEquals("Open Sample Faces", menu.getItem(0).getLabel());
    assertEquals("Worked Examples", menu.getItem(menu.getItemCount() - 2).getLabel());
    assertEquals("Face Recognition Manual", menu.getItem(menu.getItemCount() - 1).getLabel());
  }

  @Test
  public void everyMacroOpensFromItsSubmenu() {
    for (MenuEntry entry : MenuEntry.macros()) {
      String title = Paths.get(entry.argument).getFileName().toString();
      screen.chooseMenu(entry.menu.substring(entry.menu.lastIndexOf('>') + 1), entry.label);
      screen.await(
          title,
          () ->
              WindowManager.getFrame(title) instanceof Editor
                  && WindowManager.getFrame(title).isShowing());
      Editor editor = (Editor) WindowManager.getFrame(title);
      screen.settle();
      assertEquals(Pages.text(entry.argument), editor.getText());
      editor.close();
    }
  }

  @Test
  public void everyCommandsHelpEndsWithItsOptions() {
    for (MenuEntry entry : MenuEntry.commands()) {
      EventQueue.invokeLater(() -> Help.show(null, entry.command()));
      Dialog help = screen.dialog(entry.label + " Help");
      screen.shoot("help " + entry.label, help);
      assertTrue(entry.label, pane(help).getText().contains("on_error=stop"));
      help.dispose();
    }
  }

  @Test
  public void theManualLeadsToALabAndBack() throws Exception {
    screen.chooseMenu("Face Recognition Manual");
    Dialog manual = screen.dialog("Face Recognition Manual");
    screen.shoot("manual", manual);
    JEditorPane pane = pane(manual);
    assertTrue(pane.getDocument().getText(0, 500).contains(InnerLoops.inUse()));
    HyperlinkEvent link =
        new HyperlinkEvent(
            pane,
            HyperlinkEvent.EventType.ACTIVATED,
            (URL) null,
            "lab-1-eigenfaces.md#what-to-expect");
    EventQueue.invokeAndWait(() -> pane.fireHyperlinkUpdate(link));
    screen.settle();
    screen.shoot("manual lab", manual);
    assertTrue(pane.getText().contains("lab-1-figure.png"));
    screen.click(Screen.find(manual, "Back"));
    screen.await("the contents", () -> pane.getText().contains("installation.md"));
  }

  private static JEditorPane pane(Dialog dialog) {
    return Screen.descendants(dialog)
        .filter(JEditorPane.class::isInstance)
        .map(JEditorPane.class::cast)
        .findFirst()
        .orElseThrow(AssertionError::new);
  }
}

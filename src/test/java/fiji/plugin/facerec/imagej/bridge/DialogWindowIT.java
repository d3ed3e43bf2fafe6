package fiji.plugin.facerec.imagej.bridge;

import static java.util.Arrays.asList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLightLaf;
import fiji.plugin.facerec.Dialogs;
import fiji.plugin.facerec.Screen;
import fiji.plugin.facerec.Summary;
import fiji.plugin.facerec.commands.MethodMenu;
import fiji.plugin.facerec.imagej.EventThread;
import fiji.plugin.facerec.imagej.Widgets;
import ij.IJ;
import ij.ImagePlus;
import ij.Prefs;
import ij.WindowManager;
import ij.io.OpenDialog;
import ij.plugin.filter.Analyzer;
import ij.plugin.frame.Recorder;
import java.awt.Dialog;
import java.awt.Menu;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFileChooser;
import javax.swing.JScrollBar;
import javax.swing.JTabbedPane;
import javax.swing.JToolTip;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What all dialogs share, on a real display. */
public class DialogWindowIT {
  @Rule public final Screen screen = new Screen();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final Dialogs dialogs = new Dialogs(screen);
  private final LookAndFeel themeBefore = UIManager.getLookAndFeel();

  @Before
  public void openSample() {
    Remembered.forget();
    Dialogs.useTheme(new FlatLightLaf());
    IJ.run("Open Sample Faces", "sample=faces");
    screen.settle();
  }

  @After
  public void restore() {
    Remembered.forget();
    Prefs.setGuiScale(1);
    Dialogs.useTheme(themeBefore);
  }

  /** Every entry with a dialog. */
  private static List<String> commands() {
    return entries(Screen.menu())
        .filter(
            label -> !label.matches("-|Worked Examples|.* Manual|Explore Subspace|Review Faces"))
        .collect(Collectors.toList());
  }

  private static Stream<String> entries(Menu menu) {
    return IntStream.range(0, menu.getItemCount())
        .mapToObj(menu::getItem)
        .flatMap(
            item ->
                item instanceof Menu && !item.getLabel().equals("Worked Examples")
                    ? entries((Menu) item)
                    : Stream.of(item.getLabel()));
  }

  private static void assertOnScreen(Dialog dialog) {
    Rectangle whole = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
    assertTrue(dialog.getTitle() + " " + dialog.getBounds(), whole.contains(dialog.getBounds()));
  }

  private void awaitRows(int least) {
    screen.await("the results", () -> Analyzer.getResultsTable().size() >= least);
    screen.settle();
  }

  @Test
  public void everyDialogFitsASmallScreenInBothThemes() {
    for (LookAndFeel theme : asList(new FlatLightLaf(), new FlatDarkLaf())) {
      Dialogs.useTheme(theme);
      for (String command : commands()) {
        Dialog dialog = dialogs.reopen(command);
        String name = "dialog " + (theme instanceof FlatDarkLaf ? "dark " : "light ") + command;
        screen.shoot(name, dialog);
        assertTrue(name + dialog.getSize(), dialog.getHeight() <= 500 && dialog.getWidth() <= 720);
        EventThread.run(((JButton) Screen.find(dialog, "More"))::doClick);
        screen.shoot(name + " more", dialog);
        assertOnScreen(dialog);
        assertTrue(
            name + " scrolls",
            Screen.descendants(dialog)
                .noneMatch(part -> part instanceof JScrollBar && part.isShowing()));
        EventThread.run(((JButton) Screen.find(dialog, "Cancel"))::doClick);
      }
    }
    assertEquals(1, WindowManager.getImageCount());
  }

  @Test
  public void atALargeGuiScaleTheLargestDialogScrollsAndHelpOpens() {
    Prefs.setGuiScale(1.5);
    Dialog dialog = dialogs.reopen("Compare Methods");
    dialogs.type(dialog, "ridge", "2");
    screen.shoot("dialog scaled", dialog);
    assertOnScreen(dialog);
    screen.hover(Screen.find(dialog, "ridge label"));
    screen.await(
        "a tooltip",
        () ->
            Stream.concat(Stream.of(dialog), Stream.of(dialog.getOwnedWindows()))
                .flatMap(Screen::descendants)
                .anyMatch(part -> part instanceof JToolTip && part.isShowing()));
    screen.shoot("dialog tooltip", dialog);
    screen.press(KeyEvent.VK_F1);
    assertTrue(screen.dialog("Compare Methods Help").isShowing());
  }

  @Test
  public void withAnOutputActiveTheLastDataSetIsOfferedAndNoOutput() {
    IJ.run("Open Sample Faces", "sample=harsh-light");
    IJ.runMacro("run('2DPCA', 'image=faces'); selectImage(nImages);");
    screen.settle();
    assertTrue(WindowManager.getCurrentImage().getTitle().startsWith("faces 2DPCA"));
    Dialog dialog = dialogs.reopen("Eigenfaces");
    assertEquals(2, Dialogs.items(dialog, "image").size());
    assertEquals(3, Dialogs.items(dialog, "test").size());
    assertTrue(Dialogs.text(dialog, "image").startsWith("faces  (200 images"));
    int rows = Analyzer.getResultsTable().size();
    dialogs.accept(dialog);
    awaitRows(rows + 1);
    assertEquals("faces", Analyzer.getResultsTable().getStringValue("Image", rows));
  }

  @Test
  public void changesAreRememberedMarkedUnderAClosedMoreAndReset() {
    Dialog first = dialogs.reopen("2DPCA");
    assertFalse(Screen.find(first, "changes").isShowing());
    assertFalse(Screen.find(first, "folds").isEnabled());
    assertEquals("", Dialogs.text(first, "per_class"));
    dialogs.type(first, "components", "3");
    dialogs.set(first, "split", "folds");
    assertTrue(Screen.find(first, "folds").isEnabled());
    assertFalse(Screen.find(first, "train").isEnabled());
    dialogs.click(first, "More");
    screen.click(dialogs.field(first, "details"));
    dialogs.accept(first);
    awaitRows(1);

    Dialog second = dialogs.reopen("2DPCA");
    assertEquals("3", Dialogs.text(second, "components"));
    assertFalse(Screen.find(second, "details").isShowing());
    assertTrue(Dialogs.text(second, "changes").matches("Changed under More: .*Details.*"));
    screen.shoot("dialog changed", second);
    dialogs.press(KeyEvent.VK_ALT, KeyEvent.VK_R);
    dialogs.awaitText(second, "components", "auto");
    screen.await("the marks to go", () -> !Screen.find(second, "changes").isShowing());
    screen.press(KeyEvent.VK_ESCAPE);
    screen.await("Esc to cancel", () -> !second.isShowing());
    assertEquals("first", Dialogs.text(dialogs.reopen("2DPCA"), "split"));
  }

  @Test
  public void aBadValueIsExplainedInPlaceUnlessItsFieldIsGrey() {
    Dialog dialog = dialogs.reopen("Eigenfaces");
    dialogs.type(dialog, "train", "many");
    dialogs.awaitText(dialog, "message", "“Training images: many” cannot be used. Give a number");
    dialogs.click(dialog, "OK");
    screen.await("the focus to return", Screen.find(dialog, "train")::isFocusOwner);
    screen.shoot("dialog bad value", dialog);
    dialogs.set(dialog, "split", "odd");
    dialogs.accept(dialog);
    awaitRows(1);
  }

  @Test
  public void aBadValueOnAnotherTabIsMarkedAndBroughtIntoSight() {
    Dialog dialog = dialogs.reopen("2DPCA");
    dialogs.type(dialog, "neighbours", "few");
    JTabbedPane tabs =
        (JTabbedPane)
            SwingUtilities.getAncestorOfClass(JTabbedPane.class, dialogs.field(dialog, "details"));
    assertFalse(Screen.find(dialog, "neighbours").isShowing());
    assertNotNull(tabs.getIconAt(tabs.indexOfTab("Method")));
    assertNull(tabs.getIconAt(tabs.indexOfTab("Output")));
    dialogs.click(dialog, "More");
    dialogs.click(dialog, "OK");
    screen.await("the focus to return", Screen.find(dialog, "neighbours")::isFocusOwner);
  }

  @Test
  public void disturbFacesAsksForAnAmountInItsOwnWords() {
    Dialog dialog = dialogs.reopen("Disturb Faces");
    dialogs.awaitText(dialog, "message", "Fill in at least one amount");
    assertEquals(Widgets.accent(), Screen.find(dialog, "message").getForeground());
    screen.press(KeyEvent.VK_ENTER);
    dialogs.awaitText(
        dialog, "message", "one of “Cover (share of area)”, “Noise (share of greys)”");
  }

  @Test
  public void aRunThatFailsComesBackAndOnlyTheMendedRunIsRecorded() {
    Recorder recorder = new Recorder();
    Dialog dialog = dialogs.reopen("Label Faces");
    dialogs.type(dialog, "per_class", "7");
    screen.press(KeyEvent.VK_ENTER);
    dialogs.awaitText(dialog, "message", "“Slices a subject: 7” does not divide");
    screen.shoot("dialog failed run", screen.dialog("Label Faces"));
    dialogs.type(dialog, "per_class", "5");
    screen.press(KeyEvent.VK_ENTER);
    screen.await("the line", () -> recorder.getText().contains("per_class=5"));
    assertFalse(recorder.getText(), recorder.getText().contains("per_class=7"));
    recorder.close();
  }

  @Test
  public void askingAgainStartsFromThatRunAndIsRecorded() {
    ImagePlus faces = WindowManager.getCurrentImage();
    Job job = new MethodMenu().job("2dpca");
    job.options().read("components=3 split=odd");
    job.options().supplyInput(faces);
    IJ.run("Open Sample Faces", "sample=harsh-light");
    Recorder recorder = new Recorder();
    EventThread.run(job::askAgain);
    Dialog dialog = screen.dialog("2DPCA");
    dialogs.accept(dialog);
    screen.await("the line", () -> recorder.getText().contains("run(\"2DPCA\""));
    String line = recorder.getText();
    recorder.close();
    assertTrue(line, line.matches("(?s).*image=faces .*components=3 .*split=odd .*"));
    assertEquals(
        job.options().get("show").choices().contains("summary"), line.contains("show=summary"));
  }

  @Test
  public void theLiveLineFollowsAChoiceMadeByKeyboard() {
    Dialog dialog = dialogs.reopen("Open Sample Faces");
    dialogs.awaitText(dialog, "message", "20 synthetic people");
    screen.await("the focus", Screen.find(dialog, "sample")::isFocusOwner);
    screen.press(KeyEvent.VK_H);
    dialogs.awaitText(dialog, "message", "15 synthetic people");
    screen.press(KeyEvent.VK_ENTER);
    screen.await("the sample", () -> WindowManager.getImage("harsh-light") != null);
  }

  @Test
  public void aFileToSaveGetsASaveDialog() {
    IJ.run("2DPCA", "images=false curve=false");
    OpenDialog.setDefaultDirectory(folder.getRoot().getPath());
    Dialog dialog = dialogs.reopen("Save Results");
    dialogs.click(dialog, "csv browse");
    Dialog chooser = screen.dialog("CSV file");
    screen.shoot("dialog save", chooser);
    assertTrue(
        Screen.descendants(chooser)
            .anyMatch(
                part ->
                    part instanceof JFileChooser
                        && ((JFileChooser) part).getDialogType() == JFileChooser.SAVE_DIALOG));
    screen.press(KeyEvent.VK_ENTER);
    dialogs.awaitText(dialog, "message", "Writes 1 row of");
    dialogs.accept(dialog);
    screen.await("the file", new File(folder.getRoot(), "Results.csv")::isFile);
  }

  @Test
  public void theChecklistFollowsWhatIsTyped() {
    Dialog dialog = dialogs.reopen("Compare Methods");
    dialogs.set(dialog, "methods", "2dpca(components=4,distance=euclidean),GLRAM");
    assertTrue(((JCheckBox) Screen.find(dialog, "2DPCA")).isSelected());
    assertFalse(((JCheckBox) Screen.find(dialog, "Pixels")).isSelected());
    dialogs.click(dialog, "GLRAM");
    dialogs.click(dialog, "Pixels");
    assertEquals("Pixels,2dpca(components=4,distance=euclidean)", Dialogs.text(dialog, "methods"));
  }

  @Test
  public void aComparisonShowsAnOptionOfOneMethodOnlyWhenItIsSet() {
    Dialog dialog = dialogs.reopen("Compare Methods");
    assertTrue(Screen.descendants(dialog).noneMatch(part -> "skip".equals(part.getName())));
    screen.press(KeyEvent.VK_ESCAPE);
    screen.awaitCommands();

    IJ.runMacro("run('Compare Methods', 'methods=Eigenfaces,2DPCA skip=3 show=summary');");
    screen.click(new Summary(screen).part("Run again with…"));

    assertEquals("3", Dialogs.text(screen.dialog("Compare Methods"), "skip"));
  }
}

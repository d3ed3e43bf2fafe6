package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.imagej.manual.ManualWindow;
import fiji.plugin.facerec.imagej.manual.Pages;
import java.awt.Window;
import org.jspecify.annotations.Nullable;

/** The page behind a Help button: the command's part of the manual, and then its options. */
public final class Help {
  /** The name of a command's plugin attribute that gives its page, such as methods.md. */
  public static final String PAGE = "help";

  private Help() {}

  /** For the event thread. */
  public static void show(@Nullable Window owner, Options options) {
    String path = "docs/" + options.helpPage();
    StringBuilder page =
        new StringBuilder(options.description())
            .append("\n\n")
            .append(Pages.section(path, options.label()));
    page.append("\n\n[The whole page](").append(options.helpPage()).append(")\n\n");
    page.append("## Options of ")
        .append(options.label())
        .append("\n\n| In the dialog | In a macro | Meaning |\n|---|---|---|\n");
    for (Option option : options.all()) {
      String choices =
          option.choices().isEmpty() ? "" : " One of: " + String.join(", ", option.choices()) + ".";
      page.append(
          String.join(
              " | ",
              "",
              option.label(),
              "`" + option.key() + "=" + option.defaultText() + "`",
              option.description() + choices,
              "\n"));
    }
    ManualWindow.open(owner, options.label() + " Help", path, page.toString());
  }

  /** Text for a Swing label that holds HTML. */
  public static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}

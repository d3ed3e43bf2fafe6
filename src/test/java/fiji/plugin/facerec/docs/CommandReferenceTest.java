package fiji.plugin.facerec.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.junit.Test;

/** Checks the option tables of docs/commands.md, and with -Drewrite writes them anew. */
public class CommandReferenceTest {
  private static final Path PAGE = Paths.get("docs", "commands.md");

  private final OptionTables tables =
      new OptionTables(MenuEntry.commands().stream().map(MenuEntry::command).collect(toList()));

  @Test
  public void theTablesAreUpToDate() throws IOException {
    String fresh = freshPage();
    if (Boolean.getBoolean("rewrite")) {
      Files.write(PAGE, fresh.getBytes(UTF_8));
    }
    assertEquals(
        "The option tables of "
            + PAGE
            + " are stale. Run: mvn test -Dtest=CommandReferenceTest -Drewrite\n",
        fresh,
        Page.read(PAGE));
  }

  @Test
  public void aWrongDefaultIsMended() {
    String fresh = freshPage();
    String right = "| `first` |";
    assertTrue(fresh.contains(right));
    assertEquals(fresh, tables.fill(fresh.replace(right, "| `last` |")));
  }

  @Test
  public void aCommandWithoutMarkersIsNamed() {
    String page = freshPage().replace("[//]: # (options of Show Model)", "");
    String message = assertThrows(AssertionError.class, () -> tables.fill(page)).getMessage();
    assertTrue(message, message.endsWith("[Show Model]"));
  }

  private String freshPage() {
    return tables.fill(Page.read(PAGE));
  }
}

package fiji.plugin.facerec.docs;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Macros;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/**
 * Runs a page's examples from the top, in one ImageJ. A {@code text} block straight after an
 * example is what that must print. Paths under /data lead to a temporary folder, in which faces/
 * has the first sample as a folder for each subject, beside new.jpg and group.jpg.
 */
@RunWith(Parameterized.class)
public class ExamplesIT {
  private static final List<String> LANGUAGES = Arrays.asList("javascript", "java", "groovy");

  @Rule public final Macros macros = new Macros();
  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  private final Page page;

  public ExamplesIT(Page page) {
    this.page = page;
  }

  @Parameters(name = "{0}")
  public static List<Page> pages() {
    return Page.all().stream().filter(page -> !examples(page).isEmpty()).collect(toList());
  }

  @Test
  public void theExamplesRun() throws Exception {
    Path data = temporary.newFolder().toPath();
    if (page.text.contains("/data/faces")) {
      writeFaces(data);
    }
    for (FencedCodeBlock example : examples(page)) {
      String code = example.getLiteral().replace("/data/", Page.slashed(data) + "/");
      List<String> printed = Arrays.asList(run(example.getInfo(), code).split("\\R"));
      assertEquals("", printed.stream().filter(s -> s.contains("Exception")).findAny().orElse(""));
      for (String line : expected(example.getNext())) {
        assertTrue(line + " is not in " + printed, printed.contains(line));
      }
    }
  }

  private String run(String language, String code) throws Exception {
    switch (language) {
      case "java":
        return Scripts.java(code, temporary.newFolder().toPath());
      case "groovy":
        return Scripts.groovy(code);
      default:
        macros.run(code);
        return macros.log();
    }
  }

  private static String[] expected(Node next) {
    return next instanceof FencedCodeBlock && ((FencedCodeBlock) next).getInfo().equals("text")
        ? ((FencedCodeBlock) next).getLiteral().split("\n")
        : new String[0];
  }

  private static List<FencedCodeBlock> examples(Page page) {
    return page.nodes(FencedCodeBlock.class).stream()
        .filter(block -> LANGUAGES.contains(block.getInfo()))
        .collect(toList());
  }

  private static void writeFaces(Path folder) throws IOException {
    ImageStack stack =
        IJ.openImage(Paths.get("sample-stacks/faces.tif").toAbsolutePath().toString()).getStack();
    for (int slice = 1; slice <= stack.size(); slice++) {
      Path file = folder.resolve("faces/" + stack.getSliceLabel(slice) + ".pgm");
      Files.createDirectories(file.getParent());
      IJ.saveAs(new ImagePlus("", stack.getProcessor(slice)), "pgm", file.toString());
    }
    ImageProcessor face = stack.getProcessor(1);
    IJ.saveAs(new ImagePlus("", face), "jpg", folder.resolve("new.jpg").toString());
    ImageProcessor group = face.createProcessor(2 * face.getWidth(), face.getHeight());
    group.insert(face, 0, 0);
    group.insert(stack.getProcessor(stack.size()), face.getWidth(), 0);
    IJ.saveAs(new ImagePlus("", group), "jpg", folder.resolve("group.jpg").toString());
  }
}

package fiji.plugin.facerec.imagej.manual;

import static java.util.Objects.requireNonNull;

import fiji.plugin.facerec.linalg.InnerLoops;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;

/**
 * The files of docs/ and macros/ in the jar, by their paths in the project, such as
 * docs/methods.md.
 */
public final class Pages {
  static final String CONTENTS = "docs/README.md";

  private static final List<Extension> EXTENSIONS =
      Arrays.asList(TablesExtension.create(), HeadingAnchorExtension.create());

  private Pages() {}

  public static @Nullable URL find(String path) {
    return Pages.class.getResource("/fiji/plugin/facerec/" + path);
  }

  public static String text(String path) {
    try (BufferedReader reader =
        new BufferedReader(
            new InputStreamReader(
                requireNonNull(find(path), path).openStream(), StandardCharsets.UTF_8))) {
      return reader.lines().collect(Collectors.joining("\n", "", "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A page as it is shown. The contents also say how fast this Java does arithmetic. */
  static String shown(String path) {
    return path.equals(CONTENTS)
        ? text(path)
            .replaceFirst(
                "(?m)^## ",
                Matcher.quoteReplacement(InnerLoops.inUse())
                    + " See [Make it faster](installation.md#make-it-faster).\n\n$0")
        : text(path);
  }

  /** Markdown as the HTML that Swing knows, which jumps only to named anchors. */
  public static String html(String markdown) {
    String html =
        HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .build()
            .render(Parser.builder().extensions(EXTENSIONS).build().parse(markdown));
    return html.replaceAll(
            "<h(\\d) id=\"([^\"]*)\">(.*?)</h\\1>", "<h$1><a name=\"$2\">$3</a></h$1>")
        .replace(" />", ">");
  }

  /**
   * The section under the first heading {@code heading}, with its subsections; without one, the
   * whole page.
   */
  public static String section(String path, String heading) {
    String page = text(path);
    Matcher start = Pattern.compile("(?m)^(#+) " + Pattern.quote(heading) + "$").matcher(page);
    if (!start.find()) {
      return page;
    }
    Matcher end = Pattern.compile("(?m)^#{1," + start.group(1).length() + "} ").matcher(page);
    return page.substring(start.start(), end.find(start.end()) ? end.start() : page.length());
  }
}

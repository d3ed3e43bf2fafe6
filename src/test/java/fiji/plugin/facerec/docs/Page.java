package fiji.plugin.facerec.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/** A Markdown file of the checkout. */
final class Page {
  final Path path;
  final String text;

  Page(Path path) {
    this.path = path;
    this.text = read(path);
  }

  /** The manual, and the pages beside it. */
  static List<Page> all() {
    return Stream.of(".", "docs", "sample-stacks")
        .flatMap(folder -> files(folder, ".md").stream())
        .map(Page::new)
        .collect(Collectors.toList());
  }

  static List<Path> files(String folder, String ending) {
    try (Stream<Path> files = Files.list(Paths.get(folder))) {
      return files
          .filter(file -> file.toString().endsWith(ending))
          .map(Path::normalize)
          .sorted()
          .collect(Collectors.toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A path as links and the jar write it. */
  static String slashed(Path path) {
    return path.toString().replace('\\', '/');
  }

  /** The cells of every table row in {@code markdown}, headings included. */
  static List<List<String>> rows(String markdown) {
    return Arrays.stream(markdown.split("\n"))
        .filter(line -> line.startsWith("|") && !line.startsWith("|---"))
        .map(
            line ->
                Arrays.stream(line.substring(1).split("\\|"))
                    .map(String::trim)
                    .collect(Collectors.toList()))
        .collect(Collectors.toList());
  }

  /** In the order of the page. */
  <T extends Node> List<T> nodes(Class<T> type) {
    List<T> found = new ArrayList<>();
    collect(Parser.builder().build().parse(text), type, found);
    return found;
  }

  @Override
  public String toString() {
    return slashed(path);
  }

  private static <T extends Node> void collect(Node node, Class<T> type, List<T> found) {
    if (type.isInstance(node)) {
      found.add(type.cast(node));
    }
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      collect(child, type, found);
    }
  }
}

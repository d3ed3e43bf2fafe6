package fiji.plugin.facerec.docs;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import fiji.plugin.facerec.imagej.manual.Pages;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.junit.Test;

public class LinksTest {
  @Test
  public void everyLinkLeadsToAFileAndHeading() {
    List<String> broken = new ArrayList<>();
    for (Page page : Page.all()) {
      for (URI link : links(page)) {
        Path target = target(page, link);
        if (!Files.exists(target)
            || (link.getFragment() != null
                && !Pages.html(Page.read(target))
                    .contains("name=\"" + link.getFragment() + "\""))) {
          broken.add(page + ": " + link);
        }
      }
    }
    assertEquals(emptyList(), broken);
  }

  @Test
  public void theManualsLinksStayInsideTheJar() {
    List<String> outside = new ArrayList<>();
    for (Path path : Page.files("docs", ".md")) {
      targets(new Page(path))
          .filter(target -> Pages.find(Page.slashed(target)) == null)
          .forEach(target -> outside.add(path + ": " + target));
    }
    assertEquals(emptyList(), outside);
  }

  @Test
  public void theContentsListEveryPage() {
    List<Path> unlisted = Page.files("docs", ".md");
    Page contents = new Page(Paths.get("docs", "README.md"));
    unlisted.remove(contents.path);
    targets(contents).forEach(unlisted::remove);
    assertEquals(emptyList(), unlisted);
  }

  @Test
  public void everyPictureIsShown() {
    List<Path> unused = Page.files("docs/images", "");
    Page.all().stream().flatMap(LinksTest::targets).forEach(unused::remove);
    assertEquals(emptyList(), unused);
  }

  private static Stream<Path> targets(Page page) {
    return links(page).stream().map(link -> target(page, link));
  }

  private static Path target(Page page, URI link) {
    return link.getPath().isEmpty()
        ? page.path
        : page.path.resolveSibling(link.getPath()).normalize();
  }

  private static List<URI> links(Page page) {
    return Stream.concat(
            page.nodes(Link.class).stream().map(Link::getDestination),
            page.nodes(Image.class).stream().map(Image::getDestination))
        .map(URI::create)
        .filter(link -> !link.isAbsolute())
        .collect(toList());
  }
}

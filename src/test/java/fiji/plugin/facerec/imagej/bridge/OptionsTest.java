package fiji.plugin.facerec.imagej.bridge;

import static org.junit.Assert.assertEquals;

import fiji.plugin.facerec.commands.MethodMenu;
import fiji.plugin.facerec.work.Monitor;
import fiji.plugin.facerec.work.Work;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.junit.Test;

public class OptionsTest {
  private static final List<String> COMMANDS =
      Arrays.asList(
          "2dpca",
          "2d-lda",
          "CompareMethods",
          "eigenfaces",
          "fisherfaces",
          "bi-2dpca",
          "gabor-lda",
          "EnrollFaces");

  /** Lists each command's options with their defaults, on so many threads. */
  public static final class Listing implements IntFunction<List<String>> {
    @Override
    public List<String> apply(int threads) {
      Phaser start = new Phaser(threads);
      return new Work(threads, Monitor.NONE)
          .map(COMMANDS.size(), i -> defaults(COMMANDS.get(i), start));
    }

    private static String defaults(String name, Phaser start) {
      start.arriveAndAwaitAdvance();
      Job job =
          Character.isUpperCase(name.charAt(0))
              ? new MenuBridge().job("fiji.plugin.facerec.jobs." + name)
              : new MethodMenu().job(name);
      return job.options().all().stream()
          .map(option -> option.key() + "=" + option.defaultText())
          .collect(Collectors.joining(" "));
    }
  }

  @Test
  public void firstCallsOnSeveralThreadsFindEachOptionOnce()
      throws IOException, ReflectiveOperationException {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      classPath.add(new File(entry).toURI().toURL());
    }
    List<String> expected = new Listing().apply(1);
    for (int round = 0; round < 20; round++) {
      // Only in a new class loader is a call the first.
      try (URLClassLoader fresh =
          new URLClassLoader(
              classPath.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent())) {
        Object listing = fresh.loadClass(Listing.class.getName()).getConstructor().newInstance();
        assertEquals(expected, ((IntFunction<?>) listing).apply(COMMANDS.size()));
      }
    }
  }
}

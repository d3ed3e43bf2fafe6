package fiji.plugin.facerec;

import static org.junit.Assume.assumeTrue;

import java.nio.file.Path;
import java.nio.file.Paths;

/** The folder of real faces and reference results, named by the system property facerec.shared. */
public final class Shared {
  private Shared() {}

  /** A path in that folder. Skips the test if there is no such folder. */
  public static Path path(String relative) {
    String folder = System.getProperty("facerec.shared", "");
    assumeTrue("-Dfacerec.shared is not set", !folder.isEmpty());
    return Paths.get(folder).toAbsolutePath().resolve(relative);
  }
}

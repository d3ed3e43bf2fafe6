package fiji.plugin.facerec.demo;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import net.imagej.patcher.LegacyInjector;

/**
 * The main class of {@code mvn -Pdemo}. It must not load ImageJ before that is patched to run
 * headless.
 */
public final class Demo {
  private Demo() {}

  public static void main(String[] arguments) throws IOException {
    if (Boolean.getBoolean("headless")) {
      System.setProperty("java.awt.headless", "true");
    }
    boolean headless = GraphicsEnvironment.isHeadless();
    if (headless) {
      LegacyInjector.preinit();
    }
    boolean succeeded = new DemoJob(headless).run();
    if (headless || !succeeded) {
      System.exit(succeeded ? 0 : 1);
    }
  }
}

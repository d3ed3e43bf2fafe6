package fiji.plugin.facerec.demo;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Host;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import javax.imageio.ImageIO;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The README's second command, without a display. */
public class DemoIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Host demo(String property) throws Exception {
    return Host.run(Host.java("-Doutput=" + folder.getRoot(), property, Demo.class.getName()));
  }

  private String macro(String text) throws IOException {
    return "-Dmacro=" + Files.write(folder.newFile().toPath(), Collections.singleton(text));
  }

  @Test
  public void printsTheTableAndWritesThePictures() throws Exception {
    Host host = demo("-Dfaces=");
    assertEquals(host.output, 0, host.status);
    assertTrue(host.output, host.output.matches("(?s).*Accuracy.*2DPCA +8 +100 +100 .*"));
    assertNotNull(ImageIO.read(new File(folder.getRoot(), "faces 2DPCA figure.png")));
  }

  @Test
  public void takesTheUsersFacesAndFailsIfTheyAreMissing() throws Exception {
    assertEquals(0, demo("-Dfaces=sample-stacks/harsh-light.tif").status);
    assertTrue(new File(folder.getRoot(), "harsh-light 2DPCA mean.tif").isFile());
    assertEquals(1, demo("-Dfaces=no-such-folder").status);
  }

  @Test
  public void theStatusSaysWhetherAMacroFailed() throws Exception {
    assertEquals(0, demo(macro("print(1);")).status);
    assertEquals(1, demo(macro("print(undefined);")).status);
    assertEquals(1, demo(macro("run('2DPCA', 'components=2');")).status);
    assertEquals(1, demo(macro("run('No Such Command');")).status);
    assertEquals(1, demo(macro("exit('It went wrong');")).status);
  }
}

package fiji.plugin.facerec.commands;

import static fiji.plugin.facerec.commands.ImportFacesIT.INPUTS;
import static fiji.plugin.facerec.commands.ImportFacesIT.assertMentions;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.sun.net.httpserver.HttpServer;
import fiji.plugin.facerec.Macros;
import fiji.plugin.facerec.Shared;
import fiji.plugin.facerec.io.Archives;
import fiji.plugin.facerec.io.sets.OrlFaces;
import ij.Prefs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** ORL is only ever fetched from a server that the test starts on the loopback interface. */
public class OpenSampleFacesIT {
  @Rule public final Macros macros = new Macros();

  private final Path cached = Paths.get(Prefs.getPrefsDir(), "face-recognition", "att_faces.zip");
  private final AtomicInteger requests = new AtomicInteger();
  private volatile byte[] served = new byte[0];
  private HttpServer server;
  private String address;

  @Before
  public void serve() throws IOException {
    assertTrue("The cache must be the test's own", cached.toString().contains("target"));
    Files.deleteIfExists(cached);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          exchange.sendResponseHeaders(served.length > 0 ? 200 : 503, served.length);
          exchange.getResponseBody().write(served);
          exchange.close();
        });
    server.start();
    address = "http://127.0.0.1:" + server.getAddress().getPort() + "/att_faces.zip";
    System.setProperty(OrlFaces.ADDRESS_PROPERTY, address);
  }

  @After
  public void stop() throws IOException {
    if (server != null) {
      server.stop(0);
      Files.deleteIfExists(cached);
    }
  }

  private double correct(String method) {
    macros.command(method, "split=first train=5 images=false curve=false");
    return macros.last("Correct");
  }

  @Test
  public void theSyntheticSamplesScoreAsDocumented() {
    macros.run("run('Open Sample Faces');");
    assertEquals(200, macros.image("faces").getStackSize());
    assertEquals(89, correct("2DPCA"), 0);
    macros.command("Open Sample Faces", "sample=harsh-light");
    assertEquals(70, correct("2DPCA"), 0);
    assertEquals(103, correct("2D-LDA"), 0);
    assertEquals(0, requests.get());
  }

  @Test
  public void orlIsDownloadedOnceAndCredited() throws IOException {
    served = Archives.zip(Shared.path("data/orl"));
    macros.command("Open Sample Faces", "sample=orl");
    macros.command("Open Sample Faces", "sample=orl");
    assertMentions(macros.log(), "400 images of 92x112", "AT&T Laboratories Cambridge");
    assertEquals(1, requests.get());
    assertEquals(185, correct("2DPCA"), 0);
  }

  @Test
  public void anotherFileIsRefusedAndNotKept() throws IOException {
    for (String other : Arrays.asList("sets/names.zip", "damaged/web-page.gif")) {
      served = Files.readAllBytes(INPUTS.resolve(other));
      assertMentions(macros.failure("Open Sample Faces", "sample=orl"), "not the ORL database");
      assertFalse(Files.exists(cached));
    }
  }

  @Test
  public void withoutTheFileItSaysWhereToGetIt() {
    assertMentions(
        macros.failure("Open Sample Faces", "sample=orl"),
        "not be downloaded",
        address,
        cached.toString());
  }
}

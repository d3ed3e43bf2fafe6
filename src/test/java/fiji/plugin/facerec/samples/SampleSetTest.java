package fiji.plugin.facerec.samples;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileSaver;
import ij.io.Opener;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.Test;

public class SampleSetTest {
  @Test
  public void theGeneratorReproducesTheCommittedStacks() throws IOException {
    for (SampleSet set : SampleSet.values()) {
      ImageStack rendered = set.render();
      if (Boolean.getBoolean("facerec.writeSamples")) {
        Files.write(set.file(), new FileSaver(new ImagePlus("", rendered)).serialize());
      }
      ImageStack committed = new Opener().deserialize(Files.readAllBytes(set.file())).getStack();
      assertEquals(rendered.size(), committed.size());
      for (int slice = 1; slice <= rendered.size(); slice++) {
        assertEquals(rendered.getSliceLabel(slice), committed.getSliceLabel(slice));
        assertArrayEquals((byte[]) rendered.getPixels(slice), (byte[]) committed.getPixels(slice));
      }
    }
  }
}

package fiji.plugin.facerec.commands;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;

import fiji.plugin.facerec.Macros;
import fiji.plugin.facerec.Shared;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Protocol;
import fiji.plugin.facerec.evaluate.ReconstructionError;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.TwoDPca;
import fiji.plugin.facerec.work.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Counts and values on real faces, against an independent NumPy implementation. */
public class ReferenceIT {
  @Rule public final Macros macros = new Macros();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private void importSet(String name) {
    macros.command("Import Faces", "source=" + Macros.quoted(Shared.path("data/" + name)));
  }

  private static List<String[]> rows(Path csv) throws IOException {
    // Only a field in quotes can hold a comma.
    return Files.readAllLines(csv).stream()
        .map(line -> line.split(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)", -1))
        .collect(Collectors.toList());
  }

  @Test
  public void everyExpectedCountHolds() throws IOException {
    List<String[]> expected = rows(Shared.path("reference/expected-accuracy.csv"));
    List<String> wrong = new ArrayList<>();
    String open = "";
    for (String[] row : expected.subList(1, expected.size())) {
      if (!row[0].equals(open)) {
        open = row[0];
        importSet(open);
      }
      macros.command(row[1], row[2] + " copies=keep images=false curve=false");
      if (macros.last("Correct") != Double.parseDouble(row[3])
          || macros.last("Tested") != Double.parseDouble(row[4])) {
        wrong.add(String.join(" ", row) + ", but got " + macros.last("Correct"));
      }
    }
    assertEquals(Collections.emptyList(), wrong);
    assertEquals(expected.size() - 1, macros.results().size());
  }

  @Test
  public void theWiderFamilyHoldsWithinItsTolerance() throws IOException {
    List<String> wrong = new ArrayList<>();
    String open = "";
    List<String[]> expected = rows(Shared.path("reference/expected-family.csv"));
    for (String[] row : expected.subList(1, expected.size())) {
      if (!row[0].equals(open)) {
        open = row[0];
        importSet(open);
      }
      macros.command(row[1], row[2] + " copies=keep images=false curve=false");
      if (Math.abs(macros.last("Correct") - Double.parseDouble(row[3]))
          > Double.parseDouble(row[4])) {
        wrong.add(String.join(" ", row) + ", but got " + macros.last("Correct"));
      }
    }
    assertEquals(Collections.emptyList(), wrong);
    assertEquals(expected.size() - 1, macros.results().size());
  }

  @Test
  public void nmfAndIcaConvergeAndRebuildOrlAsScikitLearnDoes() {
    importSet("orl");
    macros.command("NMF", "split=first train=5 components=25 curve=false");
    assertEquals(22.0, macros.last("RMSE"), 0.03 * 22.0);
    macros.command("ICA", "split=first train=5 components=25 curve=false");
    assertEquals(21.3, macros.last("RMSE"), 0.05);
    assertFalse(macros.log(), macros.log().contains("converged"));
  }

  @Test
  public void everyExpectedValueHolds() throws IOException {
    importSet("orl");
    Map<String, Double> actual = new HashMap<>();
    eigenvalues(actual, "2DPCA", "2DPCA", "", 1);
    eigenvalues(actual, "\"2DDPCA second pass, components=8\"", "2DDPCA", "components=8", 3);
    eigenvalues(actual, "Bi-2DPCA second side", "Bi-2DPCA", "", 3);
    eigenvalues(actual, "2D-LDA", "2D-LDA", "", 1);
    eigenvalues(actual, "\"2D-LDA, ridge=0\"", "2D-LDA", "ridge=0", 1);
    eigenvalues(actual, "Eigenfaces", "Eigenfaces", "", 1);
    List<String[]> axes = rows(run("2DPCA", "components=20").resolve("orl 2DPCA basis.csv"));
    IntStream.range(1, axes.size())
        .forEach(
            j -> actual.put("2DPCA \"axis 1, entry " + j + "\"", Double.valueOf(axes.get(j)[1])));
    FaceSet orl = Stacks.faces(macros.image("orl"), 0);
    Planes rebuilt = Stacks.planes(macros.image("orl 2DPCA progression"));
    for (int d = 1; d <= rebuilt.count(); d++) {
      actual.put(
          "2DPCA RMSE of s1/6 rebuilt from " + d,
          ReconstructionError.between(orl.images().get(5), rebuilt.get(d - 1)));
    }
    Fit trial =
        Experiment.of(orl, Protocol.first(5))
            .run(Recipe.of(new TwoDPca()), Work.onAllCores())
            .firstFit();
    actual.put(
        "2DPCA \"distance s1/6 to s1/1, components=8\"",
        trial.gallery().distance(trial.features(5), trial.features(0)));

    List<String[]> expected = rows(Shared.path("reference/expected-values.csv"));
    for (String[] row : expected.subList(1, expected.size())) {
      String key = row[0] + " " + row[1];
      double value = Double.parseDouble(row[2]);
      assertNotNull(key, actual.get(key));
      assertEquals(
          key,
          value,
          actual.get(key),
          Math.abs(value) * (key.matches(".*(eigenvalue|axis).*") ? 1e-6 : 1e-4));
    }
  }

  private void eigenvalues(
      Map<String, Double> into, String name, String method, String options, int column)
      throws IOException {
    List<String[]> table = rows(run(method, options).resolve("orl " + method + " eigenvalues.csv"));
    for (int k = 1; k <= 5; k++) {
      into.put(name + " eigenvalue " + k, Double.valueOf(table.get(k)[column]));
    }
  }

  private Path run(String method, String options) throws IOException {
    Path output = folder.newFolder().toPath();
    macros.command(method, "split=first train=5 " + options + " output=" + Macros.quoted(output));
    return output;
  }
}

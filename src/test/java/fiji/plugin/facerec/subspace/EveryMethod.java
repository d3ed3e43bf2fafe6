package fiji.plugin.facerec.subspace;

import static org.junit.Assert.assertArrayEquals;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.RandomFaces;
import fiji.plugin.facerec.evaluate.Protocol;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/**
 * Runs a test on each installed method with its defaults, and with every other choice of each of
 * its own options.
 */
@RunWith(Parameterized.class)
public abstract class EveryMethod {
  static final Work WORK = Work.onAllCores();
  static final Protocol SPLIT = Protocol.first(3);

  final Method method;
  final Recipe recipe;

  EveryMethod(Method method) {
    this.method = method;
    this.recipe = Recipe.of(method).with(Components.of(2, 3));
  }

  @Parameterized.Parameters(name = "{0}")
  public static List<Object[]> methods() {
    Map<String, Recipe> recipes = new LinkedHashMap<>();
    for (Method method : Installed.METHODS.all()) {
      // The default grid is too fine for these small images.
      Recipe recipe =
          Recipe.of(method).has("grid") ? Recipe.of(method).with("grid", 2) : Recipe.of(method);
      recipes.put(method.name(), recipe);
      for (Option option : Option.allOf(method.getClass())) {
        option.choices().stream()
            .filter(choice -> !choice.equals(option.defaultText()))
            .forEach(
                choice ->
                    recipes.put(method.name() + " " + choice, recipe.with(option.key(), choice)));
      }
    }
    recipes.put("Eigenfaces skip", Recipe.of(new Eigenfaces()).with("skip", 1));
    recipes.put("Modular DCT", Recipe.of(new ModularTwoDPca()).with("grid", 2).with("dct", 0.9));
    return recipes.entrySet().stream()
        .map(entry -> new Object[] {entry.getKey(), entry.getValue().method()})
        .collect(Collectors.toList());
  }

  /**
   * A method that encodes images in a way that cannot be undone need not be linear in the greys.
   */
  boolean linear() {
    return method.encoder(8, 8).reversible();
  }

  void forAnyFaces(Consumer<FaceSet> check) {
    qt().withExamples(linear() ? 8 : 1)
        .withShrinkCycles(0)
        .forAll(integers().between(1, 1 << 20))
        .checkAssert(seed -> check.accept(RandomFaces.any(seed)));
  }

  float[][] features(FaceSet training, FaceSet projected, Work work) {
    return recipe.fit(training, work).project(projected.images(), work);
  }

  static void assertClose(float[][] expected, float[][] actual, double share) {
    double largest =
        Arrays.stream(expected).mapToDouble(Matrices::largestMagnitude).max().getAsDouble();
    for (int i = 0; i < expected.length; i++) {
      assertArrayEquals(expected[i], actual[i], (float) (share * largest));
    }
  }
}

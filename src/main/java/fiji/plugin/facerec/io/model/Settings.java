package fiji.plugin.facerec.io.model;

import fiji.plugin.facerec.match.Classifier;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.match.Matching;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.subspace.BiTwoDPca;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Count;
import fiji.plugin.facerec.subspace.Direction;
import fiji.plugin.facerec.subspace.DoubleTwoDPca;
import fiji.plugin.facerec.subspace.Eigenfaces;
import fiji.plugin.facerec.subspace.Fisherfaces;
import fiji.plugin.facerec.subspace.GaborLda;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.TwoDLda;
import fiji.plugin.facerec.subspace.TwoDPca;
import fiji.plugin.facerec.subspace.Weighting;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Keys;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A recipe as lines of {@code key=value}, with the keys and values of the macro options. */
public final class Settings {
  private final Map<String, String> lines = new LinkedHashMap<>();

  private Settings() {}

  /** Every setting, the method's name first. */
  public static List<String> of(Recipe recipe) {
    Settings settings = new Settings();
    settings.put("method", recipe.method().name());
    settings.put("components", recipe.components().first());
    settings.put("components2", recipe.components().second());
    settings.put("energy", Keys.of(recipe.components().energy()));
    settings.put("lighting", Keys.of(recipe.lighting()));
    settings.put("dct", Keys.of(recipe.dct()));
    settings.put("distance", Keys.of(recipe.matching().distance()));
    settings.put("neighbours", recipe.matching().neighbours());
    settings.put("classifier", Keys.of(recipe.matching().classifier()));
    settings.putOwn(recipe.method());
    return settings.lines.entrySet().stream()
        .map(line -> line.getKey() + "=" + line.getValue())
        .collect(Collectors.toList());
  }

  static Recipe parse(String text) {
    Settings settings = new Settings();
    for (String line : text.split("\n", -1)) {
      String[] parts = line.split("=", 2);
      ValueReader.require(parts.length == 2, "A setting has no value");
      settings.put(parts[0], parts[1]);
    }
    return settings.recipe();
  }

  private void putOwn(Method method) {
    if (method instanceof TwoDPca) {
      put("direction", Keys.of(((TwoDPca) method).direction()));
    } else if (method instanceof TwoDLda) {
      put("direction", Keys.of(((TwoDLda) method).direction()));
      put("ridge", Keys.of(((TwoDLda) method).ridge()));
    } else if (method instanceof Eigenfaces) {
      put("scatter", Keys.of(((Eigenfaces) method).scatter()));
      put("skip", ((Eigenfaces) method).skip());
    } else if (method instanceof Fisherfaces) {
      put("pca", ((Fisherfaces) method).pca());
      put("ridge", Keys.of(((Fisherfaces) method).ridge()));
    } else if (method instanceof ModularTwoDPca) {
      ModularTwoDPca modular = (ModularTwoDPca) method;
      put("grid", modular.grid());
      put("block_dct", Keys.of(modular.dct()));
      put("weights", Keys.of(modular.weighting().kind()));
      put("keep", Keys.of(modular.weighting().keep()));
      put("component_weights", joined(modular.weighting().componentWeights()));
      put("block_weights", joined(modular.weighting().blockWeights()));
    } else if (!(method instanceof DoubleTwoDPca
        || method instanceof BiTwoDPca
        || method instanceof GaborLda)) {
      throw new InputException(
          "A model of " + method.name() + " cannot be saved. Use a method of the menu.");
    }
  }

  private Recipe recipe() {
    return Recipe.of(method())
        .with(
            new Components(
                new Count(get("components")), new Count(get("components2")), number("energy")))
        .with(choice("lighting", Lighting.values()))
        .withDct(number("dct"))
        .with(
            new Matching(
                choice("distance", Distance.values()),
                Integer.parseInt(get("neighbours")),
                choice("classifier", Classifier.values())));
  }

  private Method method() {
    switch (get("method")) {
      case "2DPCA":
        return new TwoDPca(choice("direction", Direction.values()));
      case "2DDPCA":
        return new DoubleTwoDPca();
      case "Bi-2DPCA":
        return new BiTwoDPca();
      case "2D-LDA":
        return new TwoDLda(choice("direction", Direction.values()), number("ridge"));
      case "Eigenfaces":
        return new Eigenfaces(
            choice("scatter", Eigenfaces.Scatter.values()), Integer.parseInt(get("skip")));
      case "Fisherfaces":
        return new Fisherfaces(new Count(get("pca")), number("ridge"));
      case "Gabor-LDA":
        return new GaborLda();
      case "Weighted Modular 2DPCA":
        Weighting weighting =
            new Weighting(
                choice("weights", Weighting.Kind.values()),
                number("keep"),
                numbers("component_weights"),
                numbers("block_weights"));
        return new ModularTwoDPca(Integer.parseInt(get("grid")), number("block_dct"), weighting);
      default:
        throw new IllegalArgumentException("The method is unknown to this release");
    }
  }

  private void put(String key, Object value) {
    lines.put(key, value.toString());
  }

  private String get(String key) {
    return Optional.ofNullable(lines.get(key))
        .orElseThrow(() -> new IllegalArgumentException("The setting " + key + " is missing"));
  }

  private double number(String key) {
    return Double.parseDouble(get(key));
  }

  private double[] numbers(String key) {
    return get(key).isEmpty()
        ? new double[0]
        : Arrays.stream(get(key).split(",", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  private <E extends Enum<E>> E choice(String key, E[] choices) {
    return Arrays.stream(choices)
        .filter(choice -> Keys.of(choice).equals(get(key)))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("The " + key + " is unknown to this release"));
  }

  private static String joined(double[] numbers) {
    return Arrays.stream(numbers).mapToObj(Keys::of).collect(Collectors.joining(","));
  }
}

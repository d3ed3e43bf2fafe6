package fiji.plugin.facerec.bench;

import fiji.plugin.facerec.subspace.BiTwoDPca;
import fiji.plugin.facerec.subspace.DoubleTwoDPca;
import fiji.plugin.facerec.subspace.Eigenfaces;
import fiji.plugin.facerec.subspace.Fisherfaces;
import fiji.plugin.facerec.subspace.GaborLda;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.TwoDLda;
import fiji.plugin.facerec.subspace.TwoDPca;
import ij.ImagePlus;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Every method under every protocol, and on stacks of other shapes and sizes. */
final class MethodJobs {
  static final List<Method> ENGINES =
      Arrays.asList(
          new TwoDPca(),
          new DoubleTwoDPca(),
          new TwoDLda(),
          new BiTwoDPca(),
          new ModularTwoDPca(),
          new Eigenfaces(),
          new Fisherfaces(),
          new GaborLda());
  static final String[] METHODS = ENGINES.stream().map(Method::name).toArray(String[]::new);

  /** Width, height, subjects and bit depth. */
  private static final int[][] SHAPES = {
    {32, 32, 2, 8},
    {32, 32, 2000, 8},
    {61, 47, 200, 16},
    {17, 601, 40, 32},
    {601, 17, 40, 8},
    {256, 256, 40, 16},
    {1024, 1024, 10, 8}
  };

  private MethodJobs() {}

  static void protocols() {
    ImagePlus small = Inputs.open("orl");
    String[] runs = {
      "",
      "curve=true",
      "images=true",
      "details",
      "lighting=tan-triggs",
      "split=random",
      "split=folds",
      "split=leave-one-out"
    };
    Timing.header(
        Stream.concat(
                Stream.of("Seconds", "`split=first`"),
                Arrays.stream(runs).skip(1).map(run -> "`" + run + "`"))
            .toArray(String[]::new));
    for (String method : METHODS) {
      Timing.row(
          Stream.concat(
                  Stream.of(method),
                  Arrays.stream(runs).map(run -> Timing.command(1, small, method, run)))
              .toArray());
    }
  }

  static void large() {
    ImagePlus large = Inputs.open("large");
    Timing.header("20,000 images, `train=9`", "Seconds", "`curve=true`", "Accuracy");
    for (String method : METHODS) {
      String counts = method.equals("Fisherfaces") ? "pca=300 components=100" : "";
      Timing.row(
          method + " " + counts,
          Timing.command(2, large, method, "train=9 " + counts),
          Timing.command(2, large, method, "train=9 curve=true " + counts),
          Timing.last("Accuracy"));
    }
  }

  static void shapes() {
    Timing.header(
        Stream.concat(Stream.of("Seconds"), Arrays.stream(METHODS)).toArray(String[]::new));
    for (int[] shape : SHAPES) {
      ImagePlus stack = Inputs.faces(shape[0], shape[1], shape[2], shape[3]);
      String name = shape[0] + "×" + shape[1] + ", " + shape[3] + "-bit, " + shape[2] + " subjects";
      Timing.row(
          Stream.concat(
                  Stream.of(name),
                  Arrays.stream(METHODS).map(method -> Timing.command(0.5, stack, method, "")))
              .toArray());
    }
  }

  static void scaling() {
    Timing.header("Microseconds an image to fit and project", "2DPCA", "2DDPCA", "2D-LDA");
    for (int subjects : new int[] {200, 2000, 20_000}) {
      ImagePlus stack = Inputs.faces(92, 112, subjects, 8);
      Stream<Double> each =
          Arrays.stream(METHODS, 0, 3)
              .map(
                  method ->
                      1e6 * Timing.command(2, stack, method, "split=none") / stack.getStackSize());
      Timing.row(Stream.concat(Stream.of(stack.getStackSize() + " images"), each).toArray());
    }
  }
}

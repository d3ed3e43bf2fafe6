package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.evaluate.Split;
import fiji.plugin.facerec.evaluate.Trial;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.imagej.pictures.Ink;
import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Gallery;
import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Counts;
import fiji.plugin.facerec.subspace.Eigenfaces;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.Subspace;
import fiji.plugin.facerec.subspace.Training;
import fiji.plugin.facerec.subspace.VectorSubspace;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A method with particular counts: what the views draw from. */
final class Scene {
  private static final int IMAGES_FOR_MAP = 100;

  final FaceSet faces;
  final Method method;
  final Counts counts;
  final Shape shape;
  final Split split;

  /** The share of the training images' variance that their reconstructions keep. */
  final double energy;

  /** In percent; NaN if nothing is tested. */
  final double accuracy;

  private final Trial trial;
  private final float[][] features;
  private final Gallery gallery;
  private final Work work;
  private final Lazy<float[][]> map = new Lazy<>(this::twoDimensions);

  /** {@code counts} must be a part of the trial's. */
  Scene(FaceSet faces, Method method, Trial trial, Counts counts, double energy, Work work) {
    Subspace subspace = trial.projector().subspace();
    Shape part = subspace.part(counts).orElse(subspace.shape());
    this.faces = faces;
    this.method = method;
    this.counts = counts;
    this.shape = part;
    this.split = trial.split();
    this.energy = energy;
    this.trial = trial;
    this.work = work;
    float[][] cut =
        Arrays.stream(trial.features())
            .map(
                all ->
                    Plane.of(all, subspace.shape().groups(), subspace.shape().length())
                        .block(0, 0, part.groups(), part.length())
                        .toArray())
            .toArray(float[][]::new);
    this.features = cut;
    int[] subjects = Arrays.stream(split.training()).map(faces.labels()::subject).toArray();
    this.gallery =
        new Gallery(
            Matrices.select(cut, split.training()),
            subjects,
            part,
            Recipe.of(method).matching(),
            work);
    int[] test = split.test();
    Match[] answers = gallery.identify(Matrices.select(cut, test), work);
    this.accuracy =
        100.0
            * IntStream.range(0, test.length)
                .filter(p -> answers[p].subject() == faces.labels().subject(test[p]))
                .count()
            / test.length;
  }

  boolean trains(int slice) {
    return Arrays.binarySearch(split.training(), slice) >= 0;
  }

  Plane original(int slice) {
    return faces.images().get(slice);
  }

  Plane rebuilt(int slice) {
    return rebuilt(slice, counts.steps());
  }

  /** From the first {@code steps} components; from none, the mean face. */
  Plane rebuilt(int slice, int steps) {
    return steps == 0
        ? trial.projector().meanFace()
        : trial.projector().reconstruct(trial.features()[slice], counts.step(steps));
  }

  double distance(int first, int second) {
    return gallery.distance(features[first], features[second]);
  }

  /** The training slices nearest to a slice, other than itself. */
  int[] neighbours(int slice, int count) {
    double[] distances = new double[faces.count()];
    Arrays.stream(split.training()).forEach(other -> distances[other] = distance(slice, other));
    return Arrays.stream(split.training())
        .filter(other -> other != slice)
        .boxed()
        .sorted(Comparator.comparingDouble(other -> distances[other]))
        .limit(count)
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** The training slice nearest to the point that is a share of the way between two slices. */
  int nearestToBlend(int from, int to, double share) {
    float[] blend = new float[shape.size()];
    Kernel.addScaled(blend, (float) (1 - share), features[from], blend.length);
    Kernel.addScaled(blend, (float) share, features[to], blend.length);
    return split.training()[gallery.identify(new float[][] {blend}, work)[0].entry()];
  }

  /** Whether {@link #map} shows the first features themselves. */
  boolean mapsComponents() {
    return shape.groups() == 1
        && counts.second() == 0
        && trial.projector().subspace() instanceof VectorSubspace;
  }

  /**
   * One or two numbers for each slice: its first features, or the directions in which the feature
   * matrices vary most.
   */
  float[][] map() {
    return map.get();
  }

  String summary() {
    double ratio = (double) faces.images().size() / shape.size();
    return "Coefficients "
        + shape.size()
        + "     Compression "
        + Ink.brief(ratio)
        + " : 1     Energy kept "
        + Ink.brief(100 * energy)
        + "%     "
        + accuracyText();
  }

  String accuracyText() {
    return Double.isNaN(accuracy)
        ? "No accuracy without test images"
        : "Accuracy " + Ink.brief(accuracy) + "%";
  }

  private float[][] twoDimensions() {
    if (mapsComponents()) {
      return features;
    }
    Planes all = Planes.of(features, 1, shape.size());
    int count = Math.min(IMAGES_FOR_MAP, split.training().length);
    Planes some =
        all.select(
            IntStream.range(0, count)
                .map(i -> split.training()[i * split.training().length / count])
                .toArray());
    return new Eigenfaces()
        .fit(Training.of(some, new int[count], work), Components.upTo(new Counts(2, 0)))
        .project(all, work);
  }
}

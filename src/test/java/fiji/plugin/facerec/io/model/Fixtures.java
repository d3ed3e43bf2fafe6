package fiji.plugin.facerec.io.model;

import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Classifier;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.match.Matching;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.recognize.Answer;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.recognize.Threshold;
import fiji.plugin.facerec.subspace.BiTwoDPca;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Count;
import fiji.plugin.facerec.subspace.Direction;
import fiji.plugin.facerec.subspace.DoubleTwoDPca;
import fiji.plugin.facerec.subspace.Eigenfaces;
import fiji.plugin.facerec.subspace.Fisherfaces;
import fiji.plugin.facerec.subspace.GaborLda;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.TwoDLda;
import fiji.plugin.facerec.subspace.TwoDPca;
import fiji.plugin.facerec.subspace.Weighting;
import fiji.plugin.facerec.work.Keys;
import fiji.plugin.facerec.work.Work;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes the stored models of one format version, from the synthetic sample at a quarter of its
 * size. Between them they use every method, distance, lighting and kind of subspace.
 */
final class Fixtures {
  static final Path FOLDER = Paths.get("src", "test", "resources", "models");
  static final int HEIGHT = 28;
  static final int WIDTH = 23;

  private static final Work WORK = Work.onAllCores();

  private Fixtures() {}

  static Map<String, Recipe> recipes() {
    Map<String, Recipe> all = new LinkedHashMap<>();
    all.put("2dpca", Recipe.of(new TwoDPca()));
    all.put(
        "2dpca-columns",
        Recipe.of(new TwoDPca(Direction.COLUMNS))
            .with(Lighting.TAN_TRIGGS)
            .with(Matching.by(Distance.SPECTRAL)));
    all.put("2ddpca", Recipe.of(new DoubleTwoDPca()).with(Components.of(5, 4)).withDct(0.6));
    all.put(
        "bi-2dpca",
        Recipe.of(new BiTwoDPca())
            .with(Lighting.EQUALIZE)
            .with(new Matching(Distance.MANHATTAN, 3, Classifier.NEAREST)));
    all.put("2d-lda", Recipe.of(new TwoDLda(Direction.BOTH, 0.2)).with(Lighting.CENTER));
    double[] blocks = {1, 2, 0.5, 1};
    all.put(
        "weighted-modular-2dpca",
        Recipe.of(
            new ModularTwoDPca(
                2,
                0.8,
                new Weighting(Weighting.Kind.FISHER, 0.5, new double[] {1, 1, 2}, blocks))));
    all.put(
        "eigenfaces",
        Recipe.of(new Eigenfaces(Eigenfaces.Scatter.TOTAL, 1))
            .with(new Components(Count.AUTO, Count.AUTO, 0.95))
            .with(Matching.by(Distance.MAHALANOBIS)));
    all.put(
        "fisherfaces",
        Recipe.of(new Fisherfaces(Count.of(4), 0.1))
            .with(Lighting.STANDARDIZE)
            .with(new Matching(Distance.EUCLIDEAN, 1, Classifier.CLASS_MEAN)));
    all.put("gabor-lda", Recipe.of(new GaborLda()).with(Components.of(6)));
    return all;
  }

  /** The first nine subjects of the sample. */
  static FaceSet faces() {
    FaceSet sample = Scenes.where(Scenes.sample(), i -> i < 90);
    Planes small =
        sample
            .images()
            .map(HEIGHT, WIDTH, face -> Scenes.plane(Scenes.bytes(Resize.to(face, HEIGHT, WIDTH))));
    return new FaceSet(small.held(Work.onOneThread()), sample.labels())
        .withSubjects(
            IntStream.range(0, 90)
                .mapToObj(i -> i < 10 ? "Zoë 李" : "s" + (i / 10 + 1))
                .collect(Collectors.toList()));
  }

  /** Five subjects trained and two enrolled, with two images each. */
  static Model model(Recipe recipe, FaceSet faces) {
    return Model.train(recipe, Scenes.where(faces, i -> i < 50 && i % 10 < 2), 0.2, WORK)
        .enroll(Scenes.where(faces, i -> i >= 50 && i < 70 && i % 10 < 2), WORK);
  }

  /** A line for each probe, threshold and rank, with its fields between commas. */
  static List<String> answers(Model model, Planes probes) {
    List<String> lines = new ArrayList<>();
    for (Threshold threshold : Arrays.asList(Threshold.CALIBRATED, Threshold.TEXTBOOK)) {
      for (Answer answer :
          model.recognize(probes, threshold.isCalibrated() ? 2 : 1, threshold, WORK)) {
        for (Match match : answer.matches()) {
          lines.add(
              String.join(
                  ",",
                  answer.decision().words(),
                  model.roster().labels().fullName(match.entry()),
                  Keys.of(match.distance()),
                  Keys.of(answer.threshold()),
                  Keys.of(answer.residual())));
        }
      }
    }
    return lines;
  }

  /** The probes of a version's folder: 8-bit images, one after the other. */
  static Planes probes(Path folder) throws IOException {
    byte[] all = Files.readAllBytes(folder.resolve("probes.raw"));
    int size = HEIGHT * WIDTH;
    return new Planes(
        all.length / size,
        HEIGHT,
        WIDTH,
        i -> Plane.of(Arrays.copyOfRange(all, i * size, i * size + size), HEIGHT, WIDTH));
  }

  /**
   * Writes the folder of the present version, which must not exist: a released one is never redone.
   */
  static void write() throws IOException {
    Path folder =
        Files.createDirectory(Files.createDirectories(FOLDER).resolve("v" + Envelope.VERSION));
    FaceSet faces = faces();
    ByteArrayOutputStream probes = new ByteArrayOutputStream();
    for (int i : new int[] {0, 3, 14, 25, 36, 47, 50, 58, 69, 72, 83}) {
      probes.write((byte[]) Scenes.bytes(faces.images().get(i)).getPixels());
    }
    probes.write(new byte[HEIGHT * WIDTH]);
    Files.write(folder.resolve("probes.raw"), probes.toByteArray());
    for (Map.Entry<String, Recipe> entry : recipes().entrySet()) {
      Model model = model(entry.getValue(), faces);
      ModelFile.save(model, folder.resolve(entry.getKey() + ".model"), WORK);
      Files.write(folder.resolve(entry.getKey() + ".csv"), answers(model, probes(folder)));
    }
  }
}

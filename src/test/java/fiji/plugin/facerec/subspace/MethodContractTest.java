package fiji.plugin.facerec.subspace;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.RandomFaces;
import fiji.plugin.facerec.evaluate.Copies;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Outcome;
import fiji.plugin.facerec.evaluate.Score;
import fiji.plugin.facerec.evaluate.SplitScore;
import fiji.plugin.facerec.evaluate.Sweep;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.pictures.FitPictures;
import fiji.plugin.facerec.linalg.NamedArrays;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Monitor;
import fiji.plugin.facerec.work.TooLittleDataException;
import fiji.plugin.facerec.work.Work;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;

/** What holds for every installed method, on generated sizes and data. */
public class MethodContractTest extends EveryMethod {
  public MethodContractTest(String name, Method method) {
    super(method);
  }

  @Test
  public void aStoredSubspaceGivesTheSameFeaturesAndItsPicturesCanBeDrawn() {
    forAnyFaces(
        faces -> {
          Fit fit = Experiment.of(faces, SPLIT).run(recipe, WORK).firstFit();
          Projector fitted = fit.projector();
          NamedArrays arrays = new NamedArrays();
          fitted.subspace().write(arrays);
          Projector read = Projector.read(recipe, fitted.height(), fitted.width(), arrays);
          assertEquals(fit.components(), read.subspace().components());
          assertTrue(
              Arrays.deepEquals(
                  fitted.project(faces.images(), WORK), read.project(faces.images(), WORK)));
          Optional<BufferedImage> figure =
              new FitPictures(faces, faces.count(), fit, Count.AUTO).figure();
          assertTrue(figure.isPresent() || !fitted.reconstructs());
        });
  }

  @Test
  public void resultsRepeatOnAnyNumberOfThreads() {
    int[] sizes = new int[30];
    Arrays.fill(sizes, 8);
    FaceSet faces = RandomFaces.changed(RandomFaces.of(1, 37, 33, sizes), (i, y, x, v) -> v / 7);
    float[][] alone = features(faces, faces, Work.onOneThread());
    assertTrue(Arrays.deepEquals(alone, features(faces, faces, new Work(5, Monitor.NONE))));
    assertArrayEquals(alone[9], features(faces, faces.select(new int[] {9}), WORK)[0], 0);
  }

  @Test
  public void theOrderOfTrainingImagesDoesNotMatter() {
    forAnyFaces(
        faces -> {
          List<Integer> order =
              IntStream.range(0, faces.count()).boxed().collect(Collectors.toList());
          Collections.shuffle(order, new Random(1));
          FaceSet shuffled = faces.select(order.stream().mapToInt(Integer::intValue).toArray());
          assertClose(features(faces, faces, WORK), features(shuffled, faces, WORK), 1e-3);
        });
  }

  @Test
  public void everyPointOfACurveEqualsASeparateRun() {
    forAnyFaces(
        faces -> {
          for (Distance distance : method.distances()) {
            Recipe matched = Recipe.of(method).with("distance", distance);
            Experiment experiment = Experiment.of(faces, SPLIT).withRmse();
            for (Score point : experiment.with(Sweep.CURVE).run(matched, WORK).scores()) {
              Components counts = point.components();
              Score separate = experiment.run(matched.at(counts), WORK).result();
              assertEquals(separate.correct(), point.correct());
              assertEquals(separate.coefficients(), point.coefficients());
              assertEquals(separate.rmse(), point.rmse(), 1e-3);
            }
          }
        });
  }

  @Test
  public void aReconstructionHasTheFeaturesThatItCameFromAndIsTheSumOfItsSubImages() {
    forAnyFaces(
        faces -> {
          Projector projector = recipe.fit(faces, WORK);
          float[][] features = projector.project(faces.images().range(0, 1), WORK);
          if (!projector.reconstructs()) {
            return;
          }
          Plane rebuilt = projector.reconstruct(features[0]);
          assertClose(features, projector.project(Planes.of(rebuilt), WORK), 1e-4);
          Plane sum = projector.meanFace();
          for (int k = 1; k <= projector.steps().size(); k++) {
            sum = sum.plus(projector.subImage(features[0], k));
          }
          assertArrayEquals(rebuilt.toArray(), sum.toArray(), 1e-2f);
        });
  }

  @Test
  public void anOffsetAndAScaleChangeNoAnswer() {
    forAnyFaces(
        faces -> {
          BitSet expected = rightAnswers(faces);
          if (linear() && takesNegativePixels(faces)) {
            assertEquals(
                expected, rightAnswers(RandomFaces.changed(faces, (i, y, x, v) -> v + 65000)));
          }
          assertEquals(
              expected, rightAnswers(RandomFaces.changed(faces, (i, y, x, v) -> v * 1e-30)));
          assertEquals(
              expected, rightAnswers(RandomFaces.changed(faces, (i, y, x, v) -> v * 1e30)));
        });
  }

  /** A method that refuses them gives black a meaning, so an offset changes what it learns. */
  private boolean takesNegativePixels(FaceSet faces) {
    try {
      recipe.fit(RandomFaces.changed(faces, (i, y, x, v) -> v - 100), WORK);
      return true;
    } catch (InputException e) {
      assertTrue(e.getMessage(), e.getMessage().contains("negative"));
      return false;
    }
  }

  @Test
  public void degenerateSetsAreNamedRightlyWithoutNaN() {
    forAnyFaces(
        faces -> {
          Labels labels = faces.labels();
          int[][] bySubject = labels.imagesBySubject();
          // Each probe is a copy of a training image, so every answer must be right.
          IntUnaryOperator original =
              i -> bySubject[labels.subject(i)][(i - bySubject[labels.subject(i)][0]) % 3];
          List<RandomFaces.Change> changes =
              Arrays.asList(
                  (i, y, x, v) -> faces.images().get(bySubject[labels.subject(i)][0]).get(y, x),
                  (i, y, x, v) ->
                      x == 0 || y < 3 ? 17 : faces.images().get(original.applyAsInt(i)).get(y, x),
                  (i, y, x, v) ->
                      original.applyAsInt(i) == 0
                          ? 0
                          : faces.images().get(original.applyAsInt(i)).get(y, x));
          Lighting[] lightings =
              takesNegativePixels(faces)
                  ? Lighting.values()
                  : new Lighting[] {Lighting.NONE, Lighting.EQUALIZE};
          for (RandomFaces.Change change : changes) {
            for (Lighting lighting : lightings) {
              Outcome outcome =
                  Experiment.of(RandomFaces.changed(faces, change), SPLIT)
                      .with(Copies.KEEP)
                      .withRmse()
                      .run(Recipe.of(method).with("lighting", lighting), WORK);
              assertEquals(100, outcome.result().accuracy(), 0);
              assertEquals(
                  outcome.firstFit().projector().reconstructs(),
                  Double.isFinite(outcome.result().rmse()));
            }
          }
        });
  }

  @Test
  public void ofTwoCopiesUnderDifferentNamesTheEarlierWins() {
    forAnyFaces(
        faces -> {
          int copy = faces.labels().imagesBySubject()[2][0];
          FaceSet doubled =
              RandomFaces.changed(
                  faces, (i, y, x, v) -> i == copy || i == 3 ? faces.images().get(0).get(y, x) : v);
          Fit fit = Experiment.of(doubled, SPLIT).with(Copies.KEEP).run(recipe, WORK).firstFit();
          assertEquals(0, fit.predict(WORK)[0].entry());
        });
  }

  @Test
  public void identicalImagesAndTooManyComponentsAreRefused() {
    if (method.sides() == 0) {
      return;
    }
    FaceSet faces = RandomFaces.any(1);
    FaceSet identical = RandomFaces.changed(faces, (i, y, x, v) -> 0.1 * x);
    assertTrue(
        assertThrows(TooLittleDataException.class, () -> recipe.fit(identical, WORK))
            .getMessage()
            .contains("all the same"));
    String message =
        assertThrows(
                TooLittleDataException.class,
                () -> recipe.with(Components.of(999)).fit(faces, WORK))
            .getMessage();
    int largest = Integer.parseInt(message.replaceAll(".*largest possible is (\\d+).*", "$1"));
    assertEquals(
        largest, recipe.with(Components.of(largest)).fit(faces, WORK).subspace().components().d());
    assertThrows(
        TooLittleDataException.class,
        () -> recipe.with(Components.of(largest + 1)).fit(faces, WORK));
  }

  private BitSet rightAnswers(FaceSet faces) {
    SplitScore score = Experiment.of(faces, SPLIT).run(recipe, WORK).result().splits().get(0);
    BitSet right = new BitSet();
    IntStream.range(0, score.tested()).filter(score::right).forEach(right::set);
    return right;
  }
}

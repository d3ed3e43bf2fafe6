package fiji.plugin.facerec.recognize;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.RandomFaces;
import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Eigenfaces;
import fiji.plugin.facerec.subspace.Fisherfaces;
import fiji.plugin.facerec.subspace.GaborLda;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.TwoDPca;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;

/** Training, recognising, enrolling and removing, on the synthetic sample at half its size. */
public class ModelTest {
  private static final Work WORK = Work.onAllCores();
  private static final FaceSet SAMPLE = halved(Scenes.sample());
  private static final FaceSet TRAINING = Scenes.where(SAMPLE, i -> i < 100 && i % 10 < 5);
  private static final FaceSet LATER = Scenes.where(SAMPLE, i -> i >= 100 && i % 10 < 5);
  private static final FaceSet PROBES = Scenes.where(SAMPLE, i -> i % 10 >= 5);
  private static final Recipe RECIPE = Recipe.of(new TwoDPca());
  private static final Model MODEL = Model.train(RECIPE, TRAINING, 0.05, WORK);

  private static FaceSet halved(FaceSet faces) {
    return new FaceSet(
        faces.images().map(56, 46, face -> Resize.to(face, 56, 46)).held(Work.onOneThread()),
        faces.labels());
  }

  private static List<Answer> answers(Model model, FaceSet probes, int top, Threshold threshold) {
    return model.recognize(probes.images(), top, threshold, WORK);
  }

  private static double[] distances(Model model, FaceSet probes) {
    return answers(model, probes, 1, Threshold.NONE).stream()
        .mapToDouble(a -> a.matches().get(0).distance())
        .toArray();
  }

  private static void assertRefused(String words, Runnable job) {
    String message = String.valueOf(assertThrows(InputException.class, job::run).getMessage());
    assertTrue(message, message.contains(words));
  }

  @Test
  public void withoutAThresholdItAnswersAsAnExperimentDoes() {
    for (Recipe recipe :
        Arrays.asList(
            RECIPE,
            RECIPE.with("distance", "mahalanobis"),
            RECIPE.with("distance", "cosine").with("neighbours", 5),
            RECIPE.with("classifier", "class-mean"),
            RECIPE.with("classifier", "collaborative"))) {
      FaceSet probes = Scenes.where(PROBES, i -> i < 50);
      List<Answer> answers =
          answers(Model.train(recipe, TRAINING, 0.05, WORK), probes, 3, Threshold.NONE);
      assertEquals(
          Experiment.of(TRAINING, probes).run(recipe, WORK).result().correct(),
          IntStream.range(0, 50)
              .filter(i -> answers.get(i).subject().equals(probes.labels().subjectName(i)))
              .count());
      answers.forEach(
          a -> assertEquals(3, a.matches().stream().map(Match::subject).distinct().count()));
    }
  }

  @Test
  public void aFaceIsKnownJustWhenItIsWithinItsThreshold() {
    for (Threshold threshold : Arrays.asList(Threshold.CALIBRATED, Threshold.of(1800))) {
      Set<Decision> seen = new HashSet<>();
      for (Answer answer : answers(MODEL, PROBES, 99, threshold)) {
        assertEquals(10, answer.matches().size());
        assertEquals(
            answer.matches().get(0).distance() <= answer.threshold(),
            answer.decision() == Decision.KNOWN);
        assertEquals(answer.decision() != Decision.KNOWN, answer.subject().isEmpty());
        seen.add(answer.decision());
      }
      assertEquals(EnumSet.of(Decision.KNOWN, Decision.UNKNOWN), seen);
    }
  }

  @Test
  public void blanksNoiseAndRampsAreNoFacesUnderAnyThreshold() {
    Random random = new Random(1);
    List<RandomFaces.Change> patterns =
        Arrays.asList(
            (i, y, x, v) -> 0,
            (i, y, x, v) -> 128,
            (i, y, x, v) -> random.nextInt(256),
            (i, y, x, v) -> random.nextInt(65536),
            (i, y, x, v) -> 5 * x,
            (i, y, x, v) -> 4 * y);
    for (RandomFaces.Change pattern : patterns) {
      FaceSet probes = RandomFaces.changed(Scenes.where(SAMPLE, i -> i < 3), pattern);
      for (Threshold threshold :
          Arrays.asList(Threshold.CALIBRATED, Threshold.TEXTBOOK, Threshold.NONE)) {
        answers(MODEL, probes, 1, threshold)
            .forEach(a -> assertEquals(Decision.NOT_A_FACE, a.decision()));
      }
      assertRefused("no face in slices 1, 2, 3", () -> MODEL.enroll(probes, WORK));
    }
  }

  @Test
  public void theTextbookThresholdIsHalfTheWidestGapAndBoundsTheResidual() {
    Recipe recipe = Recipe.of(new Eigenfaces());
    FaceSet three = Scenes.where(SAMPLE, i -> i == 0 || i == 10 || i == 20);
    Model model = Model.train(recipe, three, 0.05, WORK);
    // Two axes hold three images exactly, so their distances are those of the pixels.
    double widest = 0;
    for (int i = 0; i < 3; i++) {
      double[] gap =
          Matrices.toDoubles(
              three.images().get(i).minus(three.images().get((i + 1) % 3)).toArray());
      widest = Math.max(widest, Math.sqrt(VectorOps.dot(gap, gap, gap.length)));
    }
    assertEquals(widest / 2, model.textbookThreshold(WORK), 1e-4 * widest);
    assertEquals(0, answers(model, three, 1, Threshold.TEXTBOOK).get(1).residual(), 0.1);
    List<Answer> far =
        answers(model, PROBES, 1, Threshold.TEXTBOOK).stream()
            .filter(a -> a.residual() > a.threshold())
            .collect(Collectors.toList());
    assertFalse(far.isEmpty());
    far.forEach(a -> assertEquals(Decision.NOT_A_FACE, a.decision()));
  }

  @Test
  public void anotherSizeIsResizedAndAnotherShapeRefused() {
    assertEquals("2", MODEL.recognize(Scenes.sample().images().get(11)).subject());
    assertEquals("2", MODEL.recognize(Resize.to(SAMPLE.images().get(11), 83, 69)).subject());
    assertRefused(
        "another shape", () -> MODEL.recognize(Resize.to(SAMPLE.images().get(11), 56, 56)));
  }

  @Test
  public void anotherRangeOfGreysIsRefusedUnlessTheLightingTakesItOut() {
    for (double factor : new double[] {257, 16, 1 / 255.0}) {
      FaceSet scaled = RandomFaces.changed(TRAINING, (i, y, x, v) -> v * factor);
      assertRefused("pixel values from", () -> answers(MODEL, scaled, 1, Threshold.NONE));
      assertRefused("pixel values from", () -> MODEL.enroll(scaled, WORK));
      for (Lighting lighting :
          EnumSet.of(Lighting.STANDARDIZE, Lighting.EQUALIZE, Lighting.TAN_TRIGGS)) {
        Model model = Model.train(RECIPE.with("lighting", lighting), TRAINING, 0.05, WORK);
        assertEquals("3", model.recognize(scaled.images().get(12)).subject());
      }
    }
  }

  @Test
  public void enrolledPeopleAreKnownAndNoDistanceChanges() {
    Model model = Model.train(RECIPE.with("distance", Distance.MAHALANOBIS), TRAINING, 0.05, WORK);
    Model larger = model.enroll(LATER, WORK);
    assertEquals("11", larger.recognize(LATER.images().get(0)).subject());
    assertEquals(10, larger.enrolledFaces().names().newcomers());
    assertEquals(100, larger.enroll(LATER, WORK).enrolledFaces().count());
    double[] before = distances(model, PROBES);
    List<Answer> after = answers(larger, PROBES, 20, Threshold.NONE);
    for (int i = 0; i < before.length; i++) {
      assertEquals(
          before[i],
          after.get(i).matches().stream()
              .filter(m -> m.subject() < 10)
              .findFirst()
              .get()
              .distance(),
          0);
    }
    Model back = larger.remove(LATER.labels().subjectNames(), WORK);
    assertArrayEquals(before, distances(back, PROBES), 0);
    assertEquals(model.calibration().limit(), back.calibration().limit(), 0);
  }

  @Test
  public void theLimitFollowsTheShareAndNotTheThreads() {
    double limit = MODEL.calibration().limit();
    assertTrue(Model.train(RECIPE, TRAINING, 0.01, WORK).calibration().limit() < limit);
    assertTrue(Model.train(RECIPE, TRAINING, 0.95, WORK).calibration().limit() > limit);
    assertEquals(
        limit, Model.train(RECIPE, TRAINING, 0.05, Work.onOneThread()).calibration().limit(), 0);
  }

  @Test
  public void anotherShareGivesTheThresholdsOfAModelTrainedWithIt() {
    Model trained = Model.train(RECIPE, TRAINING, 0.2, WORK).enroll(LATER, WORK);
    Model changed = MODEL.enroll(LATER, WORK).withFalseAccept(0.2);
    assertArrayEquals(thresholds(trained), thresholds(changed), 0);
    assertRefused("false_accept=1 is out of range", () -> MODEL.withFalseAccept(1));
  }

  private static double[] thresholds(Model model) {
    return answers(model, PROBES, 1, Threshold.CALIBRATED).stream()
        .mapToDouble(Answer::threshold)
        .toArray();
  }

  @Test
  public void removingLeavesAWorkingModelDownToOneSubject() {
    Model voting = Model.train(RECIPE.with("neighbours", 7), TRAINING, 0.05, WORK);
    List<String> names = TRAINING.labels().subjectNames();
    Model last = voting.remove(names.subList(0, 9), WORK);
    assertEquals("10", last.recognize(TRAINING.images().get(49)).subject());
    assertEquals(Decision.UNKNOWN, last.recognize(TRAINING.images().get(0)).decision());
    assertRefused("every subject", () -> voting.remove(names, WORK));
    assertRefused("no subject 'Ada'", () -> voting.remove(Arrays.asList("1", "Ada"), WORK));
    assertRefused("two or more subjects", () -> last.textbookThreshold(WORK));
  }

  @Test
  public void smallSetsGetAThresholdThatKnowsTheirOwnImages() {
    for (Method method :
        Arrays.asList(
            new TwoDPca(),
            new Eigenfaces(),
            new Fisherfaces(),
            new ModularTwoDPca(),
            new GaborLda())) {
      for (int subjects : new int[] {2, 3, 4, 5}) {
        for (int each = method instanceof Fisherfaces ? 2 : 1; each <= 3; each++) {
          int images = each;
          FaceSet faces = Scenes.where(SAMPLE, i -> i / 10 < subjects && i % 10 < images);
          Model model = Model.train(Recipe.of(method), faces, 0.05, WORK);
          assertEquals(subjects < 4, model.calibration().rough());
          assertEquals(each == 1, Double.isNaN(model.expectedNamed()));
          assertEquals(method.name(), "1", model.recognize(faces.images().get(0)).subject());
        }
      }
    }
  }

  @Test
  public void aPcaThatOnlyTheWholeSetCanSupplyIsStillCalibratedInFolds() {
    Recipe recipe = Recipe.of(new Fisherfaces()).with("pca", 40).with(Components.of(9));
    assertFalse(Model.train(recipe, TRAINING, 0.05, WORK).calibration().rough());
  }

  @Test
  public void heldOutImagesThatAreNoFacesLowerThePrediction() {
    Random random = new Random(1);
    FaceSet spoilt =
        RandomFaces.changed(TRAINING, (i, y, x, v) -> i % 5 == 0 ? random.nextInt(256) : v);
    Model model = Model.train(RECIPE, spoilt, 0.5, WORK);
    assertEquals(0, MODEL.calibration().notFaces().share(), 0);
    assertEquals(0.2, model.calibration().notFaces().share(), 0.05);
    assertTrue(model.expectedNamed() <= 1 - model.calibration().notFaces().share());
  }

  @Test
  public void noPathIsKept() {
    FaceSet faces = Scenes.where(SAMPLE, i -> i % 10 == 0 && i < 30);
    List<String> names = Arrays.asList("C:\\Users\\ada\\1.pgm", "\\\\server\\ada\\2.pgm", "3.pgm");
    Labels labels = Labels.of(Arrays.asList("/home/ada/faces/a", "~/b", "class 1/c"), names);
    Labels kept =
        Model.train(RECIPE, new FaceSet(faces.images(), labels), 0.05, WORK)
            .enrolledFaces()
            .labels();
    assertEquals(
        "a/1.pgm b/2.pgm class 1/c/3.pgm",
        IntStream.range(0, 3).mapToObj(kept::fullName).collect(Collectors.joining(" ")));
    assertRefused(
        "same name",
        () ->
            Model.train(
                RECIPE, faces.withSubjects(Arrays.asList("/x/a", "/y/a", "b")), 0.05, WORK));
  }
}

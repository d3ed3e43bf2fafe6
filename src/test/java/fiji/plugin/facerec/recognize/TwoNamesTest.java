package fiji.plugin.facerec.recognize;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.RandomFaces;
import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.subspace.Fisherfaces;
import fiji.plugin.facerec.subspace.GaborLda;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.TwoDPca;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.Test;

/** One person, or one photograph, under two names must not close a model. */
public class TwoNamesTest {
  private static final Work WORK = Work.onAllCores();
  private static final FaceSet SAMPLE = Scenes.sample();
  private static final FaceSet TRAINING = early(SAMPLE, 0, 10);
  private static final Model MODEL = train(new TwoDPca(), TRAINING);
  private static final String ZOE = "Zoë";
  private static final String DECOMPOSED = Normalizer.normalize(ZOE, Normalizer.Form.NFD);

  private static FaceSet early(FaceSet faces, int from, int to) {
    return Scenes.where(faces, i -> i / 10 >= from && i / 10 < to && i % 10 < 5);
  }

  private static FaceSet late(FaceSet faces, int from, int to) {
    return Scenes.where(faces, i -> i / 10 >= from && i / 10 < to && i % 10 >= 5);
  }

  private static FaceSet called(String name, FaceSet faces) {
    return faces.withSubjects(Collections.nCopies(faces.count(), name));
  }

  /** Ten subjects of five images, with each image taken from the given place in the set. */
  private static FaceSet misfiled(FaceSet faces, IntUnaryOperator source) {
    return new FaceSet(
        faces.images().select(IntStream.range(0, 50).map(source).toArray()), TRAINING.labels());
  }

  private static Model train(Method method, FaceSet faces) {
    return Model.train(Recipe.of(method), faces, 0.05, WORK);
  }

  private static void assertNames(int fewest, Model model, FaceSet probes) {
    List<Answer> answers = model.recognize(probes.images(), 1, Threshold.CALIBRATED, WORK);
    long right =
        IntStream.range(0, probes.count())
            .filter(i -> answers.get(i).subject().equals(probes.labels().subjectName(i)))
            .count();
    assertTrue(right + " of " + probes.count(), right >= fewest);
  }

  private static void assertMayMeanOnePerson(Runnable job) {
    String message = String.valueOf(assertThrows(InputException.class, job::run).getMessage());
    assertTrue(message, message.contains("'Zoë' and 'zoë' may mean one person"));
  }

  @Test
  public void imagesThatTheModelHasAreSkippedUnderAnyName() {
    FaceSet later = early(SAMPLE, 15, 20);
    Model once = MODEL.enroll(later, WORK);
    assertSame(once, once.enroll(later, WORK));
    assertSame(once, once.enroll(later.inBlocks(5), WORK));
    assertSame(once, once.enroll(called("Ada", TRAINING.select(new int[] {7})), WORK));
    Model more = once.enroll(Scenes.where(SAMPLE, i -> i >= 193), WORK);
    assertEquals(80, more.enrolledFaces().count());
    assertEquals("20/196", more.enrolledFaces().labels().fullName(75));
  }

  @Test
  public void resavedCopiesUnderNewNamesAreNamedAndLeaveTheLimits() {
    Random random = new Random(1);
    FaceSet later = early(SAMPLE, 15, 20);
    FaceSet copies = RandomFaces.changed(later, (i, y, x, v) -> v + random.nextInt(5) - 2);
    Model once = MODEL.enroll(later, WORK);
    Model twice =
        once.enroll(
            new FaceSet(
                copies.images(), once.enrolledFaces().names().asNewSubjects(later.labels())),
            WORK);
    assertEquals(Collections.emptyList(), once.lookalikes(WORK));
    assertEquals(5, twice.lookalikes(WORK).size());
    assertEquals(1, twice.calibration().newcomerLimit() / once.calibration().newcomerLimit(), 0.1);
  }

  @Test
  public void aPhotographUnderTwoSubjectsIsNamedAndTheRestAreKnown() {
    for (Method method : Arrays.asList(new TwoDPca(), new Fisherfaces(), new GaborLda())) {
      Model model = train(method, misfiled(TRAINING, i -> i == 7 ? 0 : i));
      assertEquals("1/1 and 2/13", model.lookalikes(WORK).get(0));
      assertNames(25, model, late(SAMPLE, 0, 10));
    }
  }

  @Test
  public void severalPhotographsUnderTwoSubjectsDoNotCloseTheModel() {
    Model model = train(new TwoDPca(), misfiled(TRAINING, i -> i % 10 == 7 ? i - 7 : i));
    assertEquals(5, model.lookalikes(WORK).size());
    assertNames(20, model, late(SAMPLE, 0, 10));
  }

  @Test
  public void otherPhotographsOfOnePersonUnderASecondNameDoNotCloseTheModel() {
    IntUnaryOperator secondIsFirst = i -> i / 5 == 1 ? i : i / 5 * 10 + i % 5;
    assertNames(35, train(new GaborLda(), misfiled(SAMPLE, secondIsFirst)), late(SAMPLE, 2, 10));
    FaceSet orl = Scenes.orl();
    assertNames(35, train(new GaborLda(), misfiled(orl, secondIsFirst)), late(orl, 2, 10));
  }

  @Test
  public void lookalikesDoNotShutOutEnrolledPeople() {
    Model model = train(new GaborLda(), early(SAMPLE, 0, 15)).enroll(early(SAMPLE, 15, 20), WORK);
    assertNames(10, model, late(SAMPLE, 15, 20));
    String closest = model.lookalikes(WORK).get(0);
    assertTrue(closest, closest.matches("1[08]/\\d+ and 1[08]/\\d+"));
  }

  @Test
  public void theExpectedShareFollowsTheLimitOfEachSubject() {
    Model model = MODEL.enroll(early(SAMPLE, 15, 20), WORK);
    Calibration folds = model.calibration();
    Trials known = new Trials(new double[] {1, 2, 3, Trials.MISMATCHED}, new int[4], new double[0]);
    Calibration split =
        new Calibration(
            0.05, folds.cohort(), new HeldOut(Trials.NONE, known, false), HeldOut.NONE, 3, 1);
    assertEquals(
        (10 * 0.75 + 5 * 0.25) / 15,
        new Model(model.projector(), model.faceSpace(), model.greys(), model.enrolledFaces(), split)
            .expectedNamed(),
        1e-12);
  }

  @Test
  public void aNameWithACommaIsMatchedInAListLikeAnyOther() {
    EnrolledNames gallery =
        MODEL.enroll(called("Lee, " + ZOE, early(SAMPLE, 15, 16)), WORK).enrolledFaces().names();
    assertEquals(
        Arrays.asList("3", "Lee, Zoë", "1"), gallery.subjectsIn("3, Lee, " + DECOMPOSED + " ,1,3"));
    String message =
        String.valueOf(
            assertThrows(InputException.class, () -> gallery.subjectsIn("lee, zoë")).getMessage());
    assertTrue(message, message.contains("'Lee, Zoë' and 'lee, zoë' may mean one person"));
  }

  @Test
  public void aDecomposedNameIsTheSameAndOneInAnotherCaseIsRefused() {
    Model model = MODEL.enroll(called(ZOE, early(SAMPLE, 15, 16)), WORK);
    FaceSet more = late(SAMPLE, 15, 16);
    EnrolledFaces merged = model.enroll(called(DECOMPOSED, more), WORK).enrolledFaces();
    assertEquals(11, merged.subjectCount());
    assertEquals(ZOE, merged.labels().subjectName(59));
    assertEquals(50, model.remove(Collections.singleton(DECOMPOSED), WORK).enrolledFaces().count());
    assertMayMeanOnePerson(() -> model.enroll(called("zoë", more), WORK));
    assertMayMeanOnePerson(() -> model.remove(Collections.singleton("zoë"), WORK));
    assertMayMeanOnePerson(
        () -> MODEL.enroll(more.withSubjects(Arrays.asList(ZOE, ZOE, "zoë", ZOE, ZOE)), WORK));
    FaceSet mixed = more.withSubjects(Arrays.asList(ZOE, DECOMPOSED, ZOE, "Ada", "Ada"));
    assertEquals(
        Arrays.asList(ZOE, "Ada"),
        train(new TwoDPca(), mixed).enrolledFaces().labels().subjectNames());
  }
}

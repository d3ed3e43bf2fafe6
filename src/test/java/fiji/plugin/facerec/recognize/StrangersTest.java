package fiji.plugin.facerec.recognize;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.Shared;
import fiji.plugin.facerec.faces.EvenSample;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.io.sets.FaceImport;
import fiji.plugin.facerec.io.sets.ImportOptions;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;

/**
 * The calibrated threshold on real faces. The rule was chosen on the even-numbered people of each
 * set, and these galleries are drawn from the others.
 */
public class StrangersTest {
  private static final Work WORK = Work.onAllCores();

  /**
   * With -Dfacerec.strangerTable=true, more trials run, and print the figures of docs/models.md.
   */
  private static final boolean TABLE = Boolean.getBoolean("facerec.strangerTable");

  private static final String LFW = "lfw";
  private static final List<String> SETS = Arrays.asList("orl", "YaleB_32x32.mat", LFW);
  private static final List<String> METHODS =
      Arrays.asList("2DPCA", "Eigenfaces", "Fisherfaces", "2D-LDA", "Gabor-LDA");
  private static final Map<String, FaceSet> READ = new HashMap<>();

  /** At most 20 images a subject and 46x56 pixels; of LFW, the middle of each photograph. */
  private static FaceSet read(String set) {
    FaceSet all = FaceImport.read(Shared.path("data/" + set), ImportOptions.DEFAULTS, WORK).faces();
    if (set.endsWith(".mat")) {
      return all.select(
          Arrays.stream(all.labels().imagesBySubject())
              .flatMapToInt(images -> Arrays.stream(EvenSample.of(images, 20)))
              .toArray());
    }
    return new FaceSet(
        all.images()
            .map(56, 46, a -> Resize.to(set.equals(LFW) ? a.block(62, 70, 134, 110) : a, 56, 46))
            .held(WORK),
        all.labels());
  }

  /** The half of the people that was kept back. A gallery of 25 needs both halves. */
  private static FaceSet people(String set, int subjects) {
    FaceSet all = READ.computeIfAbsent(set, StrangersTest::read);
    return Scenes.where(all, i -> subjects > 15 || all.labels().subject(i) % 2 == 1);
  }

  /** Half of each subject's images train, up to {@code mostImages}. */
  private static List<OpenSetTrial> trials(
      FaceSet faces, Recipe recipe, int subjects, int enrolled, int mostImages, int count) {
    int each = Math.min(mostImages, faces.labels().imagesBySubject()[0].length / 2);
    Random random = new Random(31L * subjects + recipe.method().name().hashCode());
    return IntStream.range(0, count)
        .mapToObj(trial -> new OpenSetTrial(faces, recipe, subjects, enrolled, each, random))
        .collect(Collectors.toList());
  }

  /** Trials of every method, at each of these sizes. */
  private static List<OpenSetTrial> everyMethod(
      String name, IntFunction<FaceSet> people, int count, int... sizes) {
    List<OpenSetTrial> all = new ArrayList<>();
    for (int subjects : sizes) {
      List<OpenSetTrial> column = new ArrayList<>();
      for (String method : METHODS) {
        List<OpenSetTrial> cell =
            trials(people.apply(subjects), Recipe.of(method), subjects, 0, 10, count);
        column.addAll(printed(name + ", " + subjects + ", " + method, cell));
      }
      all.addAll(printed(name + ", " + subjects, column));
    }
    return printed(name, all);
  }

  private static List<OpenSetTrial> printed(String name, List<OpenSetTrial> trials) {
    if (TABLE) {
      System.out.println(name + ": " + OpenSetTrial.summary(trials));
    }
    return trials;
  }

  private static void assertPromise(String name, List<OpenSetTrial> trials, double shareOfBest) {
    String summary = name + " " + OpenSetTrial.summary(trials);
    System.out.println(summary);
    assertTrue(summary, OpenSetTrial.mean(trials, trial -> trial.accepted) <= 0.05);
    assertTrue(summary, OpenSetTrial.shareOfBest(trials) >= shareOfBest);
  }

  @Test
  public void onEachSetAtMostTheShareIsAcceptedAndMostWhoCanBeAreNamed() {
    List<OpenSetTrial> all = new ArrayList<>();
    for (String set : SETS) {
      List<OpenSetTrial> own = everyMethod(set, n -> people(set, n), TABLE ? 20 : 3, 5, 10, 25);
      assertPromise(set, own, set.equals(LFW) ? 0.7 : 0.85);
      all.addAll(own);
    }
    assertPromise("All", all, 0.85);
    assertEquals(
        OpenSetTrial.mean(all, trial -> trial.named),
        OpenSetTrial.mean(all, trial -> trial.model.expectedNamed()),
        0.05);
  }

  @Test
  public void twoOrThreeSubjectsAcceptAtMostTheShareUnderEachMethod() {
    for (String method : METHODS) {
      List<OpenSetTrial> all = new ArrayList<>();
      for (String set : SETS) {
        for (int subjects : new int[] {2, 3}) {
          all.addAll(
              trials(people(set, subjects), Recipe.of(method), subjects, 0, 10, TABLE ? 20 : 5));
        }
      }
      assertPromise("Two or three, " + method, all, method.equals("Gabor-LDA") ? 0.8 : 0.4);
    }
  }

  /** Two images span one axis, on which a stranger can lie anywhere. */
  @Test
  public void twoPhotographsDoNotLetStrangersIn() {
    for (String method : Arrays.asList("2DPCA", "Eigenfaces", "Gabor-LDA")) {
      assertPromise(method, trials(people("orl", 2), Recipe.of(method), 2, 0, 1, 10), 0);
    }
  }

  @Test
  public void afterEnrolmentTheShareStillHolds() {
    List<OpenSetTrial> all = new ArrayList<>();
    for (String set : SETS) {
      for (String method : METHODS) {
        all.addAll(trials(people(set, 25), Recipe.of(method), 25, 15, 10, TABLE ? 10 : 2));
      }
    }
    assertPromise("Enrolled", all, 0.85);
  }

  @Test
  public void theShareHoldsUnderTheOtherClassifiers() {
    for (String classifier : Arrays.asList("svm", "collaborative", "class-mean")) {
      Recipe recipe = Recipe.of("Eigenfaces").with("classifier", classifier);
      List<OpenSetTrial> all = new ArrayList<>();
      SETS.forEach(set -> all.addAll(trials(people(set, 10), recipe, 10, 0, 10, 10)));
      assertPromise(classifier, all, 0.7);
    }
  }

  /** No constant was chosen on this set. */
  @Test
  public void theShareHoldsOnYale() {
    FaceSet yale = read("yale-cropped");
    assertPromise("Yale", everyMethod("Yale", n -> yale, TABLE ? 20 : 6, 5, 10), 0.8);
    if (TABLE) {
      printOtherCases(yale);
    }
  }

  private static void printOtherCases(FaceSet yale) {
    FaceSet sample = Scenes.sample();
    everyMethod("Yale", n -> yale, 20, 2, 3);
    everyMethod("Sample", n -> sample, 20, 2, 3);
    everyMethod("Sample", n -> sample, 20, 5, 10);
    for (String method : Arrays.asList("2DPCA", "Gabor-LDA")) {
      for (int[] size : new int[][] {{10, 1}, {10, 2}, {4, 10}}) {
        List<OpenSetTrial> all = new ArrayList<>();
        SETS.forEach(
            set -> all.addAll(trials(people(set, 10), Recipe.of(method), size[0], 0, size[1], 20)));
        printed(method + ", " + size[0] + " subjects of up to " + size[1] + " images", all);
      }
    }
  }
}

package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.imagej.pictures.PlotStyle;
import fiji.plugin.facerec.recognize.Answer;
import fiji.plugin.facerec.recognize.Calibration;
import fiji.plugin.facerec.recognize.Decision;
import fiji.plugin.facerec.recognize.EnrolledFaces;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.recognize.Rate;
import fiji.plugin.facerec.subspace.Subspace;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Keys;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What the Log says about models. */
@Internal
public final class ModelText {
  private static final double FEW_NAMED = 0.5;

  private ModelText() {}

  /** "faces.model: 2DPCA, 20 subjects, 200 images of 92x112.", and any lookalikes. */
  public static String summary(Path path, Model model) {
    return path
        + ": "
        + model.projector().recipe().method().name()
        + ", "
        + Phrases.count(model.enrolledFaces().subjectCount(), "subject")
        + ", "
        + Phrases.count(model.enrolledFaces().count(), "image")
        + " of "
        + model.width()
        + "x"
        + model.height()
        + "."
        + lookalikes(model);
  }

  private static String lookalikes(Model model) {
    List<String> pairs = model.lookalikes(Work.onOneThread());
    return pairs.isEmpty()
        ? ""
        : " The model can hardly tell these images of different subjects apart: "
            + Phrases.some(pairs)
            + ". If two names mean one person, remove one of them or correct the labels.";
  }

  /** The errors to expect under the calibrated threshold. */
  public static String rates(Model model) {
    Calibration calibration = model.calibration();
    if (calibration.rough()) {
      return "The threshold is rough: too few subjects could be held out of training to tell how many strangers it accepts. It needs four or more. "
          + named(model);
    }
    String share =
        Keys.of(BigDecimal.valueOf(calibration.falseAccept()).movePointRight(2).doubleValue());
    return "The threshold is set for "
        + share
        + "% of strangers' images to be accepted, and in cross-validation "
        + percent(calibration.accepted())
        + " were. "
        + named(model);
  }

  private static String named(Model model) {
    Calibration calibration = model.calibration();
    Rate named = calibration.named(model.enrolledFaces());
    if (Double.isNaN(named.share())) {
      return "How many known faces will be named cannot be told from so few images a subject.";
    }
    Rate notFaces = calibration.notFaces();
    boolean testedFaces = !calibration.cohort().versionOne() && !Double.isNaN(notFaces.share());
    return "Expect "
        + percent(named)
        + " of known subjects' new images to be named rightly"
        + (testedFaces ? ", and " + percent(notFaces) + " to be called not a face" : "")
        + ". Brackets give 95% intervals; images from another sitting do worse."
        + (named.share() < FEW_NAMED && !calibration.rough()
            ? " To name more, try another method, more images or a larger false_accept."
            : "");
  }

  /** "86% (62 to 97%)". */
  private static String percent(Rate rate) {
    return Math.round(100 * rate.share())
        + "% ("
        + Math.round(100 * rate.low())
        + " to "
        + Math.round(100 * rate.high())
        + "%)";
  }

  /** "9 known, 2 unknown, 0 not a face. Seen: Ada, Alan." */
  public static String tally(List<Answer> answers) {
    List<String> seen =
        answers.stream()
            .map(Answer::subject)
            .filter(name -> !name.isEmpty())
            .distinct()
            .collect(Collectors.toList());
    return Arrays.stream(Decision.values())
        .map(
            decision ->
                answers.stream().filter(a -> a.decision() == decision).count()
                    + " "
                    + decision.words())
        .collect(
            Collectors.joining(
                ", ", "", seen.isEmpty() ? "." : ". Seen: " + Phrases.some(seen) + "."));
  }

  /** What enrolling so many images changed. */
  public static String enrolled(EnrolledFaces before, EnrolledFaces after, int offered) {
    int added = after.count() - before.count();
    List<String> subjects =
        after.labels().subjectNames().subList(before.subjectCount(), after.subjectCount());
    return "Enrolled "
        + Phrases.count(added, "image")
        + (subjects.isEmpty()
            ? "."
            : ", with "
                + Phrases.count(subjects.size(), "new subject")
                + ": "
                + Phrases.some(subjects)
                + ".")
        + (added == offered
            ? ""
            : " Skipped "
                + (offered - added)
                + " that the model had already, under the same name or another.");
  }

  /** What removing these subjects did. */
  public static String removed(EnrolledFaces before, List<String> subjects) {
    List<String> trained = before.trainedAmong(subjects);
    return "Removed the names, features and pictures of "
        + Phrases.some(subjects)
        + ". "
        + (trained.isEmpty()
            ? "They were enrolled after training, so the axes never held them."
            : "The model was trained on "
                + Phrases.some(trained)
                + ", so it was trained again without them, on the small pictures of the others.");
  }

  /** Everything but the basis, a line a topic. */
  public static List<String> describe(Path path, Model model, Work work) {
    Subspace subspace = model.projector().subspace();
    EnrolledFaces enrolledFaces = model.enrolledFaces();
    Calibration calibration = model.calibration();
    List<String> lines = new ArrayList<>();
    lines.add("Model " + summary(path, model));
    lines.add(rates(model));
    lines.add(
        "Settings: "
            + model.projector().recipe()
            + " false_accept="
            + Keys.of(calibration.falseAccept()));
    lines.add(
        "Components: "
            + subspace.components()
            + ", which give "
            + Phrases.count(subspace.shape().size(), "coefficient")
            + " an image. Pixel values: about "
            + model.greys()
            + ".");
    lines.add("Subjects: " + String.join(", ", enrolledFaces.labels().subjectNames()) + ".");
    lines.add(
        "Images: "
            + enrolledFaces.trained()
            + " from training and "
            + (enrolledFaces.count() - enrolledFaces.trained())
            + " enrolled.");
    lines.add(
        "Calibrated threshold: about "
            + PlotStyle.brief(calibration.typicalThreshold())
            + " for a face at the usual distance from the other subjects.");
    if (enrolledFaces.subjectCount() > 1
        && model.projector().recipe().classifier().usesDistance()) {
      lines.add("Textbook threshold: " + PlotStyle.brief(model.textbookThreshold(work)) + ".");
    }
    lines.add("Not a face: a residual above " + PlotStyle.brief(model.faceSpace().limit()) + ".");
    lines.add("The file holds biometric data, from which faces can be rebuilt.");
    return lines;
  }
}

package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.detect.FaceSpace;
import fiji.plugin.facerec.faces.EvenSample;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.faces.Split;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.match.Classifier;
import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.match.Ranker;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.subspace.Pipeline;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.TooLittleDataException;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Measures how strangers and known faces score, by cross-validation. Each fold refits without some
 * subjects, who play the strangers, and without one image of each other subject.
 */
final class Calibrator {
  private static final int FOLDS = 5;

  /** No more folds are run once this many subjects have been strangers. */
  private static final int ENOUGH_STRANGERS = 200;

  /** Of the strangers in a fold, and of the known faces. */
  private static final int MOST_PROBES = 500;

  private final Labels labels;
  private final Thumbnails pictures;
  private final Work work;
  private final List<Probe> strangers = new ArrayList<>();
  private final List<Probe> known = new ArrayList<>();

  /** Pairs of subjects with a photograph in common, who are no strangers to each other. */
  private final Set<List<Integer>> sharingAPhotograph = new HashSet<>();

  private boolean seenByAxes;

  /** A held-out image and its closest subjects, of which there is at least one. */
  private static final class Probe {
    final int image;
    final List<Match> ranking;
    boolean face = true;

    Probe(int image, List<Match> ranking) {
      this.image = image;
      this.ranking = ranking;
    }
  }

  private Calibrator(Labels labels, Thumbnails pictures, Work work) {
    this.labels = labels;
    this.pictures = pictures;
    this.work = work;
  }

  /** Whether there are several folds, which can then share their sums. */
  static boolean sharesSums(Labels labels) {
    return labels.subjectNames().size() < FOLDS * ENOUGH_STRANGERS;
  }

  /** {@code projector} was fitted on all of the pipeline's images, which are {@code faces}. */
  static Calibration calibrate(
      Pipeline pipeline,
      Projector projector,
      FaceSet faces,
      Thumbnails pictures,
      double falseAccept,
      Work work) {
    Calibrator folds = new Calibrator(faces.labels(), pictures, work);
    int subjects = faces.labels().subjectNames().size();
    if (subjects < Calibration.FEWEST_SUBJECTS) {
      // Nobody can be left out, so each subject plays a stranger to the others.
      folds.seenByAxes = true;
      for (int fold = 0; fold < FOLDS; fold++) {
        work.step("Calibrating, fold " + (fold + 1) + " of " + FOLDS);
        folds.runFold(pipeline, projector, faces, subject -> true, subject -> false, fold);
      }
    } else {
      int parts = Math.max(Math.min(FOLDS, subjects), Work.pieces(subjects, ENOUGH_STRANGERS));
      int count = Math.min(parts, Work.pieces(ENOUGH_STRANGERS, subjects / parts));
      for (int fold = 0; fold < count; fold++) {
        int part = fold;
        IntPredicate leftOut = subject -> subject % parts == part;
        work.step("Calibrating, fold " + (fold + 1) + " of " + count);
        folds.runFold(pipeline, projector, faces, leftOut, leftOut, fold);
      }
    }
    Cohort cohort = new Cohort(folds.typicalDistance(), false);
    return Calibration.of(falseAccept, cohort, folds.scores(cohort), projector);
  }

  /** The axes never saw the people who were enrolled later, so these need no refit. */
  static HeldOut newcomers(EnrolledFaces gallery, Classifier classifier, Cohort cohort, Work work) {
    if (gallery.names().newcomers() < 2) {
      return HeldOut.NONE; // One person weighs too little to be worth fitting the classifier.
    }
    work.step("Calibrating");
    Calibrator fold = new Calibrator(gallery.labels(), gallery.pictures(), work);
    BitSet spared = fold.oneImageEach(gallery.names()::isNewcomer, 0);
    int[] kept = IntStream.range(0, gallery.count()).filter(i -> !spared.get(i)).toArray();
    Ranker ranker = classifier.fit(gallery.galleryOf(kept), work);
    Function<int[], float[][]> features = images -> Matrices.select(gallery.features(), images);
    fold.known.addAll(fold.rank(ranker, features, spared.stream().toArray()));
    // Other scores than distances depend on the probe's own subject being in the gallery.
    if (classifier.usesDistance()) {
      fold.addStrangers(
          fold.rank(ranker, features, fold.imagesOf(gallery.names()::isNewcomer)), kept);
    }
    return fold.scores(cohort);
  }

  private void runFold(
      Pipeline pipeline,
      Projector whole,
      FaceSet faces,
      IntPredicate playsStranger,
      IntPredicate leftOut,
      int fold) {
    BitSet spared = oneImageEach(leftOut.negate(), fold);
    Split split =
        new Split(labels.count(), i -> !spared.get(i) && !leftOut.test(labels.subject(i)));
    Fit fit = refit(pipeline.on(split), whole);
    Ranker ranker = fit.ranker(work);
    List<Probe> outsiders = rank(ranker, fit::features, imagesOf(playsStranger));
    List<Probe> members = rank(ranker, fit::features, spared.stream().toArray());
    FaceSpace space = FaceSpace.fit(faces.greys().select(split.training()), work);
    for (List<Probe> probes : Arrays.asList(outsiders, members)) {
      int[] images = probes.stream().mapToInt(probe -> probe.image).toArray();
      double[] residuals = space.residuals(faces.greys().images().select(images), work);
      for (int p = 0; p < images.length; p++) {
        probes.get(p).face = residuals[p] <= space.limit();
      }
    }
    addStrangers(outsiders, split.training());
    known.addAll(members);
  }

  /** With the whole set's axes, if the method cannot be fitted on so few images. */
  private Fit refit(Pipeline.SplitFitter fitter, Projector whole) {
    try {
      return fitter.fit(whole.subspace().components());
    } catch (TooLittleDataException e) {
      seenByAxes = true;
      return fitter.reuse(whole);
    }
  }

  /** The images that play known faces. Subjects with two take turns, so some scatter is left. */
  private BitSet oneImageEach(IntPredicate subjects, int fold) {
    BitSet spared = new BitSet();
    for (int[] images : labels.imagesBySubject()) {
      int subject = labels.subject(images[0]);
      int turn = subject + fold;
      if (subjects.test(subject) && (images.length > 2 || (images.length == 2 && turn % 3 == 0))) {
        spared.set(images[turn % images.length]);
      }
    }
    return spared;
  }

  private int[] imagesOf(IntPredicate subjects) {
    return IntStream.range(0, labels.count())
        .filter(i -> subjects.test(labels.subject(i)))
        .toArray();
  }

  private List<Probe> rank(Ranker ranker, Function<int[], float[][]> features, int[] all) {
    int[] images = EvenSample.of(all, MOST_PROBES);
    // Two more than a score needs: a stranger's own subject and its double may be among them.
    List<List<Match>> rankings = ranker.rank(features.apply(images), Cohort.RIVALS + 3, work);
    return IntStream.range(0, images.length)
        .mapToObj(p -> new Probe(images[p], new ArrayList<>(rankings.get(p))))
        .collect(Collectors.toList());
  }

  private void addStrangers(List<Probe> probes, int[] galleryImages) {
    for (Probe probe : probes) {
      int subject = labels.subject(probe.image);
      probe.ranking.removeIf(match -> match.subject() == subject);
      for (Match match : probe.ranking) {
        if (pictures.nearlyEqual(probe.image, galleryImages[match.entry()])) {
          sharingAPhotograph.add(Arrays.asList(subject, match.subject()));
          sharingAPhotograph.add(Arrays.asList(match.subject(), subject));
        }
      }
    }
    strangers.addAll(probes);
    for (Probe probe : strangers) {
      int subject = labels.subject(probe.image);
      probe.ranking.removeIf(m -> sharingAPhotograph.contains(Arrays.asList(subject, m.subject())));
    }
    strangers.removeIf(probe -> probe.ranking.isEmpty());
  }

  /** With one subject there are no others, so twice the distance within it has to serve. */
  private double typicalDistance() {
    double between = meanDistance(strangers);
    double typical = between > 0 ? between : 2 * meanDistance(known);
    return typical > 0 ? typical : 1;
  }

  private static double meanDistance(List<Probe> probes) {
    return probes.stream()
        .flatMap(probe -> probe.ranking.stream())
        .mapToDouble(Match::distance)
        .average()
        .orElse(0);
  }

  private HeldOut scores(Cohort cohort) {
    return new HeldOut(trials(strangers, false, cohort), trials(known, true, cohort), seenByAxes);
  }

  private Trials trials(List<Probe> probes, boolean areKnown, Cohort cohort) {
    int[] subjects = probes.stream().mapToInt(probe -> labels.subject(probe.image)).toArray();
    double[] scores = new double[subjects.length];
    for (int p = 0; p < scores.length; p++) {
      List<Match> ranking = probes.get(p).ranking;
      boolean mismatched = areKnown && ranking.get(0).subject() != subjects[p];
      scores[p] =
          Math.min(Trials.MISMATCHED, mismatched ? Trials.MISMATCHED : cohort.score(ranking));
    }
    IntStream notFaces = IntStream.range(0, scores.length).filter(p -> !probes.get(p).face);
    return new Trials(scores, subjects, notFaces.mapToDouble(p -> scores[p]).toArray());
  }
}

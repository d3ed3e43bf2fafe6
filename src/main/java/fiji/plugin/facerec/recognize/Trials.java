package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.work.Internal;
import java.util.Arrays;

/** The scores of held-out images, with whose each is. Immutable. */
@Internal
public final class Trials {
  public static final Trials NONE = new Trials(new double[0], new int[0], new double[0]);

  /** The score of a known face whose best match is someone else. No limit names it rightly. */
  public static final double MISMATCHED = Double.MAX_VALUE;

  private final double[] scores;
  private final int[] subjects;
  private final double[] notFaceScores;

  /**
   * @param notFaceScores those of the scores whose images were called "not a face"
   */
  public Trials(double[] scores, int[] subjects, double[] notFaceScores) {
    if (subjects.length != scores.length
        || notFaceScores.length > scores.length
        || Arrays.stream(scores).anyMatch(score -> score < 0)) {
      throw new IllegalArgumentException("The held-out scores are impossible");
    }
    this.scores = scores.clone();
    this.subjects = subjects.clone();
    this.notFaceScores = notFaceScores.clone();
  }

  public double[] scores() {
    return scores.clone();
  }

  public int[] subjects() {
    return subjects.clone();
  }

  public double[] notFaceScores() {
    return notFaceScores.clone();
  }

  int count() {
    return scores.length;
  }

  int people() {
    return (int) Arrays.stream(subjects).distinct().count();
  }

  /** How far a score is below 1, on a logarithmic scale. */
  static double gap(double score) {
    return Math.max(0, -StrictMath.log(Math.max(score, Double.MIN_NORMAL)));
  }

  double[][] gapsByPerson() {
    return Arrays.stream(Labels.classes(subjects))
        .map(own -> Arrays.stream(own).mapToDouble(i -> gap(scores[i])).toArray())
        .toArray(double[][]::new);
  }

  /** The share that passed for faces and came under the limit; NaN if there are no trials. */
  double shareKnown(double limit) {
    return (double) (countUnder(limit, scores) - countUnder(limit, notFaceScores)) / count();
  }

  double shareNotFaces() {
    return (double) notFaceScores.length / count();
  }

  private static long countUnder(double limit, double[] values) {
    return Arrays.stream(values).filter(score -> score <= limit).count();
  }
}

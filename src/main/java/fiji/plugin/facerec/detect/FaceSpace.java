package fiji.plugin.facerec.detect;

import fiji.plugin.facerec.faces.EvenSample;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Means;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small eigenspace that tells faces from other pictures. Immutable.
 *
 * <p>It is learnt from the {@link EdgeMap#pattern}s of the training images as they are, before any
 * preparation. Brightness, contrast and pixel type therefore do not matter, and blank images, which
 * lie close to any eigenspace of pixels, lie far from this one.
 */
public final class FaceSpace {
  private static final int MOST_IMAGES = 200;
  private static final int MOST_AXES = 16;
  private static final int FOLDS = 4;

  /** The cells of a pattern, whatever the size of the images. Saved models depend on it. */
  private static final int CELLS = 320;

  private static final int SHORTEST_SIDE = 8;

  /** Noise has a residual of 1, give or take 0.02. */
  private static final double HIGHEST_LIMIT = 0.88;

  /** Fewer subjects say too little about how other faces differ. */
  private static final int FEWEST_SUBJECTS = 4;

  private final Plane meanFace;
  private final PatternSpace space;
  private final double typical;
  private final double limit;

  /**
   * A face space from the values of the getters of another.
   *
   * @throws IllegalArgumentException if they do not fit together
   */
  public FaceSpace(
      Plane meanFace, float[] meanPattern, float[][] axes, double typical, double limit) {
    this(meanFace, new PatternSpace(meanPattern, axes), typical, limit);
    if (meanPattern.length != EdgeMap.CHANNELS * rows() * columns()) {
      throw new IllegalArgumentException("Face space does not fit the size of the mean face");
    }
    if (!(typical >= 0 && typical <= limit && limit < 1)) {
      throw new IllegalArgumentException("Face space has an impossible limit");
    }
  }

  private FaceSpace(Plane meanFace, PatternSpace space, double typical, double limit) {
    this.meanFace = meanFace;
    this.space = space;
    this.typical = typical;
    this.limit = limit;
  }

  /** Learns from up to 200 of the faces, spread over the subjects. One face is enough. */
  public static FaceSpace fit(FaceSet faces, Work work) {
    work.step("Learning face space");
    FaceSet chosen = faces.select(spreadOverSubjects(faces.labels()));
    Planes images = chosen.images();
    Plane meanFace = Means.of(images, work);
    List<double[]> patterns = work.map(images.count(), i -> pattern(images.get(i), meanFace));
    PatternSpace space = PatternSpace.fit(patterns, MOST_AXES, work);

    Labels labels = chosen.labels();
    IntUnaryOperator subject = labels.hasSubjects() ? labels::subject : i -> i;
    int subjects = labels.hasSubjects() ? labels.subjectNames().size() : labels.count();
    if (subjects < FEWEST_SUBJECTS) {
      return new FaceSpace(meanFace, space, HIGHEST_LIMIT, HIGHEST_LIMIT);
    }
    double[] residuals = heldOutResiduals(patterns, subject, work);
    double mean = Arrays.stream(residuals).sum() / residuals.length;
    double variance = Arrays.stream(residuals).map(r -> (r - mean) * (r - mean)).sum();
    double deviation = Math.sqrt(variance / (residuals.length - 1));
    double limit = Math.min(HIGHEST_LIMIT, Math.max(0.6 + 0.4 * mean, mean + 3 * deviation));
    return new FaceSpace(meanFace, space, Math.min(mean, limit), limit);
  }

  /** Evenly spaced images, counted subject by subject. */
  private static int[] spreadOverSubjects(Labels labels) {
    int[] all = Arrays.stream(labels.imagesBySubject()).flatMapToInt(Arrays::stream).toArray();
    return EvenSample.of(all, MOST_IMAGES);
  }

  /** Each pattern's residual in a space that was learnt without its subject. */
  private static double[] heldOutResiduals(
      List<double[]> patterns, IntUnaryOperator subject, Work work) {
    double[] residuals = new double[patterns.size()];
    work.forEach(
        FOLDS,
        fold -> {
          IntPredicate held = i -> subject.applyAsInt(i) % FOLDS == fold;
          List<double[]> others =
              IntStream.range(0, residuals.length)
                  .filter(held.negate())
                  .mapToObj(patterns::get)
                  .collect(Collectors.toList());
          PatternSpace space = PatternSpace.fit(others, MOST_AXES, work);
          IntStream.range(0, residuals.length)
              .filter(held)
              .forEach(i -> residuals[i] = space.residual(patterns.get(i)));
        });
    return residuals;
  }

  /**
   * How far an image, of any size but about the mean face's shape, lies from face space: 0 within
   * it, about 0.5 for a face, and about 1 for a picture that has nothing in common with faces.
   *
   * <p>A face may lie in deeper shadow than any training face, or be lit from the other side. So an
   * image beyond the {@link #limit} is tried again with its histogram equalised, and then mirrored.
   */
  public double residual(Plane image) {
    double plain = space.residual(pattern(image, meanFace));
    if (plain <= limit) {
      return plain;
    }
    Plane even = Lighting.EQUALIZE.apply(Resize.to(image, meanFace.height(), meanFace.width()));
    return Stream.of(even, even.mirrored())
        .mapToDouble(relit -> space.residual(pattern(relit, meanFace)))
        .filter(residual -> residual <= limit)
        .findFirst()
        .orElse(plain);
  }

  public double[] residuals(Planes images, Work work) {
    double[] residuals = new double[images.count()];
    work.step("Looking for faces");
    work.forEach(images.count(), i -> residuals[i] = residual(images.get(i)));
    return residuals;
  }

  /** The numbers, from 1, of the images whose residual is above {@code bound}. */
  public List<String> slicesBeyond(double bound, Planes images, Work work) {
    double[] residuals = residuals(images, work);
    return IntStream.range(0, residuals.length)
        .filter(i -> residuals[i] > bound)
        .mapToObj(i -> Integer.toString(i + 1))
        .collect(Collectors.toList());
  }

  /**
   * The largest residual of a face: from {@link #typical}, 60% of the way to 1, or 3 standard
   * deviations if that is more, but at most 0.88.
   */
  public double limit() {
    return limit;
  }

  /** The mean residual of held-out subjects, or the limit if there were too few to hold out. */
  public double typical() {
    return typical;
  }

  /** The mean of the images that were learnt from, at their size. */
  public Plane meanFace() {
    return meanFace;
  }

  public float[] meanPattern() {
    return space.mean();
  }

  /** Up to 16 orthonormal patterns, one a row. There are none if all images were alike. */
  public float[][] axes() {
    return space.axes();
  }

  /** The frame that the training faces were in, for aligning new pictures. */
  public FaceFrame frame() {
    return FaceFrame.of(
        new Template(Matrices.toDoubles(meanPattern()), rows(), columns()), meanFace);
  }

  private int rows() {
    return rows(meanFace);
  }

  private int columns() {
    return columns(meanFace);
  }

  private static double[] pattern(Plane image, Plane meanFace) {
    int height = EdgeMap.CELL * rows(meanFace);
    return EdgeMap.of(Resize.to(image, height, EdgeMap.CELL * columns(meanFace))).pattern();
  }

  private static int rows(Plane meanFace) {
    long rows = Math.round(Math.sqrt((double) CELLS * meanFace.height() / meanFace.width()));
    return (int) Math.max(SHORTEST_SIDE, Math.min(CELLS / SHORTEST_SIDE, rows));
  }

  private static int columns(Plane meanFace) {
    return rows(meanFace.transposed());
  }
}

package fiji.plugin.facerec.prepare;

import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What aligned faces have in common, and so where the face in a new picture is to be cut out.
 *
 * <pre>{@code
 * FaceFrame frame = FaceFrame.learntFrom(pictures.size(), pictures::get, work);
 * Photo photo = new Photo(pictures.get(0));
 * Plane aligned = photo.cut(frame.find(photo).place(), 112, 92);
 * }</pre>
 */
public final class FaceFrame {
  /** The mean of more faces is no better to register to. */
  private static final int MOST_EXAMPLES = 96;

  /** Examples are held at a size at which the smallest face sought still has its pixels. */
  private static final double EXAMPLE_PIXELS = 120_000;

  /** How many faces the sketch counts for in the mean, so that a few cannot lead it astray. */
  private static final double SKETCH_WEIGHT = 3;

  private static final int ROUNDS = 4;

  /** The correlation below which a fit is as likely to be clutter as a face. */
  private static final double DOUBTFUL = 0.42;

  /** In frame heights: how closely the sketch finds the eyes of a mean face. */
  private static final double EYE_PRECISION = 0.03;

  private final Supplier<Template> template;

  /** Where the standard frame lies in this one. */
  private final Supplier<Placement> standard;

  private FaceFrame(Supplier<Template> template, Supplier<Placement> standard) {
    this.template = template;
    this.standard = standard;
  }

  /** The eyes level, 45% of the way down, and 33% of the height apart. */
  public static FaceFrame standard() {
    return standardWith(Sketch.TEMPLATE);
  }

  private static FaceFrame standardWith(Supplier<Template> template) {
    return new FaceFrame(template, () -> Placement.upright(0, 0, 1));
  }

  /** The frame of a set of faces with the given mean pattern and mean image. */
  public static FaceFrame of(Template template, Plane meanFace) {
    return new FaceFrame(() -> template, new Lazy<>(() -> standardIn(meanFace)));
  }

  private static Placement standardIn(Plane meanFace) {
    Placement whole =
        Placement.upright(meanFace.width() / 2.0, meanFace.height() / 2.0, meanFace.height());
    Placement found = whole.inverse().then(standard().find(new Photo(meanFace)).place());
    boolean same =
        Stream.of(Sketch.LEFT_EYE, Sketch.RIGHT_EYE)
            .allMatch(eye -> found.locate(eye).distance(eye) < EYE_PRECISION);
    return same ? Placement.upright(0, 0, 1) : found;
  }

  /** The standard frame, with the mean of the faces in these pictures to register to. */
  public static FaceFrame learntFrom(int count, IntFunction<Plane> pictures, Work work) {
    int examples = Math.min(count, MOST_EXAMPLES);
    work.step("Finding the mean face");
    List<Photo> photos =
        work.map(examples, i -> example(pictures.apply((int) ((long) i * count / examples))));
    Template sketch = Sketch.TEMPLATE.get();
    List<Sighting> fits = work.map(examples, i -> sketch.find(photos.get(i)));
    for (int round = 1; round < ROUNDS; round++) {
      Template mean = mean(photos, fits, work);
      List<Sighting> earlier = fits;
      fits = work.map(examples, i -> mean.register(photos.get(i), earlier.get(i).place()));
    }
    Template mean = mean(photos, fits, work);
    return standardWith(() -> mean);
  }

  private static Photo example(Plane picture) {
    double scale = Math.min(1, Math.sqrt(EXAMPLE_PIXELS / picture.height() / picture.width()));
    int height = (int) Math.ceil(scale * picture.height());
    int width = (int) Math.ceil(scale * picture.width());
    return new Photo(Resize.to(picture, height, width));
  }

  /** The mean pattern of the better three quarters of the fits that are beyond doubt. */
  private static Template mean(List<Photo> photos, List<Sighting> fits, Work work) {
    Template sketch = Sketch.TEMPLATE.get();
    double[] scores = fits.stream().mapToDouble(Sighting::score).sorted().toArray();
    double least = Math.max(DOUBTFUL, scores[scores.length / 4]);
    int[] good =
        IntStream.range(0, fits.size()).filter(i -> fits.get(i).score() >= least).toArray();
    double[] sum = sketch.pattern();
    work.fold(
        good.length,
        i -> sketch.patternAt(photos.get(good[i]), fits.get(good[i]).place()),
        pattern -> Kernel.addScaled(sum, 1 / SKETCH_WEIGHT, pattern, 0, sum.length));
    return new Template(sum, Sketch.ROWS, Sketch.COLUMNS);
  }

  /** The place of the one face in a picture, or the best guess. */
  public Sighting find(Photo photo) {
    return template.get().find(photo);
  }

  /** The best fit near a rough place. */
  public Sighting register(Photo photo, Placement rough) {
    return template.get().register(photo, rough);
  }

  /** Whether a fit is so poor that it should be looked at. */
  public static boolean isDoubtful(Sighting fit) {
    return fit.score() < DOUBTFUL;
  }

  /** The place of a face with these eyes, in either order. */
  public Placement atEyes(Point2D one, Point2D other) {
    boolean inOrder = one.getX() <= other.getX();
    return Placement.taking(
        standard.get().locate(Sketch.LEFT_EYE),
        standard.get().locate(Sketch.RIGHT_EYE),
        inOrder ? one : other,
        inOrder ? other : one);
  }

  /** The smallest frame, {@code aspect} times as wide as high, that holds a box. */
  public static Placement around(Rectangle2D box, double aspect) {
    return Placement.upright(
        box.getCenterX(), box.getCenterY(), Math.max(box.getHeight(), box.getWidth() / aspect));
  }
}

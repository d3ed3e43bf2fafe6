package fiji.plugin.facerec.detect;

import static java.util.stream.Collectors.toList;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.VectorOps;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What aligned faces have in common, and so how a detected face is to be cut out. In the standard
 * frame the eyes are level, halfway down, and 31% of the height apart.
 *
 * <pre>{@code
 * FaceFrame frame = FaceFrame.learntFrom(pictures.size(), pictures::get, work);
 * Photo photo = new Photo(pictures.get(0));
 * Detection face = FaceDetector.portrait(photo, work).get(0);
 * Plane aligned = frame.cut(photo, frame.fit(photo, face.place()), 112, 92);
 * }</pre>
 */
public final class FaceFrame {
  public static final int WIDTH = 92;
  public static final int HEIGHT = 112;
  private static final double ASPECT = (double) WIDTH / HEIGHT;

  /**
   * A correlation with the mean face that large clutter seldom reaches, and most of a face does.
   */
  private static final double PART_OF_A_FACE = 0.4;

  /** A frame this many times as high as the standard one shows more than a head. */
  private static final double MORE_THAN_A_HEAD = 1.7;

  /** The mean of more faces is no better to register to. */
  private static final int MOST_EXAMPLES = 96;

  /** Examples are held at a size at which a portrait's face still has its pixels. */
  private static final double EXAMPLE_PIXELS = 120_000;

  private static final int ROWS = 20;
  private static final int COLUMNS = 16;

  /** The mean of fewer faces looks like somebody, and must not be added to another's picture. */
  private static final int FEWEST_FOR_MEAN_FACE = 12;

  /** A mean of round things can pass for a face, but it has no eyes, and scores less than this. */
  private static final double PLAIN_FACE = 0.8;

  /** How closely the eyes of a mean face are found, in frame heights. */
  private static final double EYE_PRECISION = 0.02;

  /** A registration that moves an eye farther than this has caught on something else. */
  private static final double LONGEST_MOVE = 0.12;

  /** How far the frame moves from the head's fit to the eyes that the cascades see. */
  private static final double EYE_CASCADES_SHARE = 0.3;

  /** How far its centre then moves to the eyes that fit the mean face's. */
  private static final double EYE_TEMPLATES_SHARE = 0.5;

  /** Pictures that show less than this share of the standard frame's height are tight crops. */
  private static final double TIGHT = 0.88;

  /** The nose, on which a tighter frame closes in, in the standard frame. */
  private static final double NOSE = 0.12;

  private final @Nullable Template template;

  /** Where the standard frame lies in this one, if this is a frame of faces. */
  private final Supplier<Optional<Placement>> standard;

  private final @Nullable Photo meanFace;
  private final Lazy<Optional<EyeTemplates>> eyeTemplates;

  private FaceFrame(
      @Nullable Template template,
      Supplier<Optional<Placement>> standard,
      @Nullable Photo meanFace) {
    this.template = template;
    this.standard = standard;
    this.meanFace = meanFace;
    eyeTemplates =
        new Lazy<>(
            () ->
                Optional.ofNullable(meanFace)
                    .map(mean -> new EyeTemplates(mean, mean.whole().then(standardPlace()))));
  }

  public static FaceFrame standard() {
    return new FaceFrame(null, () -> Optional.of(Placement.SAME), null);
  }

  /** The frame of a set of images with the given mean pattern and mean image. */
  static FaceFrame of(Template template, Plane meanFace) {
    Photo photo = new Photo(meanFace);
    return new FaceFrame(template, new Lazy<>(() -> standardIn(photo)), photo);
  }

  private static Optional<Placement> standardIn(Photo mean) {
    // Tiny training images are below the detector's smallest size.
    int height = Math.max(mean.height(), HEIGHT / 2);
    Photo photo =
        new Photo(
            mean.cut(mean.whole(), height, Work.pieces(height * mean.width(), mean.height())));
    return FaceDetector.portrait(photo, Work.onOneThread()).stream()
        .findFirst()
        .filter(face -> face.score() > PLAIN_FACE || Eyes.near(photo, face.place()).score() > 0)
        .map(face -> photo.whole().inverse().then(Eyes.near(photo, face.place()).place()))
        .map(found -> eyesMove(found) < EYE_PRECISION ? Placement.SAME : found);
  }

  /**
   * The standard frame, or as much of it as tight crops show, with the mean of the faces in these
   * pictures to register to.
   */
  public static FaceFrame learntFrom(int count, IntFunction<Plane> pictures, Work work) {
    int examples = Math.min(count, MOST_EXAMPLES);
    work.step("Finding the mean face");
    List<Photo> all =
        work.map(examples, i -> example(pictures.apply((int) ((long) i * count / examples))));
    List<List<Detection>> found = work.map(examples, i -> FaceDetector.portrait(all.get(i), work));
    List<Photo> photos = new ArrayList<>();
    List<Placement> faces = new ArrayList<>();
    for (int i = 0; i < examples; i++) {
      if (!found.get(i).isEmpty()) {
        photos.add(all.get(i));
        faces.add(found.get(i).get(0).place());
      }
    }
    return faces.isEmpty() ? standard() : learntFrom(photos, faces, work);
  }

  private static FaceFrame learntFrom(List<Photo> photos, List<Placement> faces, Work work) {
    Placement shown = shownPart(photos, faces);
    Supplier<Optional<Placement>> standard = () -> Optional.of(shown.inverse());
    List<Placement> rough = faces.stream().map(face -> face.then(shown)).collect(toList());
    FaceFrame first = new FaceFrame(meanPattern(photos, rough, work), standard, null);
    List<Placement> fits = work.map(faces.size(), i -> first.fit(photos.get(i), faces.get(i)));
    return new FaceFrame(meanPattern(photos, fits, work), standard, meanFace(photos, fits, work));
  }

  /** The largest frame within the standard one that the typical picture fills. */
  private static Placement shownPart(List<Photo> photos, List<Placement> faces) {
    double above = room(faces, i -> faces.get(i).y(0, 0));
    double below = room(faces, i -> photos.get(i).height() - faces.get(i).y(0, 0));
    double left = room(faces, i -> faces.get(i).x(0, 0));
    double right = room(faces, i -> photos.get(i).width() - faces.get(i).x(0, 0));
    double height = Math.min(above + below, 2 * Math.min(left, right) / ASPECT);
    if (height > TIGHT || height <= 0) {
      return Placement.SAME;
    }
    return Placement.upright(
        0, CoveredArea.within(NOSE, height / 2 - above, below - height / 2), height);
  }

  /** The median of a distance in pixels, in frame heights, and at most to the frame's border. */
  private static double room(List<Placement> faces, IntToDoubleFunction pixels) {
    return IntStream.range(0, faces.size())
        .mapToDouble(i -> Math.min(0.5, pixels.applyAsDouble(i) / faces.get(i).height()))
        .sorted()
        .toArray()[faces.size() / 2];
  }

  private static Template meanPattern(List<Photo> photos, List<Placement> places, Work work) {
    double[] sum = new double[EdgeMap.CHANNELS * ROWS * COLUMNS];
    work.fold(
        photos.size(),
        i -> photos.get(i).edges(places.get(i), ROWS, COLUMNS).pattern(),
        pattern -> VectorOps.addScaled(sum, 1, pattern, 0, sum.length));
    return new Template(sum, ROWS, COLUMNS);
  }

  private static @Nullable Photo meanFace(List<Photo> photos, List<Placement> places, Work work) {
    if (photos.size() < FEWEST_FOR_MEAN_FACE) {
      return null;
    }
    return new Photo(
        Cutout.mean(
            work.map(photos.size(), i -> photos.get(i).cutout(places.get(i), HEIGHT, HEIGHT))));
  }

  private static Photo example(Plane picture) {
    double scale = Math.min(1, Math.sqrt(EXAMPLE_PIXELS / picture.height() / picture.width()));
    int height = (int) Math.ceil(scale * picture.height());
    int width = (int) Math.ceil(scale * picture.width());
    return new Photo(Resize.to(picture, height, width));
  }

  /** Whether the mean image shows a face, and not a cell or a leaf, say. */
  public boolean isOfFaces() {
    return standard.get().isPresent();
  }

  /** Whether this frame shows less than the standard one. */
  public boolean isTight() {
    return standardPlace().height() > 1 / TIGHT;
  }

  private Placement standardPlace() {
    return standard.get().orElse(Placement.SAME);
  }

  /**
   * Where this frame lies on a face that {@link FaceDetector} found: between the best fit of the
   * whole head to the mean, and the place of the eyes. The first keeps the outline still, which
   * matters most to methods on pixels, and the second the features.
   */
  public Placement fit(Photo photo, Placement face) {
    Placement fitted = standardOf(register(photo, ownFrameOf(face)).place());
    Placement head = eyesMove(face.inverse().then(fitted)) > LONGEST_MOVE ? face : fitted;
    Placement rough = head.towards(Eyes.near(photo, head).place(), EYE_CASCADES_SHARE);
    return ownFrameOf(
        eyeTemplates
            .get()
            .map(eyes -> rough.towards(eyes.centred(photo, rough), EYE_TEMPLATES_SHARE))
            .orElse(rough));
  }

  /**
   * For a portrait in which the detector finds nothing, as when the picture's border cuts through
   * the face: the place that it came closest to taking, if that fits the mean face well.
   */
  public Optional<Detection> guess(Photo photo, Work work) {
    return FaceDetector.guesses(photo, work).stream()
        .map(face -> register(photo, ownFrameOf(face)))
        .filter(fit -> fit.score() >= PART_OF_A_FACE)
        .filter(
            fit ->
                standardOf(fit.place()).height() > 0.75 * Math.min(photo.height(), photo.width()))
        .max(Comparator.comparingDouble(Detection::score));
  }

  /** The box to draw for a place of this frame, which is {@code aspect} times as wide as high. */
  public Rectangle2D box(Placement place, double aspect) {
    return standardPlace().height() < 1 / MORE_THAN_A_HEAD
        ? standardOf(place).box(ASPECT)
        : place.box(aspect);
  }

  private Placement standardOf(Placement place) {
    return place.then(standardPlace());
  }

  private Placement ownFrameOf(Placement standardFrame) {
    return standardFrame.then(standardPlace().inverse());
  }

  /** The farthest that a change of the standard frame moves an eye, in frame heights. */
  private static double eyesMove(Placement change) {
    return Math.max(
        change.locate(Eyes.LEFT).distance(Eyes.LEFT),
        change.locate(Eyes.RIGHT).distance(Eyes.RIGHT));
  }

  /** The best fit to the mean near a rough place, with its correlation; NaN if there is no mean. */
  public Detection register(Photo photo, Placement rough) {
    return template == null ? new Detection(rough, Double.NaN) : template.register(photo, rough);
  }

  /** The face at a place. The mean face, if there is one, stands in for what the picture lacks. */
  public Plane cut(Photo photo, Placement place, int height, int width) {
    Photo mean = meanFace;
    return mean == null
        ? photo.cut(place, height, width)
        : photo
            .cutout(place, height, width)
            .completedBy(() -> mean.cut(mean.whole(), height, width));
  }

  /** The place of a face with these eyes, in either order. */
  public Placement atEyes(Point2D one, Point2D other) {
    boolean inOrder = one.getX() <= other.getX();
    return Placement.taking(
        standardPlace().locate(Eyes.LEFT),
        standardPlace().locate(Eyes.RIGHT),
        inOrder ? one : other,
        inOrder ? other : one);
  }

  /** The smallest frame, {@code aspect} times as wide as high, that holds a box. */
  public static Placement around(Rectangle2D box, double aspect) {
    return Placement.upright(
        box.getCenterX(), box.getCenterY(), Math.max(box.getHeight(), box.getWidth() / aspect));
  }
}

package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.detect.Detection;
import fiji.plugin.facerec.detect.FaceDetector;
import fiji.plugin.facerec.detect.FaceFrame;
import fiji.plugin.facerec.detect.Photo;
import fiji.plugin.facerec.detect.Placement;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Where the slices of an aligned stack were cut from, so that they can be cut again. It stays with
 * the open image, and is not saved.
 */
@Internal
public final class Alignment {
  private static final String PROPERTY = Alignment.class.getName();

  private final Photos photos;
  private final FaceFrame frame;
  private final ImagePlus stack;

  /** By each slice's pixel array, which outlasts deleting, sorting and relabelling slices. */
  private final IdentityHashMap<Object, Crop> crops = new IdentityHashMap<>();

  /** Attaches itself to {@code stack}, whose slices were cut from {@code photos}. */
  public Alignment(ImagePlus stack, Photos photos, FaceFrame frame) {
    this.stack = stack;
    this.photos = photos;
    this.frame = frame;
    stack.setProperty(PROPERTY, this);
  }

  /** Notes that a slice, from 1, is the frame at {@code place} in a picture, from 0. */
  public void add(int slice, int picture, Placement place, boolean doubtful) {
    Object pixels = stack.getStack().getPixels(slice);
    crops.put(pixels, new Crop(pixels, picture, place, doubtful));
  }

  /** The origin of a slice, from 1, if Align Faces cut it and it still has its size and type. */
  public static Optional<Crop> of(ImagePlus image, int slice) {
    Object alignment = image.getProperty(PROPERTY);
    return alignment instanceof Alignment
        ? Optional.ofNullable(((Alignment) alignment).crops.get(image.getStack().getPixels(slice)))
        : Optional.empty();
  }

  /** One slice. Positions are in pixels of its original, from the top left corner. */
  public final class Crop {
    private final Object pixels;
    private final int picture;
    private volatile Placement place;
    private volatile boolean doubtful;

    private Crop(Object pixels, int picture, Placement place, boolean doubtful) {
      this.pixels = pixels;
      this.picture = picture;
      this.place = place;
      this.doubtful = doubtful;
    }

    /** Whether it should be looked at. Cutting it again settles that. */
    public boolean isDoubtful() {
      return doubtful;
    }

    /** Where the slice lies in its original. */
    public Placement place() {
      return place;
    }

    /** The whole picture, which is read again on each call. */
    public BufferedImage original() {
      return photos.shown(picture);
    }

    /** Where the slice would lie for each face in the original. This searches it again. */
    public List<Placement> faces(Work work) {
      Photo photo = new Photo(photos.get(picture));
      return FaceDetector.faces(photo, work).stream()
          .map(Detection::place)
          .map(face -> frame.fit(photo, face))
          .collect(Collectors.toList());
    }

    /**
     * Cuts the slice again with the eyes at these points.
     *
     * @throws InputException if they cannot be a face's eyes
     */
    public void recut(Point2D oneEye, Point2D otherEye) {
      Photo photo = new Photo(photos.get(picture));
      recut(photo, EyeMarks.place(oneEye, otherEye, frame, photo, "The eyes"));
    }

    /** Cuts the slice again from one of the {@link #faces}. */
    public void recut(Placement face) {
      recut(new Photo(photos.get(picture)), face);
    }

    /** What puts the slice back as it is now, after it has been cut again. */
    public Runnable restorer() {
      int length = Array.getLength(pixels);
      Object copy = Array.newInstance(pixels.getClass().getComponentType(), length);
      System.arraycopy(pixels, 0, copy, 0, length);
      Placement oldPlace = place;
      boolean wasDoubtful = doubtful;
      return () -> set(copy, oldPlace, wasDoubtful);
    }

    private void recut(Photo greys, Placement newPlace) {
      Plane cut =
          photos.cut(
              picture,
              greys,
              photo -> frame.cut(photo, newPlace, stack.getHeight(), stack.getWidth()));
      set(photos.pixels(cut), newPlace, false);
    }

    private void set(Object newPixels, Placement newPlace, boolean isDoubtful) {
      System.arraycopy(newPixels, 0, pixels, 0, Array.getLength(pixels));
      place = newPlace;
      doubtful = isDoubtful;
      stack.changes = true;
      stack.updateAndDraw();
    }
  }
}

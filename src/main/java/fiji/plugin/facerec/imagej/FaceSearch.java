package fiji.plugin.facerec.imagej;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import fiji.plugin.facerec.detect.Detection;
import fiji.plugin.facerec.detect.FaceDetector;
import fiji.plugin.facerec.detect.FaceFrame;
import fiji.plugin.facerec.detect.Photo;
import fiji.plugin.facerec.detect.Placement;
import fiji.plugin.facerec.linalg.Channels;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Makes a model's probes from pictures. A picture that is cropped like the training images is one
 * probe. In any other, the faces are found and cut out in the model's frame.
 */
@Internal
public final class FaceSearch {
  /** A picture is a crop if the frame of its face covers this much of it, and the reverse. */
  private static final double SAME_FRAME = 0.6;

  private final Model model;
  private final FaceFrame frame;
  private final boolean always;
  private final Work work;

  /** With {@code always}, even a picture that looks like a crop is searched. */
  public FaceSearch(Model model, boolean always, Work work) {
    this.model = model;
    this.frame = model.faceSpace().frame();
    this.always = always;
    this.work = work;
  }

  /** Whether the model is of faces, and not of cells, say. */
  public boolean knowsFaces() {
    return frame.isOfFaces();
  }

  /** Slice by slice, from left to right. An area selection is one face, unless {@code always}. */
  public List<Probe> probes(ImagePlus image, Outputs outputs) {
    List<String> labels = SliceLabels.texts(image);
    Rectangle area = Selections.area(image);
    boolean selected = area.width < image.getWidth() || area.height < image.getHeight();
    if (!always && (selected || isCrop(area.height, area.width))) {
      Planes faces = Selections.faces(image, model, outputs);
      return IntStream.range(0, faces.count())
          .mapToObj(i -> Probe.whole(i, labels.get(i), () -> faces.get(i)))
          .collect(toList());
    }
    Planes planes = StackChannels.planes(image, model);
    List<Probe> probes =
        probes(
            labels,
            i ->
                selected
                    ? Channels.block(
                        planes.get(i), model.channels(), area.y, area.x, area.height, area.width)
                    : planes.get(i));
    probes.stream()
        .filter(probe -> selected)
        .forEach(probe -> requireNonNull(probe.box()).translate(area.x, area.y));
    return probes;
  }

  /** Picture by picture, from left to right. */
  public List<Probe> probes(Photos photos) {
    return probes(photos.labels(), photos::channels);
  }

  private List<Probe> probes(List<String> names, IntFunction<Plane> pictures) {
    Memory.require(
        4.0 * names.size() * model.channels() * model.height() * model.width(),
        "A face from each of " + names.size() + " pictures",
        "Give fewer at a time");
    List<Probe> probes = new ArrayList<>();
    work.step("Finding faces");
    work.fold(names.size(), i -> probesIn(pictures.apply(i), i, names.get(i)), probes::addAll);
    return probes;
  }

  private boolean isCrop(int height, int width) {
    return (height == model.height() && width == model.width()) || !knowsFaces();
  }

  private List<Probe> probesIn(Plane channels, int index, String name) {
    Plane picture = Channels.mean(channels, model.channels());
    boolean mayBeCrop = !always && model.hasShape(picture.height(), picture.width());
    if (!always && isCrop(picture.height(), picture.width())) {
      if (!mayBeCrop) {
        throw new InputException(
            name
                + " is "
                + picture.width()
                + "x"
                + picture.height()
                + ", and the model's images are "
                + model.width()
                + "x"
                + model.height()
                + ", another shape. They are not faces that can be sought, so open the picture, mark the regions, and use rois.");
      }
      return whole(channels, index, name);
    }
    Photo photo = new Photo(picture);
    List<Detection> faces = FaceDetector.faces(photo, work);
    List<Placement> places = work.map(faces.size(), i -> frame.fit(photo, faces.get(i).place()));
    if (mayBeCrop && (faces.isEmpty() || isWhole(picture, photo, faces.get(0), places.get(0)))) {
      return whole(channels, index, name);
    }
    List<Photo> toCut =
        model.channels() == 1
            ? Collections.singletonList(photo)
            : work.map(
                model.channels(), c -> new Photo(Channels.get(channels, c, model.channels())));
    List<Probe> probes = new ArrayList<>();
    for (int i = 0; i < faces.size(); i++) {
      Placement place = places.get(i);
      Plane face =
          Channels.join(
              model.channels(), c -> frame.cut(toCut.get(c), place, model.height(), model.width()));
      probes.add(
          new Probe(
              i == 0 ? Probe.Kind.MAIN_FACE : Probe.Kind.OTHER_FACE,
              index,
              name,
              () -> face,
              box(place, photo),
              FaceDetector.isClear(faces.get(i))));
    }
    probes.sort(Comparator.comparingInt(probe -> requireNonNull(probe.box()).x));
    return probes;
  }

  /**
   * Whether the face fills the picture, or is a poor one within a picture that is itself a face.
   */
  private boolean isWhole(Plane picture, Photo photo, Detection face, Placement place) {
    double ratio = place.height() / photo.height();
    double shared = place.overlap(photo.whole(), (double) model.width() / model.height());
    return shared * Math.pow(Math.min(ratio, 1 / ratio), 2) > SAME_FRAME
        || (!FaceDetector.isClear(face)
            && model.faceSpace().residual(picture) <= model.faceSpace().limit());
  }

  private List<Probe> whole(Plane picture, int index, String name) {
    Plane resized = Resize.channels(picture, model.channels(), model.height(), model.width());
    return Collections.singletonList(Probe.whole(index, name, () -> resized));
  }

  private Rectangle box(Placement place, Photo photo) {
    Rectangle2D box = frame.box(place, (double) model.width() / model.height());
    Rectangle pixels = new Rectangle();
    pixels.setFrameFromDiagonal(
        Math.rint(box.getMinX()), Math.rint(box.getMinY()),
        Math.rint(box.getMaxX()), Math.rint(box.getMaxY()));
    return pixels.intersection(new Rectangle(photo.width(), photo.height()));
  }
}

package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.detect.FaceDetector;
import fiji.plugin.facerec.detect.Photo;
import fiji.plugin.facerec.io.image.Picture;
import fiji.plugin.facerec.io.sets.FaceImport;
import fiji.plugin.facerec.io.sets.ImportOptions;
import fiji.plugin.facerec.io.sets.Imported;
import fiji.plugin.facerec.linalg.Channels;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ColorProcessor;
import java.awt.image.BufferedImage;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pictures in which faces are sought, of one size or many, with their slice labels. */
@Internal
public final class Photos {
  private final String title;
  private final List<String> labels;
  private final Picture.Depth depth;
  private final IntFunction<Plane> planes;

  /** The RGB pictures, if {@link #depth} is RGB. */
  private final @Nullable IntFunction<Picture> inColour;

  private Photos(
      String title, List<String> labels, Picture.Depth depth, IntFunction<Plane> planes) {
    this.title = title;
    this.labels = labels;
    this.depth = depth;
    this.planes = planes;
    this.inColour = null;
  }

  private Photos(String title, List<String> labels, IntFunction<Picture> inColour) {
    this.title = title;
    this.labels = labels;
    this.depth = Picture.Depth.RGB;
    this.planes = i -> inColour.apply(i).plane();
    this.inColour = inColour;
  }

  /** If there is room, they are copied, so that they outlast editing or closing the image. */
  public static Photos of(ImagePlus image) {
    Planes planes =
        Memory.has(4 * image.getSizeInBytes())
            ? Stacks.snapshot(image, 1).images()
            : Stacks.planes(image);
    return new Photos(
        Stacks.shortTitle(image), SliceLabels.texts(image), Stacks.depth(image), planes::get);
  }

  /** The same with the image's colours, if it has any. */
  public static Photos inColour(ImagePlus image, Work work) {
    if (!StackChannels.isColour(image)) {
      return of(image);
    }
    if (Stacks.depth(image) != Picture.Depth.BYTE) {
      throw new InputException(
          "A colour stack has 8 bits a channel, and '"
              + image.getTitle()
              + "' has more. Convert it with Image > Type > RGB Color, or leave out color.");
    }
    Planes channels = StackChannels.planes(image);
    IntFunction<Picture> pictures = i -> picture(channels.get(i), Picture.Depth.RGB);
    boolean copied = !image.getStack().isVirtual() && Memory.has(4 * image.getSizeInBytes());
    return new Photos(
        Stacks.shortTitle(image),
        SliceLabels.texts(image),
        copied ? work.map(channels.count(), pictures)::get : pictures);
  }

  /**
   * The upright pictures in a file, folder or archive, which are read when they are asked for.
   *
   * @param channels 1 for greys, or 3 for colours
   */
  public static Photos read(
      String title, File source, int channels, Consumer<String> notes, Work work) {
    if (channels != 1 && channels != 3) {
      throw new InputException(
          "The model was trained on "
              + channels
              + " channels, and source reads only greys and colours. Open the image instead.");
    }
    ImportOptions options =
        ImportOptions.DEFAULTS.withVirtual(true).withMixedSizes().withColor(channels == 3);
    Imported faces = FaceImport.read(source.toPath().toAbsolutePath(), options, work);
    // Photographs need no subjects, so their lack is nothing to report.
    faces.notes().stream()
        .filter(note -> faces.labels().hasSubjects() || !note.equals(faces.rule()))
        .map(note -> note.equals(faces.rule()) ? title + " has " + note : note)
        .forEach(notes);
    List<String> labels =
        IntStream.range(0, faces.labels().count())
            .mapToObj(faces.labels()::fullName)
            .collect(Collectors.toList());
    if (channels == 1) {
      return new Photos(title, labels, faces.depth(), faces::plane);
    }
    if (faces.depth() != Picture.Depth.RGB) {
      throw new InputException(
          "Colours are needed, but the pictures in "
              + source.getName()
              + " are greys of "
              + faces.depth().bits()
              + " bits.");
    }
    return new Photos(title, labels, faces::picture);
  }

  /** The picture at an index: its greys, or its colours one below the other. */
  Plane channels(int index) {
    if (inColour == null) {
      return get(index);
    }
    Picture picture = inColour.apply(index);
    return StackChannels.colours((int[]) picture.pixels(), picture.width());
  }

  /** The picture at an index, to be looked at. */
  BufferedImage shown(int index) {
    if (inColour == null) {
      return Stacks.toProcessor(get(index)).getBufferedImage();
    }
    Picture picture = inColour.apply(index);
    return new ColorProcessor(picture.width(), picture.height(), (int[]) picture.pixels())
        .getBufferedImage();
  }

  /** What {@code cut} makes of a picture's {@code greys}, or else of each of its colours. */
  public Plane cut(int index, Photo greys, Function<Photo, Plane> cut) {
    if (inColour == null) {
      return cut.apply(greys);
    }
    Plane colours = channels(index);
    return Channels.join(3, c -> cut.apply(new Photo(Channels.get(colours, c, 3))));
  }

  /** The first picture that many times, numbered from 1: one for each face in a group. */
  public Photos firstRepeated(int times) {
    List<String> numbers =
        IntStream.rangeClosed(1, times).mapToObj(Integer::toString).collect(Collectors.toList());
    if (inColour != null) {
      Picture first = inColour.apply(0);
      return new Photos(title, numbers, i -> first);
    }
    Plane first = get(0);
    return new Photos(title, numbers, depth, i -> first);
  }

  public String title() {
    return title;
  }

  public List<String> labels() {
    return labels;
  }

  public int count() {
    return labels.size();
  }

  /** The greys of the picture at an index from 0. Any thread may ask. */
  public Plane get(int index) {
    return planes.apply(index);
  }

  /** A picture as messages name it: "slice 3 (s1/3.pgm)". */
  public String describe(int index) {
    return describe(index, index + 1);
  }

  /** The same for a picture that has become another slice. */
  public String describe(int index, int slice) {
    return "slice " + slice + (isUnlabelled(index) ? "" : " (" + labels.get(index) + ")");
  }

  /** A picture's label, or "slice 3" if it has none. */
  public String name(int index) {
    return isUnlabelled(index) ? describe(index) : labels.get(index);
  }

  private boolean isUnlabelled(int index) {
    return labels.get(index).equals(Integer.toString(index + 1));
  }

  /** The pixels of a {@link #cut}, in the type of these pictures. */
  Object pixels(Plane cut) {
    return picture(cut, depth).pixels();
  }

  private static Picture picture(Plane channels, Picture.Depth depth) {
    return depth == Picture.Depth.RGB
        ? Picture.ofColours(
            Channels.get(channels, 0, 3),
            Channels.get(channels, 1, 3),
            Channels.get(channels, 2, 3))
        : Picture.of(channels, depth);
  }

  /**
   * A stack of what {@code change} makes of each picture, with their labels and pixel type. A
   * picture of which it makes null is left out.
   */
  public ImagePlus stack(
      String newTitle, int height, int width, IntFunction<@Nullable Plane> change, Work work) {
    Memory.require(
        (count() * (inColour == null ? depth.bits() / 8.0 : Integer.BYTES) + 32.0 * work.threads())
            * height
            * width,
        "A stack of " + Phrases.count(count(), "image") + " of " + width + "x" + height,
        "Give a smaller width and height");
    List<Optional<Object>> slices =
        work.map(count(), i -> Optional.ofNullable(change.apply(i)).map(this::pixels));
    ImageStack stack = new ImageStack(width, height);
    for (int i = 0; i < count(); i++) {
      String label = SliceLabels.encode(labels.get(i));
      slices.get(i).ifPresent(pixels -> stack.addSlice(label, pixels));
    }
    if (stack.size() == 0) {
      throw new InputException(
          "No face was found in "
              + title
              + ". "
              + FaceDetector.LIMITS
              + " Otherwise mark the eyes, and use eyes=points.");
    }
    ImagePlus image = new ImagePlus(newTitle, stack);
    ImportedStacks.fitDisplayRange(image);
    return image;
  }
}

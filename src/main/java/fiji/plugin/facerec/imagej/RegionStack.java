package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.io.image.Picture;
import fiji.plugin.facerec.linalg.Channels;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.CompositeImage;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Roi;
import ij.process.ColorProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The boxes around an image's regions, as a stack with the image's pixel type and channels. */
@Internal
public final class RegionStack {
  private final ImagePlus image;
  private final List<Roi> regions;
  private final List<Rectangle> boxes;
  private final int[] faces;
  private final Labels labels;
  private final int width;
  private final int height;

  /** A size of 0 is worked out from the regions. Reads no pixels. */
  public RegionStack(ImagePlus image, int width, int height) {
    this.image = image;
    Stacks.planes(image); // Refuses a hyperstack with two axes.
    regions = SliceRois.areas(image);
    if (regions.isEmpty()) {
      throw new InputException(
          "There are no regions. Draw each, and add it to the ROI Manager (T) or the overlay (B).");
    }
    boxes = IntStream.range(0, regions.size()).mapToObj(this::box).collect(Collectors.toList());
    faces = regions.stream().mapToInt(this::face).toArray();
    labels = labels();
    double shape = (double) median(box -> box.width) / median(box -> box.height);
    this.height =
        height > 0 ? height : width > 0 ? atLeastOne(width / shape) : median(box -> box.height);
    this.width = width > 0 ? width : atLeastOne(this.height * shape);
  }

  private static int atLeastOne(double length) {
    return (int) Math.max(1, Math.round(length));
  }

  private int median(ToIntFunction<Rectangle> side) {
    return boxes.stream().mapToInt(side).sorted().toArray()[boxes.size() / 2];
  }

  private Rectangle box(int index) {
    Rectangle whole = new Rectangle(image.getWidth(), image.getHeight());
    Rectangle box = regions.get(index).getBounds().intersection(whole);
    if (box.isEmpty()) {
      throw new InputException(
          "The region '"
              + name(index)
              + "' lies outside '"
              + image.getTitle()
              + "'. Remove those of other images from the ROI Manager.");
    }
    return box;
  }

  /** From 0. A region without a slice is on the one that the image shows. */
  private int face(Roi region) {
    int marked = SliceRois.slice(region, image, Stacks.count(image));
    return (marked == 0 ? Stacks.currentFace(image) : marked) - 1;
  }

  private String name(int index) {
    String name = Objects.toString(regions.get(index).getName(), "").trim();
    return name.isEmpty() ? Integer.toString(index + 1) : name;
  }

  private Labels labels() {
    List<String> subjects = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (int i = 0; i < regions.size(); i++) {
      String name = name(i);
      int slash = name.lastIndexOf('/');
      String named = name.substring(0, Math.max(0, slash)).trim();
      subjects.add(named.isEmpty() ? group(regions.get(i)) : named);
      names.add(slash + 1 == name.length() ? Integer.toString(i + 1) : name.substring(slash + 1));
    }
    int unnamed = Collections.frequency(subjects, "");
    if (unnamed == subjects.size()) {
      // Names such as 0120-0096 must not be read as subjects, as the names of files would be.
      return Labels.numbered(names.size());
    }
    if (unnamed > 0) {
      throw new InputException(
          "There is no subject for "
              + unnamed
              + " of the "
              + subjects.size()
              + " regions, first for '"
              + name(subjects.indexOf(""))
              + "'. Rename each as in lym/1, put it in a group, or remove it.");
    }
    return Labels.of(subjects, names);
  }

  private static String group(Roi region) {
    int group = region.getGroup();
    return group == 0 ? "" : Objects.toString(Roi.getGroupName(group), "group " + group);
  }

  public String describe() {
    String subjects =
        labels.hasSubjects()
            ? " of "
                + Phrases.count(labels.subjectNames().size(), "subject")
                + " ("
                + Phrases.some(labels.subjectNames())
                + ")"
            : " without subjects";
    return Phrases.count(regions.size(), "region")
        + subjects
        + ", at "
        + width
        + "x"
        + height
        + ".";
  }

  public ImagePlus cut(Work work) {
    int channels = Stacks.slicesPerFace(image);
    double pixels = (double) width * height;
    Memory.require(
        pixels * (regions.size() * (double) channels * image.getBytesPerPixel() + 16),
        "The stack of regions",
        "Give a smaller width and height");
    ImageProcessor[] slices = new ImageProcessor[regions.size() * channels];
    SliceGreys greys = new SliceGreys(image, image.getStack());
    // Slice by slice, so that each is read once, and only one is held.
    int[][] onFace = Labels.group(faces);
    for (int slice = 0; slice < onFace.length * channels; slice++) {
      int[] here = onFace[slice / channels];
      if (here.length > 0) {
        Function<Rectangle, ImageProcessor> cutter = cutter(greys, slice);
        int channel = slice % channels;
        work.forEach(
            here.length,
            i -> slices[here[i] * channels + channel] = cutter.apply(boxes.get(here[i])));
      }
    }
    ImageStack stack = new ImageStack(width, height);
    for (int i = 0; i < slices.length; i++) {
      stack.addSlice(SliceLabels.encode(labels, i / channels), slices[i]);
    }
    ImagePlus cut = new ImagePlus(Stacks.shortTitle(image) + " ROIs", stack);
    ImportedStacks.fitDisplayRange(cut);
    if (channels > 1) {
      cut.setDimensions(channels, regions.size(), 1);
      cut = new CompositeImage(cut, image.isComposite() ? image.getCompositeMode() : IJ.GRAYSCALE);
      cut.setOpenAsHyperStack(true);
    }
    cut.setProp(ImportedStacks.RULE, "Subjects from the regions' names, or else their groups.");
    return cut;
  }

  private Function<Rectangle, ImageProcessor> cutter(SliceGreys greys, int slice) {
    if (!image.isRGB()) {
      Plane plane = greys.get(slice);
      Picture.Depth depth = Stacks.depth(image);
      return box -> {
        FloatProcessor cut = resized(plane, box);
        return depth == Picture.Depth.FLOAT
            ? cut
            : depth == Picture.Depth.SHORT ? cut.convertToShort(false) : cut.convertToByte(false);
      };
    }
    Plane colours =
        StackChannels.colours(
            (int[]) ComputedStack.slice(image.getStack(), slice + 1).getPixels(), image.getWidth());
    return box -> {
      ColorProcessor cut = new ColorProcessor(width, height);
      for (int c = 0; c < 3; c++) {
        cut.setChannel(
            c + 1, resized(Channels.get(colours, c, 3), box).convertToByteProcessor(false));
      }
      return cut;
    };
  }

  private FloatProcessor resized(Plane plane, Rectangle box) {
    return Stacks.toProcessor(
        Resize.to(plane.block(box.y, box.x, box.height, box.width), height, width));
  }
}

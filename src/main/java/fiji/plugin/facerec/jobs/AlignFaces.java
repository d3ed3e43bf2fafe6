package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.detect.FaceFrame;
import fiji.plugin.facerec.detect.Photo;
import fiji.plugin.facerec.imagej.Alignment;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Photos;
import fiji.plugin.facerec.imagej.SliceRois;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.io.csv.Encodings;
import fiji.plugin.facerec.io.csv.EyeCsv;
import fiji.plugin.facerec.io.model.ModelFile;
import fiji.plugin.facerec.jobs.FaceLocators.Located;
import fiji.plugin.facerec.jobs.FaceLocators.Locator;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link FaceFrame}. */
@Plugin(
    type = Job.class,
    attrs = @Attr(name = Job.HELP, value = "alignment.md"),
    label = "Align Faces",
    description =
        "Crops, turns and scales each picture so that all faces lie in one frame, and keeps their labels. Pictures without a face are left out. The Log lists them, and those that it is unsure of.")
public final class AlignFaces extends FaceJob {
  private static final String FRAME = "group:Frame (size 0 is the reference's or 92x112)";

  /** How the faces are located. */
  public enum Eyes {
    AUTO,
    POINTS,
    BOXES,
    CSV
  }

  @Parameter(
      label = "Pictures",
      required = false,
      description =
          "The title of a stack with one face a slice. In a macro, the active image if it is left out.")
  private @Nullable ImagePlus image;

  @Parameter(
      label = "Or a folder",
      required = false,
      persist = false,
      style = Style.FOLDER + "," + Style.OR_FILE,
      description =
          "Photographs of any sizes, to align in place of an open stack: a folder, a .zip or one file, labelled as by Import Faces.")
  private @Nullable File source;

  @Parameter(
      label = "Eyes",
      description =
          "auto finds each face. points takes two points a slice from the overlay, ROI Manager or selection; boxes, a box a slice from the ROI Manager; csv, the file below.")
  private Eyes eyes = Eyes.AUTO;

  @Parameter(
      label = "Keep colours",
      persist = false,
      description =
          "Makes an RGB stack of colour pictures instead of a grey one, as a reference that was trained on colours does too.")
  private boolean color;

  @Parameter(
      label = "CSV file",
      required = false,
      persist = false,
      description =
          "For eyes=csv: a table with the columns file (or slice), x1, y1, x2 and y2, in pixels.")
  private @Nullable File csv;

  @Parameter(
      label = "Encoding",
      persist = false,
      description = "The encoding of a CSV file that is not UTF-8, such as GBK or windows-1252.")
  private String encoding = "";

  @Parameter(
      label = "Reference model",
      required = false,
      persist = false,
      style = FRAME,
      description =
          "A saved model. The pictures are put in the frame of the faces that it was trained on, so that it can recognise or enrol them.")
  private @Nullable File reference;

  @Parameter(
      label = "Width",
      min = "0",
      max = "10000",
      persist = false,
      style = FRAME,
      description =
          "Of the aligned faces. Given alone, it keeps the proportions; otherwise it only widens or narrows the view.")
  private int width;

  @Parameter(
      label = "Height",
      min = "0",
      max = "10000",
      persist = false,
      style = FRAME,
      description =
          "Of the aligned faces, which are scaled to it. Given alone, it keeps the proportions.")
  private int height;

  @Override
  public List<String> mainOptions() {
    return Arrays.asList("image", "source", "eyes");
  }

  @Override
  public boolean applies(String key) {
    return key.matches("csv|encoding") ? eyes == Eyes.CSV : !key.equals("image") || source == null;
  }

  @Override
  public String preview() {
    String pictures =
        source == null
            ? Phrases.count(Stacks.count(stack()), "picture")
            : "the pictures in " + source.getName();
    Dimension size = size(FaceFrame.WIDTH, FaceFrame.HEIGHT);
    return (eyes == Eyes.AUTO ? "Finds the main face in " : "Takes the marked face in ")
        + pictures
        + ", and cuts it out "
        + (reference == null
            ? "at " + size.width + "x" + size.height
            : "like those of " + reference.getName())
        + ".";
  }

  @Override
  protected void execute(Outputs outputs, Work work) {
    List<String> notes = new ArrayList<>();
    Model model = reference == null ? null : ModelFile.open(reference.toPath(), work);
    Dimension size =
        model == null
            ? size(FaceFrame.WIDTH, FaceFrame.HEIGHT)
            : size(model.width(), model.height());

    Photos photos = photos(model, notes, work);
    FaceFrame frame = frame(model, photos, work);
    if (model == null && frame.isTight()) {
      notes.add(
          "The pictures are cropped tightly, so the frame shows only as much as most of them do.");
    }
    Locator locator;
    if (eyes == Eyes.BOXES) {
      List<List<Rectangle2D>> boxes = SliceRois.boxes(marked(), photos.count());
      if (photos.count() == 1 && boxes.get(0).size() > 1) {
        boxes = boxes.get(0).stream().map(Collections::singletonList).collect(Collectors.toList());
        photos = photos.firstRepeated(boxes.size());
      }
      locator = FaceLocators.inBoxes(boxes, frame, size.getWidth() / size.getHeight(), photos);
    } else if (eyes == Eyes.AUTO) {
      locator = FaceLocators.detecting(frame, work);
    } else {
      locator = atEyes(photos, frame, notes);
    }
    align(photos, frame, locator, size, outputs, work);
    notes.forEach(note -> outputs.log("  " + note));
  }

  @Override
  boolean opensReviewSheet() {
    return true;
  }

  private Photos photos(@Nullable Model model, List<String> notes, Work work) {
    boolean colours = color || (model != null && model.channels() == 3);
    if (source != null) {
      return Photos.read(ImportFaces.title(source), source, colours ? 3 : 1, notes::add, work);
    }
    return colours ? Photos.inColour(stack(), work) : Photos.of(stack());
  }

  private ImagePlus stack() {
    if (image == null) {
      throw new InputException(
          "Align Faces needs pictures. Open a stack, or give a folder of photographs, as in source=[/data/photos].");
    }
    return image;
  }

  private FaceFrame frame(@Nullable Model model, Photos photos, Work work) {
    if (model != null) {
      return model.faceSpace().frame();
    }
    return eyes == Eyes.AUTO
        ? FaceFrame.learntFrom(photos.count(), photos::get, work)
        : FaceFrame.standard();
  }

  /** The image whose overlay and selection belong to the pictures. */
  private @Nullable ImagePlus marked() {
    return source == null ? image : null;
  }

  private Dimension size(int defaultWidth, int defaultHeight) {
    double scale =
        width > 0
            ? (double) width / defaultWidth
            : height > 0 ? (double) height / defaultHeight : 1;
    return new Dimension(
        width > 0 ? width : (int) Math.max(1, Math.round(scale * defaultWidth)),
        height > 0 ? height : (int) Math.max(1, Math.round(scale * defaultHeight)));
  }

  private Locator atEyes(Photos photos, FaceFrame frame, List<String> notes) {
    if (eyes == Eyes.POINTS) {
      return FaceLocators.atEyes(
          SliceRois.points(marked(), photos.count()),
          frame,
          photos,
          "Click both eyes on each slice with the Multi-point tool. In a macro, give each point its slice with Overlay.setPosition or Roi.setPosition.");
    }
    if (csv == null) {
      throw new InputException("eyes=csv needs the file, as in csv=[/data/eyes.csv].");
    }
    return FaceLocators.atEyes(
        EyeCsv.points(csv.toPath(), Encodings.named(encoding.trim()), photos.labels(), notes::add),
        frame,
        photos,
        "Give each a row in "
            + csv.getName()
            + " with its name, such as "
            + photos.labels().get(0)
            + ", or its slice number.");
  }

  private void align(
      Photos photos, FaceFrame frame, Locator locator, Dimension size, Outputs outputs, Work work) {
    work.step("Aligning faces");
    Located[] fits = new Located[photos.count()];
    IntFunction<@Nullable Plane> cut =
        i -> {
          Photo photo = new Photo(photos.get(i));
          Optional<Located> found = locator.locate(i, photo);
          found.ifPresent(fit -> fits[i] = fit);
          return found
              .map(
                  fit ->
                      photos.cut(
                          i, photo, one -> frame.cut(one, fit.place, size.height, size.width)))
              .orElse(null);
        };
    ImagePlus aligned =
        photos.stack(photos.title() + " aligned", size.height, size.width, cut, work);
    int[] kept = IntStream.range(0, fits.length).filter(i -> fits[i] != null).toArray();
    Alignment alignment = new Alignment(aligned, photos, frame);
    for (int slice = 1; slice <= kept.length; slice++) {
      Located fit = fits[kept[slice - 1]];
      alignment.add(slice, kept[slice - 1], fit.place, fit.doubtful);
    }
    outputs.dataSet(aligned);
    outputs.log(
        "Aligned "
            + Phrases.count(kept.length, "image")
            + " to "
            + size.width
            + "x"
            + size.height
            + " as "
            + aligned.getTitle()
            + ".");
    report(aligned.getTitle() + " frames", photos, fits, outputs);
  }

  /** A picture without a face has no fit. */
  private void report(String title, Photos photos, Located[] fits, Outputs outputs) {
    Table table = new Table();
    List<String> leftOut = new ArrayList<>();
    List<String> unsure = new ArrayList<>();
    for (int i = 0; i < fits.length; i++) {
      Located fit = fits[i];
      int slice = i + 1 - leftOut.size();
      Table.Row row =
          table
              .addRow()
              .put("Slice", fit == null ? Double.NaN : slice)
              .put("Name", photos.labels().get(i));
      if (fit == null) {
        leftOut.add(photos.name(i));
        row.put("Note", "no face");
        continue;
      }
      row.put("X", fit.place.x(0, 0))
          .put("Y", fit.place.y(0, 0))
          .put("Height", fit.place.height())
          .put("Tilt", fit.place.tilt())
          .put("Score", fit.score)
          .put("Unsure", fit.doubtful ? 1 : 0);
      if (fit.doubtful) {
        unsure.add(photos.describe(i, slice));
      }
    }
    if (!leftOut.isEmpty()) {
      outputs.log(
          "  Left out "
              + Phrases.count(leftOut.size(), "picture")
              + " with no face: "
              + Phrases.some(leftOut)
              + ".");
    }
    if (!unsure.isEmpty()) {
      outputs.log(
          "  Unsure of "
              + Phrases.count(unsure.size(), "image")
              + ": "
              + Phrases.some(unsure)
              + ". Review Faces shows them first, and mends them.");
    }
    if (isFromDialog() || (leftOut.isEmpty() && unsure.isEmpty())) {
      outputs.numbers(title, () -> table);
    } else {
      outputs.table(title, table);
    }
  }
}

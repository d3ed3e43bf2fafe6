package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.imagej.ImportedStacks;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.io.sets.FaceImport;
import fiji.plugin.facerec.io.sets.ImportOptions;
import fiji.plugin.facerec.io.sets.Imported;
import fiji.plugin.facerec.io.sets.SourceKind;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link FaceImport}. */
@Plugin(
    type = Job.class,
    attrs = @Attr(name = Job.HELP, value = "importing.md"),
    label = "Import Faces",
    description =
        "Opens a set of faces as a stack labelled subject/name. Subjects come from the folders, or else from the file names; the Log says which, and what was skipped.")
public final class ImportFaces extends FaceJob {
  private static final String RESIZE = "group:Resize (0 keeps the size)";
  private static final String ARRAYS = "group:Arrays (if the file leaves it open)";
  private static final String FILES = "group:Files";

  @Parameter(
      label = "Source",
      style = Style.FOLDER + "," + Style.OR_FILE,
      description =
          "A folder or archive of images, a list of them, a file of arrays, a TIFF stack or a contact sheet.")
  private @Nullable File source;

  @Parameter(
      label = "Images a subject",
      min = "0",
      persist = false,
      description =
          "Takes consecutive blocks of this many images as the subjects. With 0, folders or file names give the subjects.")
  private int perClass;

  @Parameter(
      label = "Virtual stack",
      description = "Reads each image when it is needed, for sets that are larger than memory.")
  private boolean virtual;

  @Parameter(
      label = "Keep colours",
      persist = false,
      description = "Makes an RGB stack instead of a grey one.")
  private boolean color;

  @Parameter(
      label = "Swap rows and columns",
      persist = false,
      description = "Transposes each image, for faces that lie on their side.")
  private boolean transpose;

  @Parameter(
      label = "Include",
      persist = false,
      style = FILES,
      description =
          "Reads only the files or folders with these names, such as *.bmp. Separate several with commas.")
  private String include = "";

  @Parameter(
      label = "Exclude",
      persist = false,
      style = FILES,
      description =
          "Leaves out the files or folders with these names, such as *Ambient*. Separate several with commas.")
  private String exclude = "";

  @Parameter(
      label = "Grid",
      persist = false,
      style = FILES,
      description = "For a contact sheet: its columns and rows of faces, as 20x10.")
  private String grid = "";

  @Parameter(
      label = "Encoding",
      persist = false,
      style = FILES,
      description =
          "The encoding of a text file or of the names in an archive, such as GBK, if it is not UTF-8.")
  private String encoding = "";

  @Parameter(
      label = "Width",
      min = "0",
      persist = false,
      style = RESIZE,
      description = "Resizes every image to this width. Given alone, it keeps the proportions.")
  private int width;

  @Parameter(
      label = "Height",
      min = "0",
      persist = false,
      style = RESIZE,
      description = "Resizes every image to this height. Given alone, it keeps the proportions.")
  private int height;

  @Parameter(
      label = "Image variable",
      persist = false,
      style = ARRAYS,
      description = "The array that holds the images, if there are several.")
  private String variable = "";

  @Parameter(
      label = "Label variable",
      persist = false,
      style = ARRAYS,
      description = "The vector that holds each image's subject, if there are several.")
  private String labelVariable = "";

  @Parameter(
      label = "Image size",
      persist = false,
      style = ARRAYS,
      description = "For a matrix with one image a row or column: the width and height, as 92x112.")
  private String shape = "";

  @Override
  public List<String> mainOptions() {
    return Arrays.asList("source", "color", "width", "height");
  }

  @Override
  public boolean applies(String key) {
    SourceKind kind;
    try {
      kind = SourceKind.of(path());
    } catch (InputException e) {
      // The preview says what is wrong with the source.
      return true;
    }
    switch (key) {
      case "variable":
      case "label_variable":
      case "shape":
        return kind == SourceKind.ARRAYS;
      case "include":
      case "exclude":
        return kind != SourceKind.ARRAYS && kind != SourceKind.IMAGE;
      case "grid":
        return kind != SourceKind.ARRAYS;
      case "encoding":
        return kind != SourceKind.FOLDER && kind != SourceKind.IMAGE;
      default:
        return true;
    }
  }

  @Override
  public String preview() {
    // Refuses a grid or an encoding that makes no sense.
    importOptions();
    return source == null ? "Choose a folder or a file." : SourceKind.of(path()).description();
  }

  @Override
  protected void execute(Outputs outputs, Work work) {
    Path path = path();
    show(title(path.toFile()), FaceImport.read(path, importOptions(), work), outputs);
  }

  private Path path() {
    if (source == null) {
      throw new InputException(
          "Give the source: a folder or archive of images, a file of arrays or a TIFF stack, as in source=[/data/faces].");
    }
    return source.toPath().toAbsolutePath();
  }

  private ImportOptions importOptions() {
    return ImportOptions.DEFAULTS
        .withPerClass(perClass)
        .withSize(width, height)
        .withVirtual(virtual)
        .withColor(color)
        .withTranspose(transpose)
        .withInclude(include.trim())
        .withExclude(exclude.trim())
        .withGrid(grid.trim())
        .withEncoding(encoding.trim())
        .withMat(variable.trim(), labelVariable.trim(), shape.trim());
  }

  /** The name of a folder, or that of a file less its extension. */
  static String title(File source) {
    Path path = source.toPath().toAbsolutePath().normalize();
    String name = Objects.toString(path.getFileName(), "faces");
    return source.isDirectory()
        ? name
        : name.replaceFirst(
            "(?<=.)(?:\\.\\w{3,4})?\\.(?:gz|bz2|xz|Z)$|(?<=.)\\.(?:\\w{3,4}|7z)$", "");
  }

  /** Adds the stack, and the account of it for the Log. */
  static void show(String title, Imported faces, Outputs outputs) {
    ImagePlus image = ImportedStacks.of(title, faces);
    outputs.dataSet(image);
    outputs.log(
        String.format(
            Locale.ROOT,
            "Imported %s: %s of %dx%d, %s.",
            image.getTitle(),
            Phrases.count(faces.labels().count(), "image"),
            faces.width(),
            faces.height(),
            image.isRGB() ? "RGB" : faces.depth().bits() + "-bit"));
    faces.notes().forEach(note -> outputs.log("  " + note));
  }

  @Override
  boolean opensReviewSheet() {
    return true;
  }
}

package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.faces.NamePattern;
import fiji.plugin.facerec.imagej.ImportedStacks;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.io.csv.Encodings;
import fiji.plugin.facerec.io.csv.LabelCsv;
import fiji.plugin.facerec.io.sets.Subjects;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Writes subjects into the slice labels of an open stack. */
@Plugin(
    type = Job.class,
    attrs = @Attr(name = Job.HELP, value = "importing.md"),
    label = "Label Faces",
    description =
        "Says whose face each slice shows, in one of three ways. Every slice gets a subject, or else no label changes.")
public final class LabelFaces extends StackJob {
  private static final String WAYS = "group:Fill in one of these";

  @Parameter(
      label = "Slices a subject",
      min = "0",
      persist = false,
      style = WAYS,
      description = "Takes consecutive blocks of this many slices as subjects 1, 2 and so on.")
  private int perClass;

  @Parameter(
      label = "Pattern",
      persist = false,
      style = WAYS + "," + Style.WIDE,
      description =
          "A regular expression that is looked for in each slice label. Its first group is the subject: ^(.+?)_ takes ana from ana_3.png.")
  private String pattern = "";

  @Parameter(
      label = "Table",
      required = false,
      persist = false,
      style = WAYS,
      description =
          "A CSV, .xlsx or text file with a column of file names or slice numbers, and a column of subjects.")
  private @Nullable File csv;

  @Parameter(
      label = "Encoding",
      persist = false,
      description = "The encoding of a table that is not UTF-8, such as GBK or windows-1252.")
  private String encoding = "";

  @Override
  public List<String> mainOptions() {
    return Arrays.asList("per_class", "pattern", "csv");
  }

  @Override
  public boolean applies(String key) {
    return !key.equals("encoding") || csv != null;
  }

  @Override
  public String preview() {
    String slices = Phrases.count(Stacks.count(input()), "slice");
    if (waysGiven() == 0) {
      return "Fill in one of the three ways to label the " + slices + ".";
    }
    requireOneWay();
    return perClass > 0
        ? Subjects.inBlocks(SliceLabels.names(input()), perClass).describe()
        : "Reads the subjects of "
            + slices
            + " from "
            + (csv == null ? "their labels." : csv.getName() + ".");
  }

  private long waysGiven() {
    return Stream.of(perClass > 0, !pattern.isEmpty(), csv != null).filter(given -> given).count();
  }

  private void requireOneWay() {
    if (waysGiven() != 1) {
      throw new InputException("Give exactly one of per_class, pattern and csv.");
    }
  }

  @Override
  protected void execute(ImagePlus input, Outputs outputs, Work work) {
    requireOneWay();
    Stacks.planes(input); // Refuses a hyperstack.
    List<String> texts = SliceLabels.texts(input);
    Labels names = LabelText.namesIn(texts);
    List<String> notes = new ArrayList<>();
    Subjects subjects;
    if (csv != null) {
      List<String> each =
          LabelCsv.subjects(csv.toPath(), Encodings.named(encoding.trim()), texts, notes::add);
      subjects = new Subjects(names.withSubjects(each), csv.getName());
    } else if (perClass > 0) {
      subjects = Subjects.inBlocks(names, perClass);
    } else {
      List<String> each = NamePattern.subjects(pattern, texts, work);
      subjects = new Subjects(names.withSubjects(each), "the pattern " + pattern);
    }
    outputs.log("Labelled " + input.getTitle() + ": " + subjects.describe());
    notes.forEach(note -> outputs.log("  " + note));
    outputs.edit(
        () -> {
          SliceLabels.write(input, subjects.labels());
          input.setProperty(ImportedStacks.ACCOUNT, null);
          if (input.getProp(ImportedStacks.RULE) != null) {
            input.setProp(ImportedStacks.RULE, LabelText.encode(subjects.describe()));
          }
        });
  }
}

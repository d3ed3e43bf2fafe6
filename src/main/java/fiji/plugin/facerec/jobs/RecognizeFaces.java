package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.detect.FaceDetector;
import fiji.plugin.facerec.imagej.AnswerRows;
import fiji.plugin.facerec.imagej.FaceBoxes;
import fiji.plugin.facerec.imagej.FaceSearch;
import fiji.plugin.facerec.imagej.ModelText;
import fiji.plugin.facerec.imagej.NamedRegions;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Photos;
import fiji.plugin.facerec.imagej.Probe;
import fiji.plugin.facerec.imagej.ProbeScore;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.imagej.pictures.MatchPictures;
import fiji.plugin.facerec.imagej.window.Headline;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.io.model.ModelFile;
import fiji.plugin.facerec.linalg.Channels;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.options.Values;
import fiji.plugin.facerec.recognize.Answer;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.recognize.Naming;
import fiji.plugin.facerec.recognize.Threshold;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link Model#recognize}. */
@Plugin(
    type = Job.class,
    attrs = @Attr(name = Job.HELP, value = "alignment.md"),
    label = "Recognize Faces",
    description =
        "Names the faces in photographs, or cropped faces, with a saved model. For teaching and research, not for access control.")
public final class RecognizeFaces extends FaceJob {
  @Parameter(
      label = "Pictures",
      required = false,
      description =
          "The title of a photograph or a stack of faces. In a macro, the active image if it is left out.")
  private @Nullable ImagePlus image;

  @Parameter(
      label = "Or a file or folder",
      required = false,
      persist = false,
      style = Style.FOLDER + "," + Style.OR_FILE,
      description =
          "Pictures of any sizes, in place of an open image: one file, a folder or an archive. Photographs are turned upright as the camera noted.")
  private @Nullable File source;

  @Parameter(label = "Model", description = ModelOption.DESCRIPTION)
  private @Nullable File model;

  @Parameter(
      label = "Everyone is known",
      description =
          "There are no strangers in these pictures, so each face gets the closest name. The same as threshold=none.")
  private boolean everyoneKnown;

  @Parameter(
      label = "False accepts",
      persist = false,
      description =
          "The share of strangers that may be taken for someone known, such as 0.2. A larger share names more known faces too. Empty is the model's own.")
  private String falseAccept = "";

  @Parameter(
      label = "Attendance",
      description =
          "Gives a row for each of the model's subjects, present or not, in place of one for each face.")
  private boolean attendance;

  @Parameter(
      label = "Name the ROIs",
      description =
          "Names each region of the ROI Manager, or else of the overlay, and writes the answer to it.")
  private boolean rois;

  @Parameter(
      label = "Always search",
      description =
          "Searches for faces even within a selection, or in a picture that looks like one cropped face.")
  private boolean find;

  @Parameter(
      label = "Threshold",
      description =
          "Where unknown begins: calibrated when the model was saved; textbook, half the largest distance between subjects; none; or a distance.")
  private Threshold threshold = Threshold.CALIBRATED;

  @Parameter(
      label = "Matches",
      min = "1",
      description = "The number of closest subjects to list for each face.")
  private int top = 1;

  @Parameter(
      label = "Show matches",
      style = Style.OUTPUT,
      description =
          "Shows each face beside its matches, and the pictures of a source with their boxes.")
  private boolean images = true;

  @Override
  public List<String> mainOptions() {
    return Arrays.asList(
        "image", "source", "model", "everyone_known", "false_accept", "attendance", "rois");
  }

  @Override
  public boolean applies(String key) {
    switch (key) {
      case "image":
        return source == null;
      case "find":
        return !rois;
      case "threshold":
        return !everyoneKnown;
      case "false_accept":
        return chosenThreshold().isCalibrated();
      default:
        return true;
    }
  }

  @Override
  public String preview() {
    requireOneInput();
    String pictures = source == null ? input().getTitle() : source.getName();
    return (rois ? "Names the regions of " : "Names the faces in ")
        + pictures
        + " with "
        + ModelOption.path(model).getFileName()
        + (chosenThreshold().isNone() ? ". Strangers get a name too." : ", or calls them unknown.");
  }

  private void requireOneInput() {
    if (rois && source != null) {
      throw new BadOptionException("rois names the regions of an open image, so leave out source.");
    }
  }

  private Threshold chosenThreshold() {
    return everyoneKnown ? Threshold.NONE : threshold;
  }

  private double falseAcceptShare() {
    if (!Values.isNumber(falseAccept.trim())) {
      throw new BadOptionException(
          "false_accept=" + falseAccept + " cannot be used. Give a share, such as 0.05.");
    }
    return Values.number(falseAccept.trim());
  }

  private ImagePlus input() {
    if (image == null) {
      throw new InputException(
          "Recognize Faces needs pictures. Open an image, or give a file or folder, as in source=[/data/group.jpg].");
    }
    return image;
  }

  @Override
  protected void execute(Outputs outputs, Work work) {
    requireOneInput();
    String title = source == null ? input().getTitle() : source.getName();
    Model saved = ModelFile.open(ModelOption.path(model), work);
    Run run =
        new Run(
            title,
            falseAccept.trim().isEmpty() ? saved : saved.withFalseAccept(falseAcceptShare()),
            outputs,
            work);
    if (source != null) {
      run.onFiles(source);
    } else {
      outputs.leaveActive(input());
      if (rois) {
        run.onRegions(input());
      } else {
        run.onImage(input());
      }
    }
  }

  /** One run, with its model open. */
  private final class Run {
    private final String title;
    private final Model opened;
    private final FaceSearch search;
    private final Outputs outputs;
    private final Work work;

    Run(String title, Model opened, Outputs outputs, Work work) {
      this.title = title;
      this.opened = opened;
      this.search = new FaceSearch(opened, find, work);
      this.outputs = outputs;
      this.work = work;
    }

    void onImage(ImagePlus input) {
      List<Probe> probes = search.probes(input, outputs);
      List<Answer> answers = answers(probes);
      report(Stacks.shortTitle(input), SliceLabels.texts(input), probes, answers);
      if (wereSought(probes)) {
        outputs.edit(() -> new FaceBoxes(opened, probes, answers).drawOn(input));
      }
    }

    void onFiles(File files) {
      Photos photos =
          Photos.read(ImportFaces.title(files), files, opened.channels(), outputs::log, work);
      List<Probe> probes = search.probes(photos);
      List<Answer> answers = answers(probes);
      report(photos.title(), photos.labels(), probes, answers);
      if (images && wereSought(probes)) {
        outputs.stack(
            new FaceBoxes(opened, probes, answers).picturesOf(photos, photos.title() + " faces"));
      }
    }

    void onRegions(ImagePlus input) {
      NamedRegions regions = new NamedRegions(input, opened);
      List<Answer> answers = answers(regions.probes());
      report(Stacks.shortTitle(input), Collections.emptyList(), regions.probes(), answers);
      outputs.edit(() -> regions.write(answers));
    }

    private boolean wereSought(List<Probe> probes) {
      return probes.isEmpty()
          || probes.stream().anyMatch(probe -> probe.kind() != Probe.Kind.WHOLE);
    }

    private List<Answer> answers(List<Probe> probes) {
      if (probes.isEmpty()) {
        return new ArrayList<>();
      }
      Naming naming = new Naming(opened);
      if (rois && !search.knowsFaces()) {
        // Cells need not look alike as faces do, and a picture may hold many of one kind.
        return opened.recognize(planes(probes), top, chosenThreshold(), work).stream()
            .map(naming::byDistance)
            .collect(Collectors.toList());
      }
      Map<Integer, List<Integer>> byPicture =
          IntStream.range(0, probes.size())
              .boxed()
              .collect(Collectors.groupingBy(i -> probes.get(i).picture()));
      // Each other face of a picture may take one of the closest subjects.
      int others = byPicture.values().stream().mapToInt(List::size).max().orElse(1) - 1;
      List<Answer> first =
          opened.recognize(planes(probes), Math.max(top, top + others), chosenThreshold(), work);
      List<Answer> answers = new ArrayList<>(first);
      for (List<Integer> faces : byPicture.values()) {
        List<Answer> settled =
            naming.onceEach(
                faces.stream()
                    .map(
                        i ->
                            probes.get(i).isClearFace()
                                ? naming.asFace(first.get(i))
                                : first.get(i))
                    .collect(Collectors.toList()));
        for (int i = 0; i < faces.size(); i++) {
          answers.set(faces.get(i), naming.shortened(settled.get(i), top));
        }
      }
      return answers;
    }

    private Planes planes(List<Probe> probes) {
      return Planes.from(probes.size(), i -> probes.get(i).image());
    }

    /** {@code pictures} are the labels of those that should each have given a probe. */
    private void report(
        String shortTitle, List<String> pictures, List<Probe> probes, List<Answer> answers) {
      Set<Integer> seen = probes.stream().map(Probe::picture).collect(Collectors.toSet());
      List<String> faceless =
          IntStream.range(0, pictures.size())
              .filter(i -> !seen.contains(i))
              .mapToObj(pictures::get)
              .collect(Collectors.toList());
      ProbeScore score = new ProbeScore(opened, probes, answers, faceless);
      if (probes.isEmpty()) {
        outputs.log(title + ": no face was found. " + FaceDetector.LIMITS);
        outputs.withdraw(shortTitle + " matches");
      } else {
        outputs.log(
            title
                + ": "
                + ModelText.tally(answers)
                + (chosenThreshold().isCalibrated() ? " " + ModelText.rates(opened) : ""));
        if (!faceless.isEmpty()) {
          outputs.log(
              "  No face was found in "
                  + Phrases.count(faceless.size(), "picture")
                  + ": "
                  + Phrases.some(faceless)
                  + ".");
        }
        if (score.exists()) {
          outputs.log("  " + score);
        }
        if (images) {
          List<String> names = probes.stream().map(Probe::name).collect(Collectors.toList());
          outputs.stack(
              new MatchPictures(
                      opened,
                      Channels.mean(planes(probes), opened.channels()),
                      names,
                      answers,
                      work)
                  .stack(shortTitle + " matches"));
        }
      }
      String tally = ModelText.tally(answers);
      String counts =
          probes.isEmpty() ? "No face was found" : tally.substring(0, tally.indexOf('.'));
      if (score.exists() && !probes.isEmpty()) {
        headline(score.brief(), counts + " · ", score.percent() + " · " + title);
      } else {
        headline(counts, "", counts);
      }
      tabulate(shortTitle, new AnswerRows(title, opened, probes, answers), score);
    }

    /** {@code before} starts the line under the answer. */
    private void headline(String answer, String before, String brief) {
      outputs.headline(
          new Headline(
              answer, before + ModelOption.path(model).getFileName() + " on " + title, brief));
    }

    private void tabulate(String shortTitle, AnswerRows rows, ProbeScore score) {
      if (!attendance) {
        rows.addFaces(outputs.results(), score);
        return;
      }
      Table faces = new Table();
      rows.addFaces(faces, score);
      outputs.numbers(shortTitle + " answers", () -> faces);
      List<String> absent = rows.addAttendance(outputs.results());
      int all = opened.labels().subjectNames().size();
      String present = (all - absent.size()) + " of " + all + " present";
      headline(present, "", present);
      outputs.log(
          "  Present: "
              + (all - absent.size())
              + " of "
              + all
              + "."
              + (absent.isEmpty() ? "" : " Not seen: " + Phrases.some(absent) + "."));
    }
  }
}

package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.detect.FaceSpace;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.ModelText;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Selections;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.imagej.window.Headline;
import fiji.plugin.facerec.io.model.ModelFile;
import fiji.plugin.facerec.io.model.ModelLock;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.recognize.EnrolledNames;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** See {@link Model#enroll} and {@link Model#remove}. */
@Plugin(
    type = Job.class,
    attrs = @Attr(name = Job.HELP, value = "models.md"),
    label = "Enroll Faces",
    description =
        "Adds a stack's faces to a saved model without training it again, or removes subjects from it. The model's file is changed.")
public final class EnrollFaces extends FaceJob {
  @Parameter(
      label = "Faces",
      required = false,
      description =
          "The title of the stack of faces to add. In a macro, the active image if it is left out.")
  private @Nullable ImagePlus image;

  @Parameter(
      label = "Slices a subject",
      min = "0",
      persist = false,
      description =
          "Takes consecutive blocks of this many slices as new subjects, numbered on from the model's. With 0, the slice labels give the subjects.")
  private int perClass;

  @Parameter(label = "Model", description = ModelOption.DESCRIPTION)
  private @Nullable File model;

  @Parameter(
      label = "One person's name",
      persist = false,
      style = Style.WIDE,
      description =
          "The name of the one person in all slices, new or known, in place of the labels.")
  private String subject = "";

  @Parameter(
      label = "Remove instead",
      persist = false,
      style = Style.WIDE,
      description = "Subjects to remove, separated by commas. No faces are added then.")
  private String remove = "";

  @Override
  public List<String> mainOptions() {
    return Arrays.asList("image", "model", "subject", "remove");
  }

  /** An option that clashes with another stays open while it is filled in, so it can be cleared. */
  @Override
  public boolean applies(String key) {
    switch (key) {
      case "image":
        return !removing();
      case "subject":
        return named() || !(removing() || perClass > 0);
      case "per_class":
        return perClass > 0 || !(removing() || named());
      default:
        return true;
    }
  }

  @Override
  public String preview() {
    requireOneTask();
    Path path = ModelOption.path(model);
    EnrolledNames names = ModelFile.names(path);
    if (removing()) {
      List<String> subjects = names.subjectsIn(remove);
      return "Removes "
          + Phrases.some(subjects)
          + " from "
          + path.getFileName()
          + (names.trainedAmong(subjects).isEmpty() ? "." : ", and trains it again.");
    }
    Labels labels = labels(faces(), names);
    List<String> subjects = names.spellings(labels.subjectNames());
    Set<String> known = new HashSet<>(names.subjects());
    return "Adds "
        + Phrases.count(labels.count(), "image")
        + " of "
        + Phrases.count(subjects.size(), "subject")
        + " ("
        + subjects.stream().filter(name -> !known.contains(name)).count()
        + " new) to the "
        + Phrases.count(known.size(), "subject")
        + " of "
        + path.getFileName()
        + ".";
  }

  @Override
  protected void execute(Outputs outputs, Work work) {
    Path path = ModelOption.path(model);
    requireOneTask();
    outputs.onClose(ModelLock.on(path, work)::close);
    Model before = ModelFile.open(path, work);
    Model after = removing() ? remove(before, outputs, work) : add(before, outputs, work);
    outputs.file(path, ModelFile.content(after));
    outputs.log("Saved " + ModelText.summary(path, after));
    outputs.log(ModelText.rates(after));
    String file = String.valueOf(path.getFileName());
    String subjects = Phrases.count(after.enrolledFaces().subjectCount(), "subject");
    outputs.headline(
        new Headline(
            "The model now knows " + subjects, label() + " · " + file, subjects + " · " + file));
    if (image != null) {
      outputs.leaveActive(image);
    }
  }

  private boolean removing() {
    return !remove.trim().isEmpty();
  }

  private boolean named() {
    return !subject.trim().isEmpty();
  }

  private void requireOneTask() {
    if (named() && (perClass > 0 || removing())) {
      throw new InputException("subject cannot go with per_class or remove. Keep one of them.");
    }
  }

  private ImagePlus faces() {
    if (image == null) {
      throw new InputException(
          "Enroll Faces needs a stack of faces to add, or subjects to remove. Open the faces first, or give remove.");
    }
    return image;
  }

  private Model add(Model before, Outputs outputs, Work work) {
    FaceSet faces =
        new FaceSet(
            Selections.faces(faces(), before, outputs),
            labels(faces(), before.enrolledFaces().names()),
            before.channels());
    Model after = before.enroll(faces, work);
    outputs.log(ModelText.enrolled(before.enrolledFaces(), after.enrolledFaces(), faces.count()));
    FaceSpace space = before.faceSpace();
    List<String> doubtful = space.slicesBeyond(space.limit(), faces.greys().images(), work);
    if (!doubtful.isEmpty()) {
      outputs.log(
          "Recognize Faces will call images like these slices not a face: "
              + Phrases.some(doubtful)
              + ". Frame them like the training images, or train again with them.");
    }
    return after;
  }

  private Labels labels(ImagePlus input, EnrolledNames names) {
    if (named()) {
      return SliceLabels.names(input)
          .withSubjects(Collections.nCopies(Stacks.count(input), subject.trim()));
    }
    Labels labels = Stacks.faces(input, perClass).labels();
    if (!labels.hasSubjects()) {
      throw new InputException(
          "'"
              + input.getTitle()
              + "' has no subjects. Give subject=[name] if it shows one person. "
              + Labels.HOW_TO_LABEL);
    }
    return perClass > 0 ? names.asNewSubjects(labels) : labels;
  }

  private Model remove(Model before, Outputs outputs, Work work) {
    List<String> subjects = before.enrolledFaces().names().subjectsIn(remove);
    Model after = before.remove(subjects, work);
    outputs.log(ModelText.removed(before.enrolledFaces(), subjects));
    return after;
  }
}

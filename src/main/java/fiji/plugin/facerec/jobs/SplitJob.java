package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.evaluate.Copies;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Protocol;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Split;
import fiji.plugin.facerec.imagej.StackChannels;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.io.arrays.SplitFiles;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.io.File;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Parameter;

/** A command that splits a stack into training and test images. */
public abstract class SplitJob extends StackJob {
  static final String PER_CLASS =
      "Takes consecutive blocks of this many slices as the subjects. With 0, the slice labels give the subjects.";

  /** The protocols, by their macro names. */
  public enum SplitKind {
    FIRST,
    LAST,
    ODD,
    RANDOM,
    FOLDS,
    LEAVE_ONE_OUT,
    GIVEN,
    NONE
  }

  @Parameter(label = "Slices a subject", min = "0", persist = false, description = PER_CLASS)
  int perClass;

  @Parameter(
      label = "Split",
      style = Style.EXPERIMENT,
      description =
          "Which of each subject's images train: the first, the last, the 1st, 3rd and so on, random ones, all but a fold, all but one, those that the source gave for training, or all.")
  SplitKind split = SplitKind.FIRST;

  @Parameter(
      label = "Training images",
      style = Style.EXPERIMENT,
      description =
          "For the splits first, last and random: a count a subject, or below 1 a share, rounded up. 0.5 is half.")
  double train = 0.5;

  @Parameter(
      label = "Repeats",
      min = "1",
      style = Style.EXPERIMENT,
      description = "The number of random splits.")
  int repeats = 10;

  @Parameter(
      label = "Folds",
      min = "2",
      style = Style.EXPERIMENT,
      description = "The number of folds. Each image is tested once.")
  int folds = 5;

  @Parameter(
      label = "Seed",
      style = Style.EXPERIMENT,
      description =
          "The same seed gives the same random splits and folds, for every method and in every release.")
  long seed = 1;

  @Parameter(
      label = "Test stack",
      required = false,
      autoFill = false,
      style = Style.EXPERIMENT,
      description =
          "The title of a second labelled stack to test on. All of the first then trains, whatever the split.")
  @Nullable ImagePlus test;

  @Parameter(
      label = "Split files",
      required = false,
      style = Style.EXPERIMENT + "," + Style.FOLDER + "," + Style.OR_FILE,
      description =
          "A file, or a folder of files, with the slice numbers that train and test. Each file is one split, whatever the option split says.")
  private @Nullable File splits;

  @Parameter(
      label = "Copies",
      style = Style.EXPERIMENT,
      description =
          "Whether a probe with the same pixels as a training image is left out, or tested as the papers did.")
  Copies copies = Copies.SKIP;

  @Parameter(
      label = "Channels",
      style = Style.EXPERIMENT,
      description =
          "all fits each colour or channel and joins the features. auto is grey for colour photographs, and otherwise all.")
  private StackChannels.Use channels = StackChannels.Use.AUTO;

  private final Map<File, Protocol> listedByFiles = new HashMap<>();

  @Override
  protected final boolean readsSubjects() {
    return perClass == 0;
  }

  /** A stack's faces, with the subjects and channels that the options ask for. */
  protected final FaceSet faces(ImagePlus stack) {
    return StackChannels.of(Stacks.faces(stack, perClass), stack, channels);
  }

  @Override
  public String preview() {
    Experiment experiment = experiment(input());
    Split first = experiment.splits().get(0);
    int subjects = experiment.faces().labels().subjectNames().size();
    int count = experiment.splits().count();
    if (subjects == 0) {
      return first.trained() + " training images. Without subjects, none is tested.";
    }
    return first.trained()
        + " training and "
        + Phrases.count(first.tested(), "test image")
        + " of "
        + Phrases.count(subjects, "subject")
        + (count > 1 ? ", in the first of " + count + " splits" : "");
  }

  /** The experiment that the options ask for. */
  protected final Experiment experiment(ImagePlus input) {
    FaceSet faces = faces(input);
    if (test == null) {
      return Experiment.of(faces, splits == null ? protocol() : listed(splits, faces.count()))
          .with(copies);
    }
    if (test.equals(input)) {
      throw new BadOptionException(
          "test is the training stack itself, so every probe would match its own copy. Choose another stack, or a split.");
    }
    return Experiment.of(
            faces, StackChannels.of(Stacks.testFaces(test, input, perClass), test, channels))
        .with(copies);
  }

  /** Whether the option with this key has any effect on the splits, given the others. */
  @Override
  public boolean applies(String key) {
    boolean byRule = usesSplitRule();
    switch (key) {
      case "splits":
        return test == null;
      case "split":
        return byRule;
      case "train":
        return byRule
            && EnumSet.of(SplitKind.FIRST, SplitKind.LAST, SplitKind.RANDOM).contains(split);
      case "repeats":
        return byRule && split == SplitKind.RANDOM;
      case "folds":
        return byRule && split == SplitKind.FOLDS;
      case "seed":
        return applies("repeats") || applies("folds");
      default:
        return true;
    }
  }

  /** Whether the option {@code split} decides, and not a test stack or split files. */
  final boolean usesSplitRule() {
    return test == null && splits == null;
  }

  /** A comparison asks again for each of its points, and the files are read only once. */
  private Protocol listed(File files, int count) {
    return listedByFiles.computeIfAbsent(
        files, any -> Protocol.listed(SplitFiles.read(files.toPath(), count, Work.onAllCores())));
  }

  private Protocol protocol() {
    switch (split) {
      case FIRST:
        return Protocol.first(train);
      case LAST:
        return Protocol.last(train);
      case ODD:
        return Protocol.odd();
      case RANDOM:
        return Protocol.random(train, repeats, seed);
      case FOLDS:
        return Protocol.folds(folds, seed);
      case LEAVE_ONE_OUT:
        return Protocol.leaveOneOut();
      case GIVEN:
        return Protocol.given();
      default:
        return Protocol.none();
    }
  }
}

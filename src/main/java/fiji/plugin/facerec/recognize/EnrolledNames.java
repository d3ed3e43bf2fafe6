package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.faces.SubjectSpellings;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Who is in a model, and how the names that a user types are matched to them. Immutable. */
@Internal
public final class EnrolledNames {
  private static final Pattern FOLDERS =
      Pattern.compile("(?s)^(?:[A-Za-z]:|file:|~)?[/\\\\](?:.*[/\\\\])?(?=.)");

  private final Labels labels;
  private final int trainedSubjects;

  /** The first {@code trained} images are those that the axes were fitted on. */
  public EnrolledNames(Labels labels, int trained) {
    if (!labels.hasSubjects() || trained < 0 || trained > labels.count()) {
      throw new IllegalArgumentException("The names do not fit the count of training images");
    }
    this.labels = labels;
    this.trainedSubjects = IntStream.range(0, trained).map(labels::subject).max().orElse(-1) + 1;
  }

  /**
   * The labels that a model keeps: of an absolute path only the last part, and one encoding of each
   * name.
   */
  static Labels withoutFolders(Labels labels) {
    List<String> subjects = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (int i = 0; i < labels.count(); i++) {
      subjects.add(FOLDERS.matcher(labels.subjectName(i)).replaceFirst(""));
      names.add(FOLDERS.matcher(labels.name(i)).replaceFirst(""));
    }
    Labels kept = Labels.of(subjects, names);
    if (kept.subjectNames().size() != labels.subjectNames().size()) {
      throw new InputException(
          "A model keeps no paths, and without them two subjects have the same name. "
              + Labels.HOW_TO_LABEL);
    }
    return respelt(kept, new SubjectSpellings(kept.subjectNames())::firstSpelling);
  }

  private static Labels respelt(Labels labels, UnaryOperator<String> spelling) {
    List<String> names = labels.subjectNames().stream().map(spelling).collect(Collectors.toList());
    return labels.withSubjects(
        Arrays.stream(labels.subjects()).mapToObj(names::get).collect(Collectors.toList()));
  }

  public List<String> subjects() {
    return labels.subjectNames();
  }

  /** The labels of images to enrol, as the model will keep them. */
  Labels asKept(Labels added) {
    return respelt(withoutFolders(added), speller());
  }

  /** The number of subjects of which the axes have seen no image. */
  int newcomers() {
    return subjects().size() - trainedSubjects;
  }

  /** Whether the subject with this number is one of those, which come last. */
  boolean isNewcomer(int subject) {
    return subject >= trainedSubjects;
  }

  /** These names as the model spells them. One that may be a slip of typing is refused. */
  public List<String> spellings(Collection<String> subjects) {
    return subjects.stream().map(speller()).collect(Collectors.toList());
  }

  /**
   * The subjects in a list with commas between them, as the model spells them. A name may hold
   * commas itself, so the longest run of pieces that is a name comes first.
   */
  public List<String> subjectsIn(String list) {
    Set<String> folded =
        subjects().stream().map(SubjectSpellings::folded).collect(Collectors.toSet());
    List<String> pieces = Arrays.asList(list.split(",", -1));
    int mostPieces =
        subjects().stream().mapToInt(name -> name.split(",", -1).length).max().orElse(1);
    List<String> typed = new ArrayList<>();
    int start = 0;
    while (start < pieces.size()) {
      int end = start + 1;
      for (int next = end + 1; next <= Math.min(pieces.size(), start + mostPieces); next++) {
        String name = String.join(",", pieces.subList(start, next));
        end = folded.contains(SubjectSpellings.folded(name)) ? next : end;
      }
      typed.add(String.join(",", pieces.subList(start, end)).trim());
      start = end;
    }
    return present(typed);
  }

  /** Those of these subjects whose images trained the axes. */
  public List<String> trainedAmong(Collection<String> subjects) {
    List<String> inAxes = subjects().subList(0, trainedSubjects);
    return spellings(subjects).stream().filter(inAxes::contains).collect(Collectors.toList());
  }

  /** An older model may have two encodings of one name, so an exact match comes first. */
  private UnaryOperator<String> speller() {
    Set<String> exact = new HashSet<>(subjects());
    SubjectSpellings spellings = new SubjectSpellings(subjects());
    return name -> exact.contains(name) ? name : spellings.checked(name);
  }

  /** These labels with their subjects numbered on from the largest number in the model. */
  public Labels asNewSubjects(Labels numbered) {
    long last =
        subjects().stream()
            .filter(name -> name.matches("\\d{1,15}"))
            .mapToLong(Long::parseLong)
            .max()
            .orElse(0);
    return numbered.withSubjects(
        Arrays.stream(numbered.subjects())
            .mapToObj(s -> Long.toString(last + 1 + s))
            .collect(Collectors.toList()));
  }

  /** These subjects as the model spells them, once each. One that it lacks is refused. */
  List<String> present(Collection<String> typed) {
    List<String> subjects = spellings(typed).stream().distinct().collect(Collectors.toList());
    Set<String> present = new HashSet<>(subjects());
    for (String subject : subjects) {
      if (!present.contains(subject)) {
        throw new InputException(
            "The model has no subject '"
                + subject
                + "'. It has "
                + Phrases.some(subjects())
                + "; Show Model lists them.");
      }
    }
    return subjects;
  }
}

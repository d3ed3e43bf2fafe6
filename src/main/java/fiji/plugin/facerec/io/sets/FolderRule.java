package fiji.plugin.facerec.io.sets;

import static java.util.Objects.requireNonNull;

import fiji.plugin.facerec.work.Phrases;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds subjects in the folders that images lie in. */
final class FolderRule {
  /** Folders that divide a data set by something other than people. */
  private static final Pattern NOT_A_PERSON =
      Pattern.compile(
          "(?i)(?:train(?:ing)?|test(?:ing)?|val(?:id(?:ation)?)?|dev|eval|gallery|probes?|query"
              + "|session|day|fold|(?:fe)?males?|(?:wo)?men|images?|photos?|faces|data)"
              + "(?:[ _-]?(?:set|data|images))?[ _-]?\\d*");

  private static final Pattern TRAINING = Pattern.compile("(?i)(?:train|gallery).*");

  private final List<SourceFile> files;

  /** How many folders, from the top, all files share. */
  private final int shared;

  private final Map<String, List<String>> foldersByPath = new HashMap<>();
  private final boolean oneLevel;

  /**
   * Images that lie beside folders of images belong to no subject. Whichever are fewer, they or the
   * images in the folders, are left out with a note.
   */
  static FolderRule of(List<SourceFile> images, Consumer<String> notes) {
    FolderRule rule = new FolderRule(images);
    Map<Boolean, List<SourceFile>> byLoose =
        images.stream().collect(Collectors.partitioningBy(file -> rule.folders(file).isEmpty()));
    List<SourceFile> loose = requireNonNull(byLoose.get(true));
    List<SourceFile> filed = requireNonNull(byLoose.get(false));
    if (loose.isEmpty() || filed.isEmpty()) {
      return rule;
    }
    boolean keepLoose = loose.size() > filed.size();
    List<SourceFile> left = keepLoose ? filed : loose;
    notes.accept(
        "Left out "
            + Phrases.count(left.size(), "image")
            + (keepLoose
                ? " in subfolders, since most images are in none: "
                : " in no subject's folder: ")
            + Phrases.some(left.stream().map(SourceFile::path).collect(Collectors.toList()))
            + ".");
    return of(keepLoose ? loose : filed, notes);
  }

  private FolderRule(List<SourceFile> images) {
    String common = parent(images.get(0));
    for (SourceFile image : images) {
      while (!image.path().startsWith(common)) {
        common = common.substring(0, common.lastIndexOf('/', common.length() - 2) + 1);
      }
    }
    shared = split(common).size();
    for (SourceFile image : images) {
      foldersByPath.computeIfAbsent(parent(image), FolderRule::split);
    }
    oneLevel =
        foldersByPath.values().stream().allMatch(folders -> folders.size() == shared + 1)
            && !foldersByPath.values().stream().allMatch(folders -> isGeneric(folders.get(shared)));
    files = oneLevel || isFlat() ? images : bySubject(images);
  }

  /** The images to import, each subject's together. */
  List<SourceFile> files() {
    return files;
  }

  boolean isFlat() {
    return foldersByPath.size() == 1;
  }

  /** The folders above a file that could be named after a person. */
  List<String> people(SourceFile file) {
    List<String> folders = folders(file);
    return oneLevel
        ? folders
        : folders.stream().filter(folder -> !isGeneric(folder)).collect(Collectors.toList());
  }

  /** The folder that holds every image, if it is at least this deep and could be a person's. */
  Optional<String> onlyFolder(int depth) {
    List<String> folders = split(parent(files.get(0)));
    return isFlat() && shared >= depth
        ? Optional.of(folders.get(shared - 1)).filter(folder -> !isGeneric(folder))
        : Optional.empty();
  }

  /** The folders above a file, other than its subject's, each followed by a colon. */
  String prefix(SourceFile file, String subject) {
    StringBuilder prefix = new StringBuilder();
    for (String folder : folders(file)) {
      if (!folder.equals(subject)) {
        prefix.append(folder).append(':');
      }
    }
    return prefix.toString();
  }

  /** Training folders come first within a subject, so that split=first follows them. */
  private List<SourceFile> bySubject(List<SourceFile> images) {
    return NaturalOrder.sorted(
        images,
        file -> {
          boolean trains = folders(file).stream().anyMatch(f -> TRAINING.matcher(f).matches());
          return String.join("/", people(file)) + (trains ? "/1" : "/2");
        });
  }

  private List<String> folders(SourceFile file) {
    List<String> all = requireNonNull(foldersByPath.get(parent(file)));
    return all.subList(shared, all.size());
  }

  private static boolean isGeneric(String folder) {
    return NOT_A_PERSON.matcher(folder).matches();
  }

  private static String parent(SourceFile file) {
    return file.path().substring(0, file.path().lastIndexOf('/') + 1);
  }

  private static List<String> split(String parent) {
    List<String> folders = Arrays.asList(parent.split("/", -1));
    return folders.subList(0, folders.size() - 1);
  }
}

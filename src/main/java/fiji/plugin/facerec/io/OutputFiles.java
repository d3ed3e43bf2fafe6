package fiji.plugin.facerec.io;

import fiji.plugin.facerec.work.Work;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The files of one run. None appears until all have been written. */
public final class OutputFiles {
  private static final int LONGEST_STEM_BYTES = 200;

  private final Map<Path, AtomicFile.Content> placed = new LinkedHashMap<>();
  private final Map<String, AtomicFile.Content> named = new LinkedHashMap<>();

  /** A file at a path that the user chose, which replaces what is there. */
  public void add(Path target, AtomicFile.Content content) {
    placed.put(target, content);
  }

  /** A file for the output folder, named after a window. */
  public void add(String title, String extension, AtomicFile.Content content) {
    String stem = title.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]|^\\.", "_");
    while (stem.getBytes(StandardCharsets.UTF_8).length > LONGEST_STEM_BYTES) {
      // The end of a title says what the window shows.
      stem = stem.substring(stem.offsetByCodePoints(0, 1));
    }
    named.put(stem + "." + extension, content);
  }

  /**
   * Writes the files; those named after windows only if there is a folder, where they replace
   * nothing.
   */
  public void write(@Nullable Path folder, Work work) {
    List<AtomicFile> prepared = new ArrayList<>();
    try {
      placed.forEach((target, content) -> prepared.add(AtomicFile.prepare(target, content, work)));
      List<Path> targets = new ArrayList<>(placed.keySet());
      if (folder != null) {
        named.forEach(
            (name, content) ->
                prepared.add(AtomicFile.prepare(folder.resolve(name), content, work)));
        targets.addAll(claimFreeNames(folder));
      }
      for (int i = targets.size() - 1; i >= 0; i--) {
        prepared.get(i).moveTo(targets.get(i));
      }
    } finally {
      prepared.forEach(AtomicFile::close);
    }
  }

  /**
   * Creates the files under the first number that is free for all, so that parallel runs never
   * share one.
   */
  private List<Path> claimFreeNames(Path folder) {
    for (int number = 1; ; number++) {
      String suffix = number == 1 ? "" : "-" + number;
      List<Path> targets =
          named.keySet().stream()
              .map(name -> folder.resolve(name.replaceFirst("(?=\\.\\w+$)", suffix)))
              .collect(Collectors.toList());
      if (targets.stream().noneMatch(Files::exists) && claim(targets)) {
        return targets;
      }
    }
  }

  private static boolean claim(List<Path> targets) {
    for (int i = 0; i < targets.size(); i++) {
      try {
        Files.createFile(targets.get(i));
      } catch (IOException e) {
        targets.subList(0, i).forEach(claimed -> claimed.toFile().delete());
        if (e instanceof FileAlreadyExistsException) {
          return false;
        }
        throw AtomicFile.cannotWrite(targets.get(i), e);
      }
    }
    return true;
  }
}

package fiji.plugin.facerec.io.sets;

import fiji.plugin.facerec.faces.FileName;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The files of a source, sorted into images and strays. */
final class Listing {
  private static final Pattern HIDDEN =
      Pattern.compile("(?:^|/)(?:\\.(?!\\.?/)|__MACOSX(?:/|$)|@eaDir(?:/|$))");

  /** Photographs that cannot be decoded here. Skipping them would lose faces unnoticed. */
  private static final Pattern OTHER_IMAGE =
      Pattern.compile("(?i)\\.(?:heic|heif|avif|webp|jp2|jxl)$");

  private final List<SourceFile> files = new ArrayList<>();
  private final List<String> strays = new ArrayList<>();

  /** Whether a file or folder is, or is in, one that a system made for itself. */
  static boolean isHidden(String path) {
    return HIDDEN.matcher(path).find();
  }

  void add(SourceFile file) {
    files.add(file);
  }

  void skip(String path) {
    strays.add(path);
  }

  /**
   * The images in natural order: files that are named as images, so that a damaged one is met, and
   * files that start as images.
   */
  List<SourceFile> images(Work work, Consumer<String> notes) {
    List<SourceFile> sorted = NaturalOrder.sorted(files, SourceFile::path);
    List<Boolean> isImage = work.map(sorted.size(), i -> isImage(sorted.get(i)));
    List<SourceFile> images = new ArrayList<>();
    List<String> skipped = new ArrayList<>(strays);
    for (int i = 0; i < sorted.size(); i++) {
      if (isImage.get(i)) {
        images.add(sorted.get(i));
      } else {
        skipped.add(sorted.get(i).path());
      }
    }
    if (!skipped.isEmpty()) {
      notes.accept(
          "Skipped "
              + Phrases.count(skipped.size(), "stray file")
              + ": "
              + Phrases.some(NaturalOrder.sorted(skipped, path -> path))
              + ".");
    }
    return images;
  }

  private static boolean isImage(SourceFile file) {
    String name = file.name();
    return FileName.withoutImageExtension(name).length() < name.length()
        || OTHER_IMAGE.matcher(name).find()
        || file.startsAsImage();
  }
}

package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.OptionText;
import fiji.plugin.facerec.options.Style;
import ij.ImagePlus;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values with which a job began. The job itself may change its options as it runs. */
final class RunValues {
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, Integer> imageIds = new HashMap<>();
  private final List<String> changes = new ArrayList<>();
  private final String line;

  RunValues(Job job) {
    Options options = job.options();
    for (Option option : options.all()) {
      texts.put(option.key(), options.text(option));
      Object value = option.is(ImagePlus.class) ? option.value(job) : null;
      if (value != null) {
        imageIds.put(option.key(), ((ImagePlus) value).getID());
      }
      if (shapesTheAnswer(option) && !options.isDefault(option) && options.applies(option)) {
        changes.add(OptionText.of(option.key(), options.text(option)));
      }
    }
    List<String> main = job.mainOptions();
    line =
        MacroText.line(
            job.label(),
            options.write(
                option ->
                    !options.isDefault(option)
                        || (main.contains(option.key())
                            && !option.has(Style.NO_DIALOG)
                            && options.applies(option))));
  }

  /** The data are named apart, and a path is too long to show. */
  private static boolean shapesTheAnswer(Option option) {
    return !Options.isInput(option) && !option.is(File.class) && !option.has(Style.OUTPUT);
  }

  List<String> changes() {
    return Collections.unmodifiableList(changes);
  }

  String macroLine() {
    return line;
  }

  String text(Option option) {
    return texts.getOrDefault(option.key(), option.defaultText());
  }

  /** The option's image, if it is among {@code open}. */
  Optional<ImagePlus> image(Option option, List<ImagePlus> open) {
    Integer id = imageIds.get(option.key());
    return open.stream().filter(image -> id != null && image.getID() == id).findFirst();
  }
}

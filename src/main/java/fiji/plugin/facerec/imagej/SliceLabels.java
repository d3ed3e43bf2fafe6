package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.faces.NameRule;
import fiji.plugin.facerec.io.sets.Subjects;
import fiji.plugin.facerec.work.InputException;
import ij.ImagePlus;
import ij.ImageStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The subjects and names of a stack, kept in its slice labels as {@link LabelText}. */
public final class SliceLabels {
  private SliceLabels() {}

  /**
   * The subjects and names of a stack; bare file names are read by {@link NameRule}. No pixels are
   * read.
   *
   * @throws InputException if only some slices have a subject. Where the subjects are to be
   *     replaced, as with per_class, use {@link #names}.
   */
  public static Labels read(ImageStack stack) {
    return LabelText.parse(texts(stack));
  }

  /** For the Log: how the subjects of a stack with bare file names are found, if they are. */
  public static Optional<String> inference(ImageStack stack) {
    List<String> texts = texts(stack);
    return texts.stream().anyMatch(LabelText::hasSubject)
        ? Optional.empty()
        : Optional.of(LabelText.parse(texts))
            .filter(Labels::hasSubjects)
            .map(labels -> Subjects.fromNames(labels).describe());
  }

  /** The slices' names without subjects, whatever the labels are like. */
  public static Labels names(ImageStack stack) {
    return LabelText.namesIn(texts(stack));
  }

  /** Each slice's label as the user sees it, or its number if it has none. */
  public static List<String> texts(ImageStack stack) {
    List<String> texts = new ArrayList<>();
    for (int slice = 1; slice <= stack.size(); slice++) {
      String text = LabelText.decode(stack.getSliceLabel(slice));
      texts.add(text.isEmpty() ? Integer.toString(slice) : text);
    }
    return texts;
  }

  /** A slice label that shows {@code text} and keeps it through Save As TIFF. */
  public static String encode(String text) {
    return LabelText.encode(text);
  }

  /** Gives every slice of an open image its label. */
  public static void write(ImagePlus image, Labels labels) {
    ImageStack stack = image.getStack();
    if (stack.isVirtual() && !(stack instanceof ComputedStack)) {
      // ImageJ's own virtual stacks ignore new labels.
      image.setStack(
          new ComputedStack(
              stack.size(),
              index -> {
                synchronized (stack) {
                  return stack.getProcessor(index + 1);
                }
              },
              index -> encode(labels, index)));
    } else {
      for (int index = 0; index < stack.size(); index++) {
        stack.setSliceLabel(encode(labels, index), index + 1);
      }
    }
    image.changes = true;
    image.repaintWindow();
  }

  /** The slice label of an image. */
  public static String encode(Labels labels, int image) {
    return LabelText.encode(labels.fullName(image));
  }
}

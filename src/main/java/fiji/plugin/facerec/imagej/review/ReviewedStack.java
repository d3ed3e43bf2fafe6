package fiji.plugin.facerec.imagej.review;

import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.faces.Split;
import fiji.plugin.facerec.imagej.ComputedStack;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.InputException;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Overlay;
import ij.gui.Roi;
import ij.process.ImageProcessor;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Edits an open stack in place, and takes the edits back. Faces count from 0. */
final class ReviewedStack {
  private static final String NO_SUBJECT = "(no subject)";

  /** The stack at one time. An edit makes a new one, which shares its pixels. */
  static final class State {
    final ImageStack stack;
    final Labels labels;
    final Planes greys;
    final @Nullable Overlay overlay;
    private final List<String> texts;
    private final List<Object> pixels;

    /** Null until the stack has been read. */
    volatile @Nullable Likeness likeness;

    /** Takes back what the next edit has done to the shared pixels. */
    private Runnable restorePixels = () -> {};

    private State(ImagePlus image) {
      stack = image.getStack();
      texts = SliceLabels.texts(image);
      labels = labels(texts);
      greys = Stacks.planes(image);
      overlay = image.getOverlay();
      pixels = pixels(stack);
    }

    /** A face's channel, as the stack holds it. Any thread may ask. */
    ImageProcessor slice(int face, int channel) {
      // ImageJ's virtual stacks serve one thread at a time.
      synchronized (stack) {
        return stack.getProcessor(face * channels() + channel + 1);
      }
    }

    int channels() {
      return Math.max(1, stack.size() / labels.count());
    }
  }

  private final ImagePlus image;
  private final Deque<State> earlier = new ArrayDeque<>();
  private State state;

  ReviewedStack(ImagePlus image) {
    this.image = image;
    this.state = new State(image);
  }

  /** The methods refuse a stack that is only partly labelled. Here it can be mended. */
  private static Labels labels(List<String> texts) {
    if (texts.stream().noneMatch(LabelText::hasSubject)) {
      return LabelText.parse(texts);
    }
    return LabelText.namesIn(texts)
        .withSubjects(
            texts.stream()
                .map(
                    t ->
                        LabelText.hasSubject(t)
                            ? t.substring(0, t.lastIndexOf('/')).trim()
                            : NO_SUBJECT)
                .collect(Collectors.toList()));
  }

  /** The arrays that hold the slices, which equal only themselves. */
  private static List<Object> pixels(ImageStack stack) {
    return stack.isVirtual()
        ? Collections.singletonList(stack)
        : Arrays.asList(Arrays.copyOf(stack.getImageArray(), stack.size()));
  }

  State state() {
    return state;
  }

  /** Takes in what other commands have done to the stack. True if they have changed it. */
  boolean catchUp() {
    if (state.pixels.equals(pixels(image.getStack()))
        && state.texts.equals(SliceLabels.texts(image))) {
      return false;
    }
    earlier.clear();
    state = new State(image);
    return true;
  }

  void delete(BitSet faces) {
    int[] kept = IntStream.range(0, state.labels.count()).filter(i -> !faces.get(i)).toArray();
    if (kept.length == 0) {
      throw new InputException("That would delete every image. Close the stack instead.");
    }
    replace(kept, this::text);
  }

  void relabel(BitSet faces, String typed) {
    String subject = typed.trim();
    if (subject.isEmpty()) {
      throw new InputException("Type the subject's name.");
    }
    Labels labels = state.labels;
    List<String> subjects =
        IntStream.range(0, labels.count())
            .mapToObj(
                i ->
                    faces.get(i)
                        ? subject
                        : labels.hasSubjects() ? labels.subjectName(i) : NO_SUBJECT)
            .collect(Collectors.toList());
    Labels changed = labels.withSubjects(subjects);
    Optional<Split> given = SliceLabels.names(image).givenSplit();
    replace(IntStream.range(0, labels.count()).toArray(), i -> text(changed, i));
    if (given.isPresent() && !subjects.contains(NO_SUBJECT)) {
      // The split lists some images by their subjects.
      SliceLabels.write(image, changed.withGivenSplit(given.get()::trains));
    }
  }

  /**
   * Subjects that were read from file names are written out, since fewer names may read otherwise.
   */
  private String text(int face) {
    return text(state.labels, face);
  }

  private static String text(Labels labels, int face) {
    boolean unnamed = labels.hasSubjects() && labels.subjectName(face).equals(NO_SUBJECT);
    return unnamed ? labels.name(face) : labels.fullName(face);
  }

  /** Notes an edit that was made within the slices, and that {@code restorer} takes back. */
  void pixelsChanged(Runnable restorer) {
    state.restorePixels = restorer;
    earlier.push(state);
    state = new State(image);
  }

  boolean canUndo() {
    return !earlier.isEmpty();
  }

  void undo() {
    State before = earlier.pop();
    before.restorePixels.run();
    Optional<Split> given = SliceLabels.names(image).givenSplit();
    boolean relabelled = before.labels.count() == state.labels.count();
    show(before.stack, state.channels(), before.overlay);
    if (relabelled && given.isPresent()) {
      SliceLabels.write(image, before.labels.withGivenSplit(given.get()::trains));
    }
    state = new State(image);
    state.likeness = before.likeness;
  }

  private void replace(int[] kept, IntFunction<String> text) {
    State before = state;
    int channels = before.channels();
    int count = kept.length * channels;
    List<String> labels =
        IntStream.range(0, count)
            .mapToObj(i -> label(kept[i / channels], i % channels, text))
            .collect(Collectors.toList());
    ImageStack stack;
    if (before.stack.isVirtual()) {
      stack =
          new ComputedStack(
              count, i -> before.slice(kept[i / channels], i % channels), labels::get);
    } else {
      stack = new ImageStack(image.getWidth(), image.getHeight(), before.stack.getColorModel());
      for (int i = 0; i < count; i++) {
        stack.addSlice(
            labels.get(i), before.pixels.get(kept[i / channels] * channels + i % channels));
      }
    }
    show(stack, channels, moved(before.overlay, kept));
    earlier.push(before);
    state = new State(image);
    Likeness known = before.likeness;
    state.likeness = known == null ? null : known.select(kept);
  }

  /** A label that stays the same keeps its further lines, which may hold a file's metadata. */
  private String label(int face, int channel, IntFunction<String> text) {
    String old = state.stack.getSliceLabel(face * state.channels() + channel + 1);
    String wanted = text.apply(face);
    return old != null && wanted.equals(state.texts.get(face)) ? old : SliceLabels.encode(wanted);
  }

  /** The overlay without the regions of deleted faces, and with the others on their new slices. */
  private @Nullable Overlay moved(@Nullable Overlay overlay, int[] kept) {
    if (overlay == null) {
      return null;
    }
    Overlay moved = overlay.create();
    boolean frames = image.getNFrames() > 1;
    for (Roi old : overlay) {
      int position =
          old.hasHyperStackPosition()
              ? frames ? old.getTPosition() : old.getZPosition()
              : old.getPosition();
      int now = Arrays.binarySearch(kept, position - 1) + 1;
      Roi roi = (Roi) old.clone();
      if (now > 0 && old.hasHyperStackPosition()) {
        roi.setPosition(
            old.getCPosition(),
            frames ? old.getZPosition() : now,
            frames ? now : old.getTPosition());
      } else if (now > 0) {
        roi.setPosition(now);
      }
      if (now > 0 || position <= 0) {
        moved.add(roi);
      }
    }
    return moved;
  }

  private void show(ImageStack stack, int channels, @Nullable Overlay overlay) {
    double min = image.getDisplayRangeMin();
    double max = image.getDisplayRangeMax();
    int faces = stack.size() / channels;
    boolean frames = image.getNFrames() > 1;
    image.setStack(stack, channels, frames ? 1 : faces, frames ? faces : 1);
    if (!image.isRGB()) {
      image.setDisplayRange(min, max);
    }
    image.setOverlay(overlay);
    image.changes = true;
    image.updateAndRepaintWindow();
  }
}

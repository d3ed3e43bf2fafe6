package fiji.plugin.facerec.imagej.review;

import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.Alignment;
import fiji.plugin.facerec.imagej.ImportedStacks;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.work.Phrases;
import ij.ImagePlus;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;

/** What Review Faces says above the sheet. */
final class Headings {
  private Headings() {}

  static String counts(Labels labels) {
    String images = Phrases.count(labels.count(), "image");
    if (!labels.hasSubjects()) {
      return images + " without subjects";
    }
    IntSummaryStatistics sizes =
        Arrays.stream(labels.imagesBySubject()).mapToInt(group -> group.length).summaryStatistics();
    String each = sizes.getMin() + (sizes.getMax() > sizes.getMin() ? " to " + sizes.getMax() : "");
    return images + " of " + Phrases.count(sizes.getCount(), "subject") + ", " + each + " each";
  }

  /** Where the subjects came from, and what Align Faces left out. */
  static String origin(ImagePlus image) {
    List<String> leftOut = Alignment.leftOut(image);
    return rule(image) + (leftOut.isEmpty() ? "" : " " + Alignment.describeLeftOut(leftOut));
  }

  static String rule(ImagePlus image) {
    String stored = LabelText.decode(image.getProp(ImportedStacks.RULE));
    if (!stored.isEmpty()) {
      return "As imported: " + stored;
    }
    if (SliceLabels.texts(image).stream().anyMatch(LabelText::hasSubject)) {
      return "The subjects are those in the slice labels.";
    }
    return SliceLabels.inference(image)
        .orElse("Select images and give them a subject, or use Label Faces.");
  }
}

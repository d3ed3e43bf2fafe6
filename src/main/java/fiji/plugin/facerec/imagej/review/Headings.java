package fiji.plugin.facerec.imagej.review;

import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.imagej.ImportedStacks;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.work.Phrases;
import ij.ImagePlus;
import java.awt.Dimension;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;

/** What Review Faces says above the sheet. */
final class Headings {
  private static final int MOST_LINES = 6;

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

  /** How the stack was made, or else where its subjects came from. A long account scrolls. */
  static JComponent origin(ImagePlus image, int width) {
    Object account = image.getProperty(ImportedStacks.ACCOUNT);
    JTextArea text = Widgets.paragraph(account == null ? rule(image) : account.toString());
    text.setName("rule");
    text.setForeground(Widgets.muted());
    text.setFocusable(true);
    text.setSize(width, 1);
    int most = MOST_LINES * text.getFontMetrics(text.getFont()).getHeight();
    JScrollPane pane = Widgets.scrolling(text, UIManager.getColor("Panel.background"));
    pane.setPreferredSize(new Dimension(width, Math.min(most, text.getPreferredSize().height)));
    return pane;
  }

  private static String rule(ImagePlus image) {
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

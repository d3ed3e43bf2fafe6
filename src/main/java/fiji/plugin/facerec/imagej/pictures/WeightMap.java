package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.subspace.Block;
import fiji.plugin.facerec.subspace.ModularSubspace;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;

/** How much each block of Weighted Modular 2DPCA counts, drawn over the mean face. */
final class WeightMap {
  private static final int SIDE = 400;
  private static final int MARGIN = 28;

  private WeightMap() {}

  static BufferedImage draw(ModularSubspace subspace) {
    Plane mean = subspace.mean();
    double zoom = (double) SIDE / Math.max(mean.height(), mean.width());
    BufferedImage image =
        new BufferedImage(
            SIDE + 2 * MARGIN,
            (int) (zoom * mean.height()) + 2 * MARGIN,
            BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = Ink.pen(image);
    pen.setFont(Ink.HEADING);
    Ink.centred(
        pen,
        "Each block's weight, relative to the average",
        image.getWidth() / 2,
        MARGIN - 10,
        image.getWidth());
    pen.translate((image.getWidth() - (int) (zoom * mean.width())) / 2, MARGIN);
    pen.drawImage(
        Contrast.ofGreys(Collections.singletonList(mean)).render(mean),
        0,
        0,
        (int) (zoom * mean.width()),
        (int) (zoom * mean.height()),
        null);
    double[] weights = relative(subspace);
    double largest = Arrays.stream(weights).max().orElse(1);
    for (int b = 0; b < weights.length; b++) {
      Block block = subspace.blocks().get(b);
      int left = (int) (zoom * block.left());
      int top = (int) (zoom * block.top());
      int width = (int) (zoom * (block.left() + block.width())) - left;
      int height = (int) (zoom * (block.top() + block.height())) - top;
      pen.setComposite(AlphaComposite.SrcOver.derive((float) (0.6 * weights[b] / largest)));
      pen.setColor(Ink.series(1));
      pen.fillRect(left, top, width, height);
      pen.setComposite(AlphaComposite.SrcOver);
      pen.setColor(Color.WHITE);
      pen.drawRect(left, top, width, height);
      if (width > 34 && height > 16) {
        pen.fillRect(left + 1, top + 1, 34, 15);
        pen.setColor(Color.BLACK);
        pen.setFont(Ink.TEXT);
        Ink.centred(pen, String.format(Locale.ROOT, "%.2f", weights[b]), left + 18, top + 13, 34);
      }
    }
    pen.dispose();
    return image;
  }

  static Table table(ModularSubspace subspace) {
    Table table = new Table();
    double[] weights = relative(subspace);
    for (int b = 0; b < weights.length; b++) {
      Block block = subspace.blocks().get(b);
      table
          .addRow()
          .put("Block", b + 1)
          .put("X", block.left())
          .put("Y", block.top())
          .put("Width", block.width())
          .put("Height", block.height())
          .put("Weight", weights[b]);
    }
    return table;
  }

  private static double[] relative(ModularSubspace subspace) {
    double mean =
        subspace.parts().stream().mapToDouble(ModularSubspace.Part::importance).average().orElse(0);
    return subspace.parts().stream()
        .mapToDouble(part -> mean > 0 ? part.importance() / mean : 1)
        .toArray();
  }
}

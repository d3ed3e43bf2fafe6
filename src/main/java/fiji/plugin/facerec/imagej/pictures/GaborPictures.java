package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.prepare.gabor.GaborBank;
import fiji.plugin.facerec.subspace.GaborLda;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.subspace.VectorSubspace;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.List;

/** What a fit of Gabor-LDA shows in place of a basis: its filters, and where its weight lies. */
public final class GaborPictures {
  private static final Color TINT = Ink.series(1);
  private static final double STRONGEST_TINT = 0.75;

  private final List<GaborBank> banks = new GaborLda().descriptor().banks();
  private final Plane face;
  private final Plane weights;

  /** {@code face} has the training images' size, and lies under the weights in the figure. */
  public GaborPictures(Projector projector, Plane face) {
    this.face = face;
    this.weights =
        GaborLda.weights((VectorSubspace) projector.subspace(), face.height(), face.width());
  }

  /** Window titles start with {@code prefix}. */
  public void addTo(Outputs outputs, String prefix) {
    Planes filters =
        new Planes(
            banks.size() * GaborBank.DIRECTIONS,
            face.height(),
            face.width(),
            i -> filter(banks.get(i / GaborBank.DIRECTIONS), i % GaborBank.DIRECTIONS));
    outputs.stack(
        PlaneStacks.of(
            prefix + "filters",
            filters,
            i -> caption(banks.get(i / GaborBank.DIRECTIONS), i % GaborBank.DIRECTIONS),
            Contrast.UNIT));
    Planes map = Planes.of(weights);
    outputs.stack(PlaneStacks.of(prefix + "weights", map, i -> "Weight", greysOf(weights)));
    outputs.figure(prefix + "figure", figure());
  }

  /** The weights over the face, and the filters at the face's scale, in one captioned picture. */
  public BufferedImage figure() {
    Figure figure = new Figure(face.height(), face.width());
    Contrast range = greysOf(weights);
    figure
        .strip("Where the weight lies; the mean is 1")
        .add(greysOf(face).render(face), "Face")
        .add(range.render(weights), Ink.brief(range.black) + " to " + Ink.brief(range.white))
        .add(tinted(range), "Orange: more");
    for (GaborBank bank : banks) {
      Figure.Strip strip =
          figure.strip(bank == banks.get(0) ? "The filters, at the scale of the face" : "");
      for (int direction = 0; direction < GaborBank.DIRECTIONS; direction++) {
        strip.add(Contrast.UNIT.render(filter(bank, direction)), caption(bank, direction));
      }
    }
    return figure.draw();
  }

  private BufferedImage tinted(Contrast range) {
    BufferedImage picture = greysOf(face).render(face);
    BufferedImage tint =
        new BufferedImage(face.width(), face.height(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < face.height(); y++) {
      for (int x = 0; x < face.width(); x++) {
        double share = (weights.get(y, x) - range.black) / (range.white - range.black);
        int alpha = (int) (255 * STRONGEST_TINT * Math.max(0, Math.min(1, share)));
        tint.setRGB(x, y, alpha << 24 | (TINT.getRGB() & 0xffffff));
      }
    }
    Graphics2D pen = picture.createGraphics();
    pen.drawImage(tint, 0, 0, null);
    pen.dispose();
    return picture;
  }

  private Plane filter(GaborBank bank, int direction) {
    return bank.picture(direction, face.height(), face.width());
  }

  private static String caption(GaborBank bank, int direction) {
    return Math.round(bank.cycles()) + " cycles, " + 180 * direction / GaborBank.DIRECTIONS + "°";
  }

  private static Contrast greysOf(Plane plane) {
    return Contrast.ofGreys(Collections.singletonList(plane));
  }
}

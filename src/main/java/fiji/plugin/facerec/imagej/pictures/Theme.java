package fiji.plugin.facerec.imagej.pictures;

import java.awt.Color;
import javax.swing.UIManager;

/** The colours of a window, or those that a {@link Drawing} takes from what it is drawn on. */
public final class Theme {
  /** For files, the clipboard and ImageJ's windows. */
  public static final Theme PAPER = new Theme(Color.WHITE, new Color(0x1d2125));

  public final Color background;
  public final Color text;

  /** For captions and axis labels. */
  public final Color muted;

  /** For rules and grid lines. */
  public final Color faint;

  /** A background that stands a little apart, for side bars. */
  public final Color shaded;

  public final Color accent;
  public final Color error;
  private final boolean dark;

  public Theme(Color background, Color text) {
    this.background = background;
    this.text = text;
    this.dark = isDark(background);
    this.muted = mix(background, text, 0.7);
    this.faint = mix(background, text, 0.13);
    this.shaded = mix(background, text, 0.04);
    this.accent = dark ? new Color(0x6cb2f5) : PlotStyle.series(0);
    this.error = new Color(dark ? 0xff9c94 : 0xb3261e);
  }

  /** Light or dark, as Swing's look and feel is now. */
  public static Theme ofScreen() {
    Color panel = UIManager.getColor("Panel.background");
    return isDark(panel) ? new Theme(mix(panel, Color.BLACK, 0.3), new Color(0xe8eaed)) : PAPER;
  }

  /** A colour that was chosen for paper, lightened if it would be lost on this background. */
  public Color adapt(Color colour) {
    if (!dark) {
      return colour;
    }
    float[] hsb = Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null);
    // Greys turn over, so that black stays the strongest.
    return hsb[1] == 0
        ? Color.getHSBColor(0, 0, 1 - 0.7f * hsb[2])
        : Color.getHSBColor(hsb[0], 0.72f * hsb[1], 0.55f + 0.45f * hsb[2]);
  }

  /** The background with a share of the colour in it. */
  public Color tint(Color colour, double share) {
    return mix(background, colour, share);
  }

  /** The colour that is a share of the way from one to the other. */
  static Color mix(Color from, Color to, double share) {
    return new Color(
        (int) Math.round(from.getRed() + share * (to.getRed() - from.getRed())),
        (int) Math.round(from.getGreen() + share * (to.getGreen() - from.getGreen())),
        (int) Math.round(from.getBlue() + share * (to.getBlue() - from.getBlue())));
  }

  static boolean isDark(Color colour) {
    return luma(colour) < 0.5;
  }

  private static double luma(Color colour) {
    return (0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue()) / 255;
  }
}

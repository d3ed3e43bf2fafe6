package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Keys;
import fiji.plugin.facerec.work.Work;
import java.math.BigDecimal;
import java.math.MathContext;

/** The darkest and the brightest pixel of some images. */
public final class GreyRange {
  /** Faces with this many times less contrast than the training set are on another scale. */
  private static final double FAINTEST = 8;

  private final double darkest;
  private final double brightest;

  public GreyRange(double darkest, double brightest) {
    this.darkest = darkest;
    this.brightest = brightest;
  }

  static GreyRange of(Plane image) {
    float[] values = image.toArray();
    float low = values[0];
    float high = low;
    for (float value : values) {
      if (value < low) {
        low = value;
      }
      if (value > high) {
        high = value;
      }
    }
    return new GreyRange(low, high);
  }

  /** Of one or more images. */
  static GreyRange of(Planes images, Work work) {
    return work.map(images.count(), i -> of(images.get(i))).stream().reduce(GreyRange::with).get();
  }

  public double darkest() {
    return darkest;
  }

  public double brightest() {
    return brightest;
  }

  double span() {
    return brightest - darkest;
  }

  GreyRange with(GreyRange other) {
    return new GreyRange(Math.min(darkest, other.darkest), Math.max(brightest, other.brightest));
  }

  /** Refuses faces whose greys are on another scale than these, which are the training set's. */
  void requireLike(GreyRange faces) {
    boolean alike =
        faces.darkest >= darkest - span()
            && faces.brightest <= brightest + span()
            && faces.span() >= span() / FAINTEST;
    if (!alike && !(isEightBit() && faces.isEightBit())) {
      throw new InputException(
          "These faces have pixel values from "
              + faces
              + ", but the model was trained on "
              + this
              + ". Bring them to that range with Image > Type or Process > Math > Multiply, or train"
              + " with lighting=standardize, which takes any range.");
    }
  }

  /** Such images may be dark or pale, but are on one scale. */
  private boolean isEightBit() {
    return darkest >= 0 && brightest <= 255 && brightest > 2 && brightest == Math.rint(brightest);
  }

  @Override
  public String toString() {
    return rounded(darkest) + " to " + rounded(brightest);
  }

  private static String rounded(double grey) {
    return Keys.of(BigDecimal.valueOf(grey).round(new MathContext(5)).doubleValue());
  }
}

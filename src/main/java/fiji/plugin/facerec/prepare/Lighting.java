package fiji.plugin.facerec.prepare;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;

/** Ways to take the lighting out of an image, each from that image alone. */
public enum Lighting {
  NONE,
  /** Subtracts the image's mean. */
  CENTER,
  /**
   * Subtracts the image's mean and divides by its standard deviation. A flat image becomes zeros.
   */
  STANDARDIZE,
  /**
   * Histogram equalisation: each grey becomes 255 times the share of darker pixels, plus half its
   * own share.
   */
  EQUALIZE,
  /** Gamma, difference of Gaussians and contrast equalisation (Tan and Triggs, 2010). */
  TAN_TRIGGS;

  public Plane apply(Plane image) {
    switch (this) {
      case CENTER:
      case STANDARDIZE:
        return centred(image, this == STANDARDIZE);
      case EQUALIZE:
        return equalised(image);
      case TAN_TRIGGS:
        return TanTriggs.apply(image);
      default:
        return image;
    }
  }

  /** Corrects each image when it is read. */
  public Planes apply(Planes images) {
    return images.map(images.height(), images.width(), this::apply);
  }

  private static Plane centred(Plane image, boolean unitVariance) {
    float[] values = image.toArray();
    double sum = 0;
    for (float value : values) {
      sum += value;
    }
    double mean = sum / values.length;
    double squares = 0;
    for (int i = 0; unitVariance && i < values.length; i++) {
      squares += (values[i] - mean) * (values[i] - mean);
    }
    double scale = squares > 0 ? Math.sqrt(values.length / squares) : 1;
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) ((values[i] - mean) * scale);
    }
    return Plane.of(values, image.height(), image.width());
  }

  /** Works on ranks, so any bit depth gives the same result without a choice of bins. */
  private static Plane equalised(Plane image) {
    float[] values = image.toArray();
    int[] order = Ranks.order(values);
    float[] result = new float[values.length];
    for (int from = 0, to = 0; from < order.length; from = to) {
      while (to < order.length && values[order[to]] == values[order[from]]) {
        to++;
      }
      for (int i = from; i < to; i++) {
        result[order[i]] = (float) (127.5 * (from + to) / order.length);
      }
    }
    return Plane.of(result, image.height(), image.width());
  }
}

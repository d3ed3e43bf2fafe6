package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Keys;
import java.util.Locale;

/** Where "unknown" begins: calibrated, textbook, none, or a distance of the user's own. */
public final class Threshold {
  public static final Threshold CALIBRATED = new Threshold("calibrated");
  public static final Threshold TEXTBOOK = new Threshold("textbook");
  public static final Threshold NONE = new Threshold("none");

  private final String text;

  /** Reads one of the three words, or a number. */
  public Threshold(String text) {
    this.text = text.toLowerCase(Locale.ROOT);
    if (!this.text.matches("calibrated|textbook|none|(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d{1,3})?")) {
      throw new BadOptionException("Give calibrated, textbook, none, or a distance of 0 or more.");
    }
  }

  public static Threshold of(double distance) {
    return new Threshold(Keys.of(distance));
  }

  public boolean isCalibrated() {
    return text.equals(CALIBRATED.text);
  }

  public boolean isTextbook() {
    return text.equals(TEXTBOOK.text);
  }

  public boolean isNone() {
    return text.equals(NONE.text);
  }

  /** The distance of a threshold that is neither calibrated nor textbook. */
  double distance() {
    return isNone() ? Double.POSITIVE_INFINITY : Double.parseDouble(text);
  }

  @Override
  public String toString() {
    return text;
  }
}

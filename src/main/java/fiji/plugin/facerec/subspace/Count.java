package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.work.InputException;

/** A number of components, or "auto": the method's usual number, or as many as the data supply. */
public final class Count {
  public static final Count AUTO = new Count(0);

  private final int value;

  private Count(int value) {
    this.value = value;
  }

  /** Reads "auto" or a whole number from 1. */
  public Count(String text) {
    this(text.equalsIgnoreCase("auto") ? 0 : parse(text));
  }

  public static Count of(int value) {
    return new Count(Integer.toString(value));
  }

  private static int parse(String text) {
    if (!text.matches("0*[1-9]\\d{0,8}(\\.0*)?")) {
      throw new InputException("A count is auto or a whole number from 1, not '" + text + "'.");
    }
    return (int) Double.parseDouble(text);
  }

  public boolean isAuto() {
    return value == 0;
  }

  public int orElse(int usual) {
    return isAuto() ? usual : value;
  }

  /** The number to use where the data can supply {@code largest}; errors name {@code option}. */
  int within(String option, int usual, int largest) {
    if (value > largest) {
      throw new InputException(
          option
              + "="
              + value
              + " is more than these training images can supply. The largest possible is "
              + largest
              + "; "
              + option
              + "=auto always fits.");
    }
    return Math.min(orElse(usual), largest);
  }

  @Override
  public String toString() {
    return isAuto() ? "auto" : Integer.toString(value);
  }
}

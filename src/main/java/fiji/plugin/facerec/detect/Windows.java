package fiji.plugin.facerec.detect;

/** The windows that a cascade has not yet dropped, as one array for each of their properties. */
final class Windows {
  /** Where each stood in the list that the cascade was given. */
  final int[] numbers;

  /** The top left corners, from {@link IntegralImage#index}. */
  final int[] origins;

  final int[] contrasts;

  /** The votes so far, beyond those that the stages and the least margin ask for. */
  final int[] surpluses;

  int count;

  Windows(int capacity) {
    numbers = new int[capacity];
    origins = new int[capacity];
    contrasts = new int[capacity];
    surpluses = new int[capacity];
  }

  /** Writes the window either way, which is quicker than a branch that cannot be predicted. */
  void addIf(boolean wanted, int number, int origin, int contrast, int surplus) {
    numbers[count] = number;
    origins[count] = origin;
    contrasts[count] = contrast;
    surpluses[count] = surplus;
    count += wanted ? 1 : 0;
  }

  /** Replaces these windows by {@code length} of {@code others}. */
  void copy(Windows others, int from, int length) {
    System.arraycopy(others.numbers, from, numbers, 0, length);
    System.arraycopy(others.origins, from, origins, 0, length);
    System.arraycopy(others.contrasts, from, contrasts, 0, length);
    System.arraycopy(others.surpluses, from, surpluses, 0, length);
    count = length;
  }
}

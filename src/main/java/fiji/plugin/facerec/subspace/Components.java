package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Keys;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** How many components to ask of a method. Immutable. */
public final class Components {
  public static final Components AUTO = new Components(Count.AUTO, Count.AUTO, 0);

  private final Count first;
  private final Count second;
  private final double energy;
  private final boolean lenient;

  /**
   * With {@code energy} above 0, an automatic count is the fewest that reach that share of the
   * eigenvalues.
   */
  public Components(Count first, Count second, double energy) {
    this(first, second, energy, false);
    if (!(energy >= 0 && energy <= 1)) {
      throw new InputException(
          "energy=" + Keys.of(energy) + " is out of range. Give 0 (off) to 1, such as 0.95.");
    }
  }

  private Components(Count first, Count second, double energy, boolean lenient) {
    this.first = first;
    this.second = second;
    this.energy = energy;
    this.lenient = lenient;
  }

  public static Components of(int first) {
    return new Components(Count.of(first), Count.AUTO, 0);
  }

  public static Components of(int first, int second) {
    return new Components(Count.of(first), Count.of(second), 0);
  }

  /** These counts, or as many as the data can supply: for the points of a curve. */
  public static Components upTo(Counts counts) {
    return new Components(
        Count.of(Math.max(1, counts.first())), Count.of(Math.max(1, counts.second())), 0, true);
  }

  /** The same, but a count that the data cannot supply is lowered rather than refused. */
  public Components orFewer() {
    return new Components(first, second, energy, true);
  }

  public Count first() {
    return first;
  }

  public Count second() {
    return second;
  }

  public double energy() {
    return energy;
  }

  /** Whether these came from {@link #upTo} or {@link #orFewer}. */
  boolean lenient() {
    return lenient;
  }

  /** d, where the method usually takes {@code usual} and the data can supply {@code largest}. */
  int chooseFirst(IntFunction<Spectrum> leading, int usual, int largest) {
    return choose("components", first, leading, usual, largest);
  }

  int chooseSecond(IntFunction<Spectrum> leading, int usual, int largest) {
    return choose("components2", second, leading, usual, largest);
  }

  private int choose(
      String option, Count count, IntFunction<Spectrum> leading, int usual, int largest) {
    if (lenient && !count.isAuto()) {
      return Math.min(count.orElse(usual), largest);
    }
    if (!count.isAuto() || energy == 0) {
      return count.within(option, usual, largest);
    }
    for (int known = Math.min(usual, largest); ; known = Math.min(2 * known, largest)) {
      OptionalInt enough = leading.apply(known).fewestReaching(energy);
      if (enough.isPresent() || known == largest) {
        return Math.min(enough.orElse(largest), largest);
      }
    }
  }
}

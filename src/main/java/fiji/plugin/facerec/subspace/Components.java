package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.work.BadOptionException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How many axes a fit is asked for or has: d, and d₂ on the second side of a two-sided method. A
 * count of 0 is "auto" in a request, and in a fit a side that the method does not have. Immutable.
 */
public final class Components {
  public static final Components AUTO = of(0, 0);

  private final int d;
  private final int d2;
  private final double energy;
  private final boolean lenient;

  Components(int d, int d2, double energy, boolean lenient) {
    if (d < 0 || d2 < 0) {
      throw new BadOptionException("A number of components cannot be negative.");
    }
    this.d = d;
    this.d2 = d2;
    this.energy = energy;
    this.lenient = lenient;
  }

  public static Components of(int d) {
    return of(d, 0);
  }

  public static Components of(int d, int d2) {
    return new Components(d, d2, 0, false);
  }

  /** The same, but a count that the data cannot supply is lowered rather than refused. */
  public Components orFewer() {
    return new Components(d, d2, energy, true);
  }

  /** Other counts, with the same energy and leniency. */
  public Components withCounts(int otherD, int otherD2) {
    return new Components(otherD, otherD2, energy, lenient);
  }

  /** Whether these came from {@link #orFewer}. */
  public boolean lenient() {
    return lenient;
  }

  public int d() {
    return d;
  }

  public int d2() {
    return d2;
  }

  /** d as a request to an eigenproblem. */
  public Count first() {
    return request("components", d);
  }

  /** d₂ as a request to an eigenproblem. */
  public Count second() {
    return request("components2", d2);
  }

  /** The larger count. */
  public int steps() {
    return Math.max(d, d2);
  }

  /** min(k, d) and min(k, d₂). */
  public Components step(int k) {
    return of(Math.min(k, d), Math.min(k, d2));
  }

  /** Each {@link #step} from 1 up to these counts. */
  public List<Components> curve() {
    return IntStream.rangeClosed(1, steps()).mapToObj(this::step).collect(Collectors.toList());
  }

  /** These counts, lowered to those of a fit. "auto" becomes the fit's own. */
  public Components within(Components fitted) {
    return of(
        d == 0 ? fitted.d : Math.min(d, fitted.d), d2 == 0 ? fitted.d2 : Math.min(d2, fitted.d2));
  }

  public boolean contains(Components other) {
    return other.d <= d && other.d2 <= d2;
  }

  double energy() {
    return energy;
  }

  private Count request(String option, int value) {
    Count count = (value == 0 ? Count.AUTO : Count.of(value)).named(option).byEnergy(energy);
    return lenient ? count.orFewer() : count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Components && values().equals(((Components) other).values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  private List<Object> values() {
    return Arrays.asList(d, d2, energy, lenient);
  }

  @Override
  public String toString() {
    return d2 == 0 ? Integer.toString(d) : d + " x " + d2;
  }
}

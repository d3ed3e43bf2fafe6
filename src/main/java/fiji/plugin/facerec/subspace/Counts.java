package fiji.plugin.facerec.subspace;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of components that a fit has: d, and d₂ for a two-sided method. A missing one is 0.
 */
public final class Counts {
  private final int first;
  private final int second;

  public Counts(int first, int second) {
    this.first = first;
    this.second = second;
  }

  public int first() {
    return first;
  }

  public int second() {
    return second;
  }

  /** The larger count, which is the number of points on the curve. */
  public int steps() {
    return Math.max(first, second);
  }

  /** Point k of the curve: min(k, d) and min(k, d₂). */
  public Counts step(int k) {
    return new Counts(Math.min(k, first), Math.min(k, second));
  }

  boolean contains(Counts other) {
    return other.first <= first && other.second <= second;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Counts
        && ((Counts) other).first == first
        && ((Counts) other).second == second;
  }

  @Override
  public int hashCode() {
    return Objects.hash(first, second);
  }

  @Override
  public String toString() {
    return second == 0 ? Integer.toString(first) : first + " x " + second;
  }
}

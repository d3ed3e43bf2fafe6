package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.linalg.Kernel;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** Leading eigenvalues in falling order, and the sum of all eigenvalues. */
public final class Spectrum {
  private final double[] values;
  private final double total;

  public Spectrum(double[] values, double total) {
    this.values = Arrays.stream(values).map(value -> Math.max(0, value)).toArray();
    this.total = total;
  }

  /** For any count, the spectrum with at least that many of the problem's eigenvalues. */
  static IntFunction<Spectrum> leading(Eigenproblem problem) {
    return count -> new Spectrum(problem.values(count), problem.total());
  }

  /** The k-th eigenvalues of all {@code spectra} added up, as far as each has them. */
  static Spectrum sum(List<Spectrum> spectra) {
    double[] sum = new double[spectra.stream().mapToInt(s -> s.values.length).min().orElse(0)];
    spectra.forEach(s -> Kernel.addScaled(sum, 1, s.values, 0, sum.length));
    return new Spectrum(sum, spectra.stream().mapToDouble(Spectrum::total).sum());
  }

  public double[] values() {
    return values.clone();
  }

  public double total() {
    return total;
  }

  /** The share of the total in the first {@code count} eigenvalues. */
  public double energy(int count) {
    return Math.min(1, Arrays.stream(values).limit(count).sum() / total);
  }

  Spectrum withoutFirst(int count) {
    return new Spectrum(
        Arrays.copyOfRange(values, count, values.length),
        total - Arrays.stream(values).limit(count).sum());
  }

  OptionalInt fewestReaching(double share) {
    double sum = 0;
    for (int k = 0; k < values.length; k++) {
      sum += values[k];
      if (sum >= share * total * (1 - 1e-12)) {
        return OptionalInt.of(k + 1);
      }
    }
    return OptionalInt.empty();
  }
}

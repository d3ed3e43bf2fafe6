package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Axes;
import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.linalg.GeneralisedEigen;

/** The leading solutions of an eigenproblem: axes, with the spectrum that they came from. */
public final class Basis {
  private final Axes axes;
  private final Spectrum spectrum;

  public Basis(Axes axes, Spectrum spectrum) {
    this.axes = axes;
    this.spectrum = spectrum;
  }

  static Basis top(Eigenproblem problem, int count) {
    boolean orthonormal = !(problem instanceof GeneralisedEigen);
    return new Basis(
        Axes.ofRows(problem.vectors(count), orthonormal), Spectrum.leading(problem).apply(count));
  }

  /** The top d solutions, of at most {@code largest}. */
  static Basis first(Eigenproblem problem, Components components, int usual, int largest) {
    return top(problem, components.chooseFirst(Spectrum.leading(problem), usual, largest));
  }

  /** The top d₂ solutions, of at most {@code largest}. */
  static Basis second(Eigenproblem problem, Components components, int usual, int largest) {
    return top(problem, components.chooseSecond(Spectrum.leading(problem), usual, largest));
  }

  public Axes axes() {
    return axes;
  }

  public Spectrum spectrum() {
    return spectrum;
  }

  public int count() {
    return axes.count();
  }
}

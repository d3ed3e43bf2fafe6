package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.NamedArrays;
import fiji.plugin.facerec.linalg.Spectrum;
import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.subspace.parts.Factorisation;
import fiji.plugin.facerec.subspace.parts.PartsSubspace;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/**
 * NMF writes the images V as W·H, with no negative entry in the basis images W or the weights H.
 * Nothing can cancel, so the basis images become parts of a face.
 */
@Plugin(
    type = Method.class,
    name = "nmf",
    label = "NMF",
    description =
        "Non-negative matrix factorisation (Lee and Seung, 1999). Builds each face by adding basis images and never subtracting, so that these become parts of a face.",
    attrs = {
      @Attr(
          name = Method.CITE,
          value =
              "Lee and Seung (1999). Learning the parts of objects by non-negative matrix factorization. Nature 401, 788–791."),
      @Attr(name = Method.HELP, value = "methods.md")
    })
public final class Nmf implements Method {
  /** It has converged once a round lowers the squared error by less than this share. */
  private static final double TOLERANCE = 2e-4;

  @Parameter(
      label = "Iterations",
      min = "1",
      max = "10000",
      description = "The most rounds of improvement. It stops sooner once it has converged.")
  private int iterations = 200;

  @Override
  public Subspace fit(TrainingSet given, Components wanted) {
    TrainingSet data = Factorisation.checkedAndSorted(given);
    Pca pca = Pca.of(data);
    Count count = wanted.first().orDefault(25);
    int d = Spectrum.choose(count, pca::spectrum, pca.rank(count.preferred()));

    Factorisation factors = new Factorisation(data, pca.axes(d));
    boolean converged = false;
    for (int round = 0; round < iterations && !converged; round++) {
      converged = factors.improve() < TOLERANCE; // H for this W, and then W for that H
    }
    if (!converged) {
      given.note("NMF had not converged after iterations=" + iterations + ".");
    }
    return PartsSubspace.of(data, factors.basisImages(), PartsSubspace.Weights.NON_NEGATIVE);
  }

  @Override
  public Subspace read(NamedArrays arrays) {
    return PartsSubspace.read(arrays, PartsSubspace.Weights.NON_NEGATIVE);
  }

  @Override
  public boolean takesDct() {
    return false;
  }
}

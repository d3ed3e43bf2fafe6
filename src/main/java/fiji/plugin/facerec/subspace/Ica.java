package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.NamedArrays;
import fiji.plugin.facerec.linalg.Spectrum;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.options.Count;
import fiji.plugin.facerec.subspace.parts.FastIca;
import fiji.plugin.facerec.subspace.parts.PartsSubspace;
import java.util.List;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/**
 * ICA, in Bartlett's architecture I, takes the eigenfaces as mixtures of source images whose pixels
 * are independent of each other, and unmixes them. The sources span the same space as the
 * eigenfaces, but each shows one region of the face.
 */
@Plugin(
    type = Method.class,
    name = "ica",
    label = "ICA",
    description =
        "Independent component analysis (Bartlett et al., 2002, architecture I). Unmixes the eigenfaces into basis images that each show one region of the face.",
    attrs = {
      @Attr(
          name = Method.CITE,
          value =
              "Bartlett, Movellan and Sejnowski (2002). Face recognition by independent component analysis. IEEE Transactions on Neural Networks 13(6), 1450–1464."),
      @Attr(name = Method.HELP, value = "methods.md")
    })
public final class Ica implements Method {
  /** It has converged once no source turns by more than this, as one less the cosine. */
  private static final double TOLERANCE = 1e-4;

  @Parameter(
      label = "Iterations",
      min = "1",
      max = "10000",
      description = "The most rounds of improvement. It stops sooner once it has converged.")
  private int iterations = 200;

  @Override
  public Subspace fit(TrainingSet data, Components wanted) {
    Pca pca = Pca.of(data);
    Count count = wanted.first().orDefault(25);
    int d = Spectrum.choose(count, pca::spectrum, pca.rank(count.preferred()));

    FastIca unmixing = new FastIca(pca.axes(d), data.work());
    boolean converged = false;
    for (int round = 0; round < iterations && !converged; round++) {
      converged = unmixing.improve() < TOLERANCE; // w ← E[z·g(wᵀz)] − E[g′(wᵀz)]·w
    }
    if (!converged) {
      data.note("ICA had not converged after iterations=" + iterations + ".");
    }
    return PartsSubspace.of(data, unmixing.sources(), PartsSubspace.Weights.SIGNED);
  }

  @Override
  public Subspace read(NamedArrays arrays) {
    return PartsSubspace.read(arrays, PartsSubspace.Weights.SIGNED);
  }

  @Override
  public List<Distance> distances() {
    return Distance.COSINE.orAnyForVectors();
  }

  @Override
  public boolean takesDct() {
    return false;
  }
}

package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.match.Distance;
import java.util.List;

/**
 * Bi-2DPCA, or (2D)²PCA: Zhang and Zhou, Neurocomputing 69, 2005.
 *
 * <p>X comes from scatter(A − M) and Z from scatter((A − M)ᵀ), each without regard to the other.
 * The features are Zᵀ·(A − M)·X.
 */
public final class BiTwoDPca implements Method {
  @Override
  public String name() {
    return "Bi-2DPCA";
  }

  @Override
  public List<Distance> distances() {
    return Distances.forMatrices(Distance.EUCLIDEAN);
  }

  @Override
  public TwoSidedSubspace fit(Training training, Components components) {
    Eigenproblem rows = training.principalAxes();
    Eigenproblem columns = training.transposed().principalAxes();
    Basis x = Basis.first(rows, components, TwoDPca.USUAL_COMPONENTS, rows.size());
    Basis z = Basis.second(columns, components, TwoDPca.USUAL_COMPONENTS, columns.size());
    return new TwoSidedSubspace(training.mean(), x, z, false);
  }
}

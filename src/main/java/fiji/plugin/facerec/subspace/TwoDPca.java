package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.work.InputException;
import java.util.List;

/**
 * 2DPCA: Yang, Zhang, Frangi and Yang, "Two-dimensional PCA", IEEE TPAMI 26(1), 2004.
 *
 * <p>The image covariance matrix G = scatter(A − M) is only w × w. Its top d eigenvectors are the
 * columns of X, and an image's features are Y = (A − M)·X.
 */
public final class TwoDPca implements Method {
  static final int USUAL_COMPONENTS = 8;

  private final Direction direction;

  public TwoDPca() {
    this(Direction.ROWS);
  }

  public TwoDPca(Direction direction) {
    if (direction == Direction.BOTH) {
      throw new InputException(
          "2DPCA's direction is rows or columns. For both, use Bi-2DPCA or 2DDPCA.");
    }
    this.direction = direction;
  }

  public Direction direction() {
    return direction;
  }

  @Override
  public String name() {
    return "2DPCA";
  }

  @Override
  public List<Distance> distances() {
    return Distances.forMatrices(Distance.SUM);
  }

  @Override
  public OneSidedSubspace fit(Training training, Components components) {
    Eigenproblem covariance = direction.orient(training).principalAxes();
    Basis x = Basis.first(covariance, components, USUAL_COMPONENTS, covariance.size());
    return new OneSidedSubspace(training.mean(), x, direction);
  }

  @Override
  public long expectedCoefficients(int height, int width, Components components) {
    return direction.coefficients(height, width, components.first().orElse(USUAL_COMPONENTS));
  }
}

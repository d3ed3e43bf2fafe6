package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Distance;
import java.util.List;

/**
 * 2D-LDA: Li and Yuan, Pattern Recognition Letters 26, 2005.
 *
 * <p>X holds the top d solutions of S_b·x = λ·S_w·x, where S_b = scatter(M(A) − M), S_w = scatter(A
 * − M(A)) and M(A) is the mean of A's class. The two-sided form finds Z likewise from the
 * transposed images.
 */
public final class TwoDLda implements Method {
  private static final int USUAL_COMPONENTS = 8;

  private final Direction direction;
  private final Discriminant discriminant;

  public TwoDLda() {
    this(Direction.ROWS, Discriminant.USUAL_RIDGE);
  }

  /** {@code ridge} · trace(S_w) / size is added to the diagonal of S_w; 0 is the textbook form. */
  public TwoDLda(Direction direction, double ridge) {
    this.direction = direction;
    this.discriminant = new Discriminant(ridge);
  }

  public Direction direction() {
    return direction;
  }

  public double ridge() {
    return discriminant.ridge();
  }

  @Override
  public String name() {
    return "2D-LDA";
  }

  @Override
  public List<Distance> distances() {
    return Distances.forMatrices(Distance.EUCLIDEAN);
  }

  @Override
  public boolean needsSubjects() {
    return true;
  }

  @Override
  public Subspace fit(Training training, Components components) {
    Discriminant.requireClasses(training, name(), "2DPCA");
    Training oriented = direction.orient(training);
    Basis x =
        Basis.first(discriminant.of(oriented), components, USUAL_COMPONENTS, largestRank(oriented));
    if (direction != Direction.BOTH) {
      return new OneSidedSubspace(training.mean(), x, direction);
    }
    Training transposed = training.transposed();
    Basis z =
        Basis.second(
            discriminant.of(transposed), components, USUAL_COMPONENTS, largestRank(transposed));
    return new TwoSidedSubspace(training.mean(), x, z, false);
  }

  @Override
  public long expectedCoefficients(int height, int width, Components components) {
    return direction.coefficients(height, width, components.first().orElse(USUAL_COMPONENTS));
  }

  /** Of S_b, which is made of the rows of c − 1 independent class means. */
  private static int largestRank(Training training) {
    Planes images = training.images();
    return (int) Math.min(images.width(), (training.classCount() - 1L) * images.height());
  }
}

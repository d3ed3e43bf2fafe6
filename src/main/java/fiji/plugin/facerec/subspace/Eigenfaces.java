package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.work.InputException;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Eigenfaces: Turk and Pentland, Journal of Cognitive Neuroscience 3(1), 1991.
 *
 * <p>The axes are the principal components of the images, each read as one long vector.
 */
public final class Eigenfaces implements Method {
  private static final int USUAL_COMPONENTS = 50;

  private final Scatter scatter;
  private final int skip;

  /** Whose variation the axes follow. */
  public enum Scatter {
    /** The images'. */
    TOTAL,
    /** The class means'. */
    BETWEEN
  }

  public Eigenfaces() {
    this(Scatter.TOTAL, 0);
  }

  /** Drops the first {@code skip} axes, which often follow the lighting. */
  public Eigenfaces(Scatter scatter, int skip) {
    if (skip < 0) {
      throw new InputException("skip=" + skip + " is negative. Give 0 or more.");
    }
    this.scatter = scatter;
    this.skip = skip;
  }

  public Scatter scatter() {
    return scatter;
  }

  public int skip() {
    return skip;
  }

  @Override
  public String name() {
    return "Eigenfaces";
  }

  @Override
  public List<Distance> distances() {
    return Distances.forVectors(Distance.EUCLIDEAN);
  }

  @Override
  public boolean needsSubjects() {
    return scatter == Scatter.BETWEEN;
  }

  @Override
  public VectorSubspace fit(Training training, Components components) {
    if (needsSubjects() && training.classCount() < 2) {
      throw new InputException(
          "scatter=between needs two or more subjects. Add some, or use scatter=total.");
    }
    VectorPca pca =
        needsSubjects() ? VectorPca.ofClassMeans(training) : VectorPca.ofImages(training);
    int rank =
        pca.rank(
            (int)
                Math.min(
                    Integer.MAX_VALUE, (long) skip + components.first().orElse(USUAL_COMPONENTS)));
    if (skip >= rank) {
      throw new InputException(
          "skip=" + skip + " leaves no axis. The largest possible is " + (rank - 1) + ".");
    }
    IntFunction<Spectrum> remaining = count -> pca.spectrum(skip + count).withoutFirst(skip);
    int d = components.chooseFirst(remaining, USUAL_COMPONENTS, rank - skip);
    return pca.subspace(skip, skip + d, remaining.apply(d));
  }
}

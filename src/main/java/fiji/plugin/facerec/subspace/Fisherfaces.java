package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.match.Distance;
import java.util.Arrays;
import java.util.List;

/**
 * Fisherfaces: Belhumeur, Hespanha and Kriegman, IEEE TPAMI 19(7), 1997.
 *
 * <p>Over pixels S_w is singular, so Eigenfaces first reduces the images to N − c numbers. LDA on
 * those gives at most c − 1 axes.
 */
public final class Fisherfaces implements Method {
  private static final int MOST_AUTOMATIC_PCA = 500;

  private final Count pca;
  private final Discriminant discriminant;

  public Fisherfaces() {
    this(Count.AUTO, Discriminant.USUAL_RIDGE);
  }

  /** Reduces to {@code pca} numbers first. {@code ridge} is as in {@link TwoDLda}. */
  public Fisherfaces(Count pca, double ridge) {
    this.pca = pca;
    this.discriminant = new Discriminant(ridge);
  }

  public Count pca() {
    return pca;
  }

  public double ridge() {
    return discriminant.ridge();
  }

  @Override
  public String name() {
    return "Fisherfaces";
  }

  @Override
  public List<Distance> distances() {
    return Distances.forVectors(Distance.EUCLIDEAN);
  }

  @Override
  public boolean needsSubjects() {
    return true;
  }

  @Override
  public VectorSubspace fit(Training training, Components components) {
    Discriminant.requireClasses(training, name(), "Eigenfaces");
    int usual = Math.min(training.count() - training.classCount(), MOST_AUTOMATIC_PCA);
    VectorPca eigenfaces = VectorPca.ofImages(training);
    int kept = pca.within("pca", usual, eigenfaces.rank(pca.orElse(usual)));
    VectorPca.Reduced reduced = eigenfaces.reduce(kept);

    Eigenproblem lda = discriminant.of(training.replaced(reduced.features()));
    int largest = Math.min(training.classCount() - 1, kept);
    int d = components.chooseFirst(Spectrum.leading(lda), largest, largest);
    Spectrum spectrum = new Spectrum(Arrays.copyOf(lda.values(largest), largest), lda.total());
    return reduced.lift(lda.vectors(d), spectrum);
  }
}

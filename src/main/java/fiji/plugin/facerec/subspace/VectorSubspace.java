package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Basis;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.NamedArrays;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Spectrum;
import fiji.plugin.facerec.linalg.VectorProjection;
import fiji.plugin.facerec.match.FeatureShape;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Wᵀ·(a − m), where a is the image read as one vector, row after row. Each axis is an image. A
 * method may extend this to project or to show itself in another way.
 */
public class VectorSubspace implements InvertibleSubspace {
  private final Plane mean;
  private final int count;
  private final List<Spectrum> spectra;
  private final Supplier<Basis> basis;

  public VectorSubspace(Plane mean, Basis basis) {
    this(mean, basis.count(), basis.spectra(), () -> basis);
    if (basis.length() != mean.height() * mean.width()) {
      throw new IllegalArgumentException("The axes do not have the size of the mean");
    }
  }

  /** With axes that are only worked out if they are needed. */
  VectorSubspace(Plane mean, int count, List<Spectrum> spectra, Supplier<Basis> basis) {
    this.mean = mean;
    this.count = count;
    this.spectra = spectra;
    this.basis = new Lazy<>(basis);
  }

  public static VectorSubspace read(NamedArrays arrays) {
    return new VectorSubspace(arrays.plane("mean"), Basis.read(arrays.folder("w")));
  }

  @Override
  public void write(NamedArrays arrays) {
    basis().write(arrays.put("mean", mean).folder("w"));
  }

  /** The axes, W. */
  public final Basis basis() {
    return basis.get();
  }

  @Override
  public Components components() {
    return Components.of(count);
  }

  @Override
  public FeatureShape shape() {
    return new FeatureShape(1, count);
  }

  @Override
  public float[][] project(Planes images, Work work) {
    return VectorProjection.project(images, mean, basis(), work);
  }

  @Override
  public Optional<FeatureShape> part(Components fewer) {
    return Optional.of(fewer).filter(components()::contains).map(c -> new FeatureShape(1, c.d()));
  }

  @Override
  public List<Spectrum> spectra() {
    return spectra;
  }

  @Override
  public void describe(Pictures pictures) {
    pictures.basisImages(
        new Planes(
            count,
            mean.height(),
            mean.width(),
            k -> Plane.of(basis().axis(k), mean.height(), mean.width())));
  }

  @Override
  public Plane mean() {
    return mean;
  }

  /** W·y, if W is orthonormal. */
  @Override
  public Plane expand(float[] features, Components first) {
    return Plane.of(
        basis().expand(Arrays.copyOf(column(features), first.d()))[0], mean.height(), mean.width());
  }

  @Override
  public Optional<float[]> coordinates(float[] features) {
    return Optional.of(Matrices.transposed(column(features))[0]);
  }

  private float[][] column(float[] features) {
    return basis().coordinates(Matrices.transposed(new float[][] {features}));
  }
}

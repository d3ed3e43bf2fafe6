package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Lazy;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;

/** A fitted recipe, which takes images to features and back. Immutable. */
public final class Projector {
  private final Preparation preparation;
  private final Subspace subspace;
  private final Lazy<Plane> meanFace;

  public Projector(Preparation preparation, Subspace subspace) {
    this.preparation = preparation;
    this.subspace = subspace;
    this.meanFace = new Lazy<>(() -> preparation.undo(subspace.mean()));
  }

  static InputException nothingVaries() {
    return new InputException(
        "The training images are all the same, so there is nothing to learn. Use a stack with at least two different training images.");
  }

  public Preparation preparation() {
    return preparation;
  }

  public Subspace subspace() {
    return subspace;
  }

  /** The features of each image, laid out as {@link Subspace#shape} says. */
  public float[][] project(Planes images, Work work) {
    requireRoom(images.count(), subspace.shape().size());
    return subspace.project(preparation.apply(images), work);
  }

  /** Refuses to go on unless the features of so many images fit in memory. */
  public static void requireRoom(int images, long coefficients) {
    Memory.require(
        4.0 * images * (coefficients + 8),
        "Keeping " + coefficients + " coefficients for each of " + images + " images",
        "Use fewer components or a two-sided method");
  }

  /** Whether there is a way back to images, which the methods below need. */
  public boolean reconstructs() {
    return preparation.reversible();
  }

  public Plane meanFace() {
    return meanFace.get();
  }

  /** The mean face plus the least-squares image with these features. */
  public Plane reconstruct(float[] features) {
    return reconstruct(features, subspace.counts());
  }

  /** The reconstruction from the first components alone. */
  public Plane reconstruct(float[] features, Counts first) {
    return preparation.undo(subspace.expand(features, first)).plus(meanFace());
  }

  /**
   * The counts after k steps of rebuilding a face, for k from 1 to {@link #steps}. 2DDPCA keeps its
   * first pass whole while the second count grows.
   */
  public Counts step(int k) {
    Counts counts = subspace.counts();
    return sequential() ? new Counts(counts.first(), k) : counts.step(k);
  }

  public int steps() {
    return sequential() ? subspace.counts().second() : subspace.counts().steps();
  }

  /** What step k, from 1, adds to the reconstruction. */
  public Plane subImage(float[] features, int k) {
    Plane upTo = subspace.expand(features, step(k));
    return preparation.undo(k == 1 ? upTo : upTo.minus(subspace.expand(features, step(k - 1))));
  }

  private boolean sequential() {
    return subspace instanceof TwoSidedSubspace && ((TwoSidedSubspace) subspace).sequential();
  }
}

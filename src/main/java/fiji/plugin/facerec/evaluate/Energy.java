package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.subspace.Subspace;
import fiji.plugin.facerec.work.Work;

/**
 * The squared length of reconstructions about the mean face, summed over some images, for any part
 * of the features.
 */
public final class Energy {
  private static final int IMAGES_PER_PIECE = 64;

  private final Shape shape;
  private final double[] squares;

  /** Of the images with these features. */
  public Energy(Subspace subspace, float[][] features, Work work) {
    this.shape = subspace.shape();
    double[] total = new double[shape.size()];
    work.fold(
        Work.pieces(features.length, IMAGES_PER_PIECE),
        piece -> squaresOf(subspace, features, piece * IMAGES_PER_PIECE),
        part -> Kernel.addScaled(total, 1, part, 0, total.length));
    this.squares = total;
  }

  public double keptBy(Shape part) {
    double sum = 0;
    for (int g = 0; g < part.groups(); g++) {
      for (int j = 0; j < part.length(); j++) {
        sum += squares[g * shape.length() + j];
      }
    }
    return sum;
  }

  private static double[] squaresOf(Subspace subspace, float[][] features, int from) {
    double[] sums = new double[subspace.shape().size()];
    for (int i = from; i < Math.min(features.length, from + IMAGES_PER_PIECE); i++) {
      float[] coordinates = subspace.coordinates(features[i]);
      for (int j = 0; j < sums.length; j++) {
        sums[j] += (double) coordinates[j] * coordinates[j];
      }
    }
    return sums;
  }
}

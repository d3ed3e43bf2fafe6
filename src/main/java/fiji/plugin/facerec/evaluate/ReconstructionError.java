package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;

/** The root mean square error of reconstructions, in grey levels after any lighting correction. */
public final class ReconstructionError {
  private static final int IMAGES_PER_PIECE = 16;

  private ReconstructionError() {}

  /** Of one image. */
  public static double between(Plane image, Plane reconstruction) {
    return Math.sqrt(squares(image, reconstruction) / (image.height() * image.width()));
  }

  /**
   * Over all {@code images}, for each part of the features; NaN unless {@code wanted} and possible.
   */
  static double[] of(Trial trial, Planes images, List<Shape> parts, boolean wanted, Work work) {
    double[] errors = new double[parts.size()];
    Projector projector = trial.projector();
    if (!wanted || !projector.reconstructs()) {
      Arrays.fill(errors, Double.NaN);
      return errors;
    }
    Planes lit = projector.preparation().lit(images);
    Shape shape = projector.subspace().shape();
    // The last entry is the whole fit's squared error; the others, each coordinate's squares.
    double[] sums = new double[shape.size() + 1];
    work.step("Reconstructing faces");
    work.fold(
        Work.pieces(lit.count(), IMAGES_PER_PIECE),
        piece -> sumsOf(trial, lit, piece * IMAGES_PER_PIECE, work),
        more -> Kernel.addScaled(sums, 1, more, 0, sums.length));
    for (int s = 0; s < errors.length; s++) {
      double sum = sums[shape.size()];
      for (int j = 0; j < shape.size(); j++) {
        sum += shape.inPart(j, parts.get(s)) ? 0 : sums[j];
      }
      errors[s] = Math.sqrt(sum / lit.count() / lit.size());
    }
    return errors;
  }

  private static double[] sumsOf(Trial trial, Planes lit, int from, Work work) {
    Projector projector = trial.projector();
    double[] sums = new double[projector.subspace().shape().size() + 1];
    for (int i = from; i < Math.min(lit.count(), from + IMAGES_PER_PIECE); i++) {
      work.checkCancelled();
      float[] coordinates = projector.subspace().coordinates(trial.features()[i]);
      for (int j = 0; j < coordinates.length; j++) {
        sums[j] += (double) coordinates[j] * coordinates[j];
      }
      sums[coordinates.length] += squares(lit.get(i), projector.reconstruct(trial.features()[i]));
    }
    return sums;
  }

  private static double squares(Plane image, Plane reconstruction) {
    double[] residual = Matrices.toDoubles(image.minus(reconstruction).toArray());
    return Kernel.dot(residual, residual, residual.length);
  }
}

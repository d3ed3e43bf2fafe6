package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Shape;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.Work;
import java.util.List;

/**
 * The root mean square error of reconstructions, in grey levels after any lighting correction.
 *
 * <p>Only one fit's images are rebuilt. A least-squares reconstruction is orthogonal to its error,
 * so any other fit with the same mean has that squared error plus the energy that it keeps less.
 */
public final class ReconstructionError {
  private final Trial measured;
  private final Work work;
  private final Energy energy;
  private final double squaredError;
  private final double pixels;

  /** Rebuilds all {@code images} from the trial's features. */
  ReconstructionError(Trial trial, Planes images, Work work) {
    Projector projector = trial.projector();
    Planes lit = projector.preparation().lit(images);
    work.step("Reconstructing faces");
    this.measured = trial;
    this.work = work;
    this.squaredError =
        work
            .map(lit.count(), i -> squares(lit.get(i), projector.reconstruct(trial.features()[i])))
            .stream()
            .mapToDouble(Double::doubleValue)
            .sum();
    this.energy = new Energy(projector.subspace(), trial.features(), work);
    this.pixels = (double) lit.count() * lit.size();
  }

  /** Of one image. */
  public static double between(Plane image, Plane reconstruction) {
    return Math.sqrt(squares(image, reconstruction) / (image.height() * image.width()));
  }

  /** Over all images, for each part of the features of a fit on the same split. */
  double[] of(Trial trial, List<Shape> parts) {
    Energy own =
        trial.equals(measured)
            ? energy
            : new Energy(trial.projector().subspace(), trial.features(), work);
    double whole = energy.keptBy(measured.projector().subspace().shape());
    return parts.stream()
        .mapToDouble(
            part -> Math.sqrt(Math.max(0, squaredError + (whole - own.keptBy(part))) / pixels))
        .toArray();
  }

  private static double squares(Plane image, Plane reconstruction) {
    return Kernel.squaredDistance(
        image.toArray(), reconstruction.toArray(), 0, image.height() * image.width());
  }
}

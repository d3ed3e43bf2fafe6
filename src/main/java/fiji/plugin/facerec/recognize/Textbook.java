package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.linalg.Kernel;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Sums;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Turk and Pentland's rule as courses teach it. It accepts nearly every stranger. */
final class Textbook {
  private Textbook() {}

  /** Half the largest distance between two subjects' mean features. */
  static double threshold(Roster roster, Ranker ranker, Work work) {
    if (roster.subjectCount() < 2) {
      throw new InputException(
          "threshold=textbook needs two or more subjects. Enrol another, or give a distance.");
    }
    work.step("Measuring the textbook threshold");
    int[][] bySubject = roster.labels().imagesBySubject();
    List<float[]> means =
        work.map(
            bySubject.length, s -> mean(Matrices.select(roster.features(), bySubject[s]), work));
    return Collections.max(
            work.map(
                means.size(),
                s ->
                    means.subList(0, s).stream()
                        .mapToDouble(other -> ranker.distance(means.get(s), other))
                        .max()
                        .orElse(0)))
        / 2;
  }

  /** Whether the threshold is in the units of a residual, which are greys. */
  static boolean boundsResidual(Recipe recipe, Projector projector) {
    Distance distance = recipe.matching().distance();
    return projector.reconstructs()
        && distance != Distance.COSINE
        && distance != Distance.MAHALANOBIS;
  }

  /** The Euclidean distance between an image and its reconstruction. */
  static double residual(Projector projector, Plane image, float[] features) {
    Plane lit = projector.preparation().lit(Planes.of(image)).get(0);
    double[] rest = Matrices.toDoubles(lit.minus(projector.reconstruct(features)).toArray());
    return Math.sqrt(Kernel.dot(rest, rest, rest.length));
  }

  private static float[] mean(float[][] features, Work work) {
    double[] sum = Sums.of(Planes.of(features, 1, features[0].length), work);
    return Matrices.toFloats(Arrays.stream(sum).map(value -> value / features.length).toArray());
  }
}

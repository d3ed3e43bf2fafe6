package fiji.plugin.facerec.subspace;

import static fiji.plugin.facerec.match.Distance.COSINE;
import static fiji.plugin.facerec.match.Distance.EUCLIDEAN;
import static fiji.plugin.facerec.match.Distance.MAHALANOBIS;
import static fiji.plugin.facerec.match.Distance.MANHATTAN;
import static fiji.plugin.facerec.match.Distance.SPECTRAL;
import static fiji.plugin.facerec.match.Distance.SUM;

import fiji.plugin.facerec.match.Distance;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The distances that suit each kind of features, with a chosen default first. */
final class Distances {
  private Distances() {}

  static List<Distance> forVectors(Distance usual) {
    return list(usual, EUCLIDEAN, MANHATTAN, COSINE, MAHALANOBIS);
  }

  static List<Distance> forBlocks(Distance usual) {
    return list(usual, SUM, EUCLIDEAN, MANHATTAN, COSINE, MAHALANOBIS);
  }

  static List<Distance> forMatrices(Distance usual) {
    return list(usual, SUM, EUCLIDEAN, MANHATTAN, COSINE, MAHALANOBIS, SPECTRAL);
  }

  private static List<Distance> list(Distance... distances) {
    return Arrays.stream(distances).distinct().collect(Collectors.toList());
  }
}

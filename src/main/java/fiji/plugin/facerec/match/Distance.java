package fiji.plugin.facerec.match;

/** How far apart two images' features are. */
public enum Distance {
  /** The sum of the Euclidean distances of the groups. */
  SUM,
  /** Over all coefficients at once. */
  EUCLIDEAN,
  MANHATTAN,
  /** One minus the cosine of the angle; 1 if either side is all zeros. */
  COSINE,
  /** Euclidean, with each coefficient divided by its standard deviation in training. */
  MAHALANOBIS,
  /** The largest singular value of the difference of two feature matrices. */
  SPECTRAL
}

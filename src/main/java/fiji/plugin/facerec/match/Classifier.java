package fiji.plugin.facerec.match;

/** What a probe is compared with. */
public enum Classifier {
  /** Every training image. */
  NEAREST,
  /** Each subject's mean features. */
  CLASS_MEAN
}

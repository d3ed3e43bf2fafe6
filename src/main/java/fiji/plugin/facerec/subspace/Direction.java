package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;

/** Which side of the image a 2D method compresses. */
public enum Direction {
  /** Each row is projected: Y = (A − M)·X. */
  ROWS,
  /** Each column is projected: the same on the transposed images. */
  COLUMNS,
  /** Zᵀ·(A − M)·X. For 2D-LDA; two-sided PCA is {@link BiTwoDPca}. */
  BOTH;

  Plane orient(Plane image) {
    return this == COLUMNS ? image.transposed() : image;
  }

  Planes orient(Planes images) {
    return this == COLUMNS ? images.transposed() : images;
  }

  Training orient(Training training) {
    return this == COLUMNS ? training.transposed() : training;
  }

  /** The coefficients of one image with {@code count} components, if they are many. */
  long coefficients(int height, int width, int count) {
    long all = (long) height * width;
    return this == BOTH ? 0 : Math.min(all, (long) count * (this == ROWS ? height : width));
  }
}

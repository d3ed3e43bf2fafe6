package fiji.plugin.facerec.prepare;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;

/** A fixed change made to each image on its own before a method sees it. It learns nothing. */
public interface Encoder {
  /** The height of an encoded plane. */
  int height();

  /** The width of an encoded plane. */
  int width();

  /** May be called from several threads. */
  Plane encode(Plane image);

  /** Whether {@link #decode} works. */
  default boolean reversible() {
    return false;
  }

  /** The least-squares image with this encoding. */
  default Plane decode(Plane encoded) {
    throw new UnsupportedOperationException("This encoding cannot be turned back into an image");
  }

  /** Encodes each image when it is read. */
  default Planes encode(Planes images) {
    return images.map(height(), width(), this::encode);
  }

  /** Leaves images of the given size as they are. */
  static Encoder none(int height, int width) {
    return new Encoder() {
      @Override
      public int height() {
        return height;
      }

      @Override
      public int width() {
        return width;
      }

      @Override
      public Plane encode(Plane image) {
        return image;
      }

      @Override
      public boolean reversible() {
        return true;
      }

      @Override
      public Plane decode(Plane encoded) {
        return encoded;
      }
    };
  }
}

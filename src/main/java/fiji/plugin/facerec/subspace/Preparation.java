package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.prepare.Dct;
import fiji.plugin.facerec.prepare.Encoder;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Memory;
import fiji.plugin.facerec.work.Work;

/**
 * The steps before a method, for images of one size: lighting, the DCT, and the method's own
 * encoding.
 */
public final class Preparation {
  /** Prepared images are kept for later passes while they take at most this share of the heap. */
  private static final double HEAP_SHARE = 0.2;

  private final int height;
  private final int width;
  private final Lighting lighting;
  private final Encoder dct;
  private final Encoder encoder;

  Preparation(Recipe recipe, int height, int width) {
    this.height = height;
    this.width = width;
    this.lighting = recipe.lighting();
    this.dct = Dct.of(recipe.dct(), height, width);
    this.encoder = recipe.method().encoder(dct.height(), dct.width());
  }

  /** The height of the images that this takes. */
  public int height() {
    return height;
  }

  public int width() {
    return width;
  }

  /** The images that a reconstruction should match: only their lighting is corrected. */
  public Planes lit(Planes images) {
    if (images.height() != height || images.width() != width) {
      throw new InputException(
          "These images are "
              + images.width()
              + "x"
              + images.height()
              + ", but the training images are "
              + width
              + "x"
              + height
              + ". Resize them to match.");
    }
    return lighting.apply(images);
  }

  /** Prepares each image whenever it is read. */
  public Planes apply(Planes images) {
    return encoder.encode(dct.encode(lit(images)));
  }

  /** Like {@link #apply}, but prepares each image only once if memory allows. */
  public Planes applyOnce(Planes images, Work work) {
    Planes prepared = apply(images);
    double bytes = prepared.bytesToHold();
    work.step("Reading faces");
    return bytes <= HEAP_SHARE * Runtime.getRuntime().maxMemory() && Memory.has(2 * bytes)
        ? prepared.held(work)
        : prepared;
  }

  /** Whether {@link #undo} works. */
  public boolean reversible() {
    return encoder.reversible();
  }

  /** The least-squares image behind a prepared plane. Lighting is not put back. */
  public Plane undo(Plane prepared) {
    return dct.decode(encoder.decode(prepared));
  }
}

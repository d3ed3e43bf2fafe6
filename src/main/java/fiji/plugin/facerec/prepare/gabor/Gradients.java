package fiji.plugin.facerec.prepare.gabor;

import fiji.plugin.facerec.linalg.Matrices;

/**
 * Sorts an image's gradients by direction. Unlike a Gabor magnitude, this tells dark from light.
 */
final class Gradients {
  /** Direction d points d eighths of a turn from the right towards the bottom. */
  static final int DIRECTIONS = 8;

  private static final float ROOT_TWO = (float) Math.sqrt(2);

  private Gradients() {}

  /**
   * A map for each direction, side by side. Each gradient is shortened to the root of its length,
   * and written as a sum along the nearest axis and the nearest diagonal.
   */
  static float[][] byDirection(float[][] image) {
    int width = image[0].length;
    float[][] maps = Matrices.floats(image.length, DIRECTIONS * width);
    for (int y = 0; y < image.length; y++) {
      float[] above = image[Math.max(0, y - 1)];
      float[] below = image[Math.min(image.length - 1, y + 1)];
      for (int x = 0; x < width; x++) {
        float right = image[y][Math.min(width - 1, x + 1)] - image[y][Math.max(0, x - 1)];
        float down = below[x] - above[x];
        float length = (float) Math.sqrt(right * right + down * down);
        if (length > 0) {
          float scale = 1 / (float) Math.sqrt(length);
          float across = Math.abs(right) * scale;
          float along = Math.abs(down) * scale;
          int axis = across > along ? (right > 0 ? 0 : 4) : (down > 0 ? 2 : 6);
          int diagonal = down > 0 ? (right > 0 ? 1 : 3) : (right > 0 ? 7 : 5);
          maps[y][axis * width + x] = Math.abs(across - along);
          maps[y][diagonal * width + x] = ROOT_TWO * (across > along ? along : across);
        }
      }
    }
    return maps;
  }
}

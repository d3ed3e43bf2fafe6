package fiji.plugin.facerec.linalg;

import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;

/** Products of float matrices, each an array of rows, cut into tiles that stay in the cache. */
@Internal
public final class Products {
  private static final int TILE_COLUMNS = 1024;
  private static final int TILE_TERMS = 128;
  private static final int TILE_ROWS = 64;

  /**
   * The vector loops for Aᵀ·B pass over rows of both, and so many of those stay in the first cache.
   */
  private static final int CROSS_TERMS = 64;

  /** Tiles are this low in a triangle, so that little is worked out above its diagonal. */
  private static final int TRIANGLE_ROWS = 8;

  private static final int ROWS_PER_PIECE = 40;

  private Products() {}

  /** Aᵀ·B, for matrices with the same number of rows. */
  public static float[][] cross(float[][] a, float[][] b) {
    float[][] c = Matrices.floats(a[0].length, b[0].length);
    addCross(c, a, b, a.length, b[0].length);
    return c;
  }

  /** A·B. It is quicker than {@link #cross}. */
  public static float[][] times(float[][] a, float[][] b) {
    float[][] c = Matrices.floats(a.length, b[0].length);
    addProduct(c, a, b, a[0].length, b[0].length);
    return c;
  }

  /** The same on all threads. */
  public static float[][] times(float[][] a, float[][] b, Work work) {
    float[][] c = new float[a.length][];
    work.forRanges(
        a.length,
        ROWS_PER_PIECE,
        (from, to) ->
            System.arraycopy(times(Arrays.copyOfRange(a, from, to), b), 0, c, from, to - from));
    return c;
  }

  /** C += Aᵀ·B over the first {@code terms} rows of A and B, in the first {@code width} columns. */
  public static void addCross(float[][] c, float[][] a, float[][] b, int terms, int width) {
    addTiles(new ProductTile(c, 0, a, true, b), 0, c.length, 0, terms, width, false);
  }

  /** C += A·B over the first {@code terms} rows of B, in the first {@code width} columns. */
  public static void addProduct(float[][] c, float[][] a, float[][] b, int terms, int width) {
    addTerms(c, a, b, 0, terms, width);
  }

  /** The same over the rows {@code first} up to {@code end} of B. */
  public static void addTerms(
      float[][] c, float[][] a, float[][] b, int first, int end, int width) {
    addTiles(new ProductTile(c, 0, a, false, b), 0, c.length, first, end, width, false);
  }

  /** C += the lower triangle of Aᵀ·B. Entries above the diagonal may change too. */
  public static void addLowerCross(float[][] c, float[][] a, float[][] b) {
    addTiles(new ProductTile(c, 0, a, true, b), 0, c.length, 0, a.length, c.length, true);
  }

  /**
   * C += the lower triangle of rows {@code from} up to {@code to} of Aᵀ·A; c[0] is row {@code
   * from}. Entries above the diagonal, before column {@code to}, may change too.
   */
  static void addLowerCross(float[][] c, int from, int to, float[][] a, int terms) {
    addTiles(new ProductTile(c, from, a, true, a), from, to, 0, terms, to, true);
  }

  /** The same, and quicker, given Aᵀ too. */
  static void addLowerProduct(
      float[][] c, int from, int to, float[][] transposed, float[][] a, int terms) {
    addTiles(new ProductTile(c, from, transposed, false, a), from, to, 0, terms, to, true);
  }

  /** Whether rows as short as a few axes run at full speed. If not, transposing first pays. */
  static boolean suitShortRows() {
    return InnerLoops.current().lanes() > 1;
  }

  /** {@code width} rounded up to whole registers. */
  static int padded(int width) {
    int lanes = InnerLoops.current().lanes();
    return Work.pieces(width, lanes) * lanes;
  }

  private static void addTiles(
      ProductTile tile, int from, int to, int first, int terms, int width, boolean triangle) {
    int rows = triangle ? TRIANGLE_ROWS : TILE_ROWS;
    int depth = tile.transposed && suitShortRows() ? CROSS_TERMS : TILE_TERMS;
    for (tile.left = 0; tile.left < width; tile.left += TILE_COLUMNS) {
      for (tile.firstTerm = first; tile.firstTerm < terms; tile.firstTerm += depth) {
        tile.endTerm = Math.min(terms, tile.firstTerm + depth);
        for (tile.top = from; tile.top < to; tile.top += rows) {
          tile.bottom = Math.min(to, tile.top + rows);
          int end = triangle ? Math.min(width, padded(tile.bottom)) : width;
          tile.right = Math.min(tile.left + TILE_COLUMNS, end);
          if (tile.left < tile.right) {
            InnerLoops.current().addProducts(tile);
          }
        }
      }
    }
  }
}

package fiji.plugin.facerec.samples;

/** A painted sheet in space, with coordinates u and v from 0 to 1. */
interface Surface {
  Vector point(double u, double v);

  /** The reflectance at a point of the sheet. */
  double tone(double u, double v, Vector point);

  /** False where the sheet is cut away. */
  default boolean covers(double u, double v, Vector point) {
    return true;
  }

  /** The strength of highlights. */
  default double gloss() {
    return 0.07;
  }

  /** Into how many strips the sheet is cut each way for drawing. */
  default int strips() {
    return 24;
  }
}

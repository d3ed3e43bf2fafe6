package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.work.Keys;

/** What a model makes of a probe. */
public enum Decision {
  KNOWN,
  UNKNOWN,
  NOT_A_FACE;

  /** As in the Results table: "not a face". */
  public String words() {
    return Keys.of(this).replace('-', ' ');
  }
}

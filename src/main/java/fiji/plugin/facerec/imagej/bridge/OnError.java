package fiji.plugin.facerec.imagej.bridge;

/** What a failure does to the macro. */
public enum OnError {
  /** Shows the message and stops the macro. */
  STOP,
  /** Appends a row with an Error cell, and goes on. */
  CONTINUE,
  /** Ends a headless run with status 1; with a display, the same as STOP. */
  EXIT
}

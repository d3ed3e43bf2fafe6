package fiji.plugin.facerec.work;

/** A job that cannot be done as asked. The message gives the cause and what to do about it. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}

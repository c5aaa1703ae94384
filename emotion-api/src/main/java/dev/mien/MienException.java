package dev.mien;

/**
 * A failure that is not the caller's misuse: for example, a corrupt file or a missing native
 * library.
 */
public final class MienException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception whose message says what went wrong and what to do about it. */
  public MienException(String message) {
    super(message);
  }

  /** Creates an exception that explains a lower-level failure. */
  public MienException(String message, Throwable cause) {
    super(message, cause);
  }
}

package dev.mien.spring;

/** A rejection whose message is sent to the client. It is routine, so it has no stack trace. */
final class UploadRejectedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final RejectionReason reason;

  UploadRejectedException(RejectionReason reason, String message) {
    super(message, null, /* enableSuppression= */ true, /* writableStackTrace= */ false);
    this.reason = reason;
  }
}

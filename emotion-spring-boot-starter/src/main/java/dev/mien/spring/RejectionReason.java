package dev.mien.spring;

import java.util.Locale;
import org.springframework.http.HttpStatus;

/** Why the upload endpoint rejected a request. */
enum RejectionReason {
  INVALID_IMAGE(HttpStatus.BAD_REQUEST, 0),
  NO_SESSION(HttpStatus.CONFLICT, 0),
  MAX_SIZE(HttpStatus.CONTENT_TOO_LARGE, 0),
  MAX_PIXELS(HttpStatus.CONTENT_TOO_LARGE, 0),
  CONTENT_TYPE(HttpStatus.UNSUPPORTED_MEDIA_TYPE, 0),
  MAX_FRAME_RATE(HttpStatus.TOO_MANY_REQUESTS, 1),
  CONCURRENT_UPLOAD(HttpStatus.TOO_MANY_REQUESTS, 1),
  MAX_FRAMES_IN_FLIGHT(HttpStatus.SERVICE_UNAVAILABLE, 1),
  MAX_SESSIONS(HttpStatus.SERVICE_UNAVAILABLE, 10);

  final HttpStatus status;

  /** The value of the Retry-After header, or 0 if repeating the request cannot succeed. */
  final int retryAfterSeconds;

  RejectionReason(HttpStatus status, int retryAfterSeconds) {
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  /** Returns the name used in responses and meter tags, such as {@code max-size}. */
  String getCode() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}

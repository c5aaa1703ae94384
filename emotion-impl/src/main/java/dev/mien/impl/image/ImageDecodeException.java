package dev.mien.impl.image;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A decoding failure. Its message completes a sentence such as "The JPEG image ...". */
final class ImageDecodeException extends IOException {
  private static final long serialVersionUID = 1L;

  ImageDecodeException(String predicate) {
    super(predicate);
  }

  ImageDecodeException(String predicate, @Nullable Throwable cause) {
    super(predicate, cause);
  }

  static ImageDecodeException createDamaged(@Nullable Throwable cause) {
    return new ImageDecodeException("is cut off or damaged", cause);
  }

  static ImageDecodeException createUnsupported(String detail) {
    return new ImageDecodeException("is of an unsupported kind: " + detail);
  }
}

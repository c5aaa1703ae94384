package dev.mien.video;

import java.io.IOException;

/** Creates the background threads of a video, and propagates their failures. */
final class BackgroundThreads {
  private BackgroundThreads() {}

  /** Returns a daemon thread, so that a video that is left open does not prevent exit. */
  static Thread createThread(Runnable task) {
    return Thread.ofPlatform().name("mien-video").daemon().unstarted(task);
  }

  /** Returns {@code failure} as an {@link IOException}, or throws it if it is unchecked. */
  static IOException toIoException(Throwable failure) {
    return switch (failure) {
      case RuntimeException e -> throw e;
      case Error e -> throw e;
      case IOException e -> e;
      default -> new IOException(failure);
    };
  }
}

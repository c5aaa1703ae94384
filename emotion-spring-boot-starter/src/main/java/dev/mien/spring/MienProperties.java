package dev.mien.spring;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.io.Resource;
import org.springframework.util.unit.DataSize;

/**
 * The properties under {@code mien}.
 *
 * @param recognizer the options of each session's recognizer
 * @param registry the limits of the stream registry
 * @param upload the upload endpoint
 */
@ConfigurationProperties("mien")
public record MienProperties(
    @DefaultValue Recognizer recognizer,
    @DefaultValue Registry registry,
    @DefaultValue Upload upload) {

  /**
   * The properties under {@code mien.recognizer}.
   *
   * @param model Location of a model file, such as "file:custom.mien" or "classpath:custom.mien".
   *     The default is the bundled model.
   * @param maxFaces Maximum number of faces that a session tracks.
   * @param minFaceSize Minimum width of a face, as a fraction of the frame's width.
   */
  public record Recognizer(
      @Nullable Resource model,
      @DefaultValue("1") int maxFaces,
      @DefaultValue("0") double minFaceSize) {}

  /**
   * The properties under {@code mien.registry}.
   *
   * @param idleTimeout Time without a frame after which a session is closed.
   * @param maxSessions Maximum number of open sessions.
   * @param maxFramesInFlight Maximum number of frames of all sessions that are queued or being
   *     read. The default is 32 for each core.
   */
  public record Registry(
      @DefaultValue("2m") Duration idleTimeout,
      @DefaultValue("1000") int maxSessions,
      @Nullable Integer maxFramesInFlight) {}

  /**
   * The properties under {@code mien.upload}.
   *
   * @param enabled Whether to serve the upload endpoint and the browser module.
   * @param path Path under which the endpoint and the browser module are served.
   * @param maxSize Maximum size of one encoded frame.
   * @param maxPixels Maximum width times height of one frame.
   * @param maxFrameRate Maximum number of frames a second from one session.
   */
  public record Upload(
      @DefaultValue("false") boolean enabled,
      @DefaultValue("/mien") String path,
      @DefaultValue("256KB") DataSize maxSize,
      @DefaultValue("921600") int maxPixels,
      @DefaultValue("15") int maxFrameRate) {

    /** Throws {@link IllegalArgumentException} if a value is out of range. */
    public Upload {
      if (!path.matches("(/[\\w.~-]+)+")) {
        throw new IllegalArgumentException(
            "mien.upload.path must start with a slash and not end with one, as in /api/mien, but was "
                + path);
      }
      checkRange("max-size in bytes", maxSize.toBytes(), DataSize.ofGigabytes(1).toBytes());
      checkRange("max-pixels", maxPixels, 100_000_000);
      checkRange("max-frame-rate", maxFrameRate, 1000);
    }

    private static void checkRange(String name, long value, long maximum) {
      if (value < 1 || value > maximum) {
        throw new IllegalArgumentException(
            "mien.upload.%s must be in [1, %s], but was %s".formatted(name, maximum, value));
      }
    }
  }
}

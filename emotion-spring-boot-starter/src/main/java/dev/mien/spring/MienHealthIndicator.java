package dev.mien.spring;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.stream.StreamRegistry;
import java.nio.ByteBuffer;
import org.springframework.boot.health.contributor.AbstractHealthIndicator;
import org.springframework.boot.health.contributor.Health;

/**
 * Reports UP if a new recognizer can search a blank frame. A full registry is still UP, because
 * restarting the instance or removing it from a load balancer would end its open sessions.
 */
final class MienHealthIndicator extends AbstractHealthIndicator {
  private static final int PROBE_SIDE_PIXELS = 64;

  private final StreamRegistry registry;
  private final EmotionRecognizer.Builder recognizerBuilder;

  MienHealthIndicator(StreamRegistry registry, EmotionRecognizer.Builder recognizerBuilder) {
    super("Mien's health check failed");
    this.registry = registry;
    this.recognizerBuilder = recognizerBuilder;
  }

  @Override
  protected void doHealthCheck(Health.Builder health) {
    health
        .withDetail("sessions", registry.sessionCount())
        .withDetail("framesInFlight", registry.framesInFlight());
    byte[] pixels = new byte[PROBE_SIDE_PIXELS * PROBE_SIDE_PIXELS];
    try (EmotionRecognizer recognizer = recognizerBuilder.build()) {
      recognizer.analyze(
          ImageFrame.wrap(
              ByteBuffer.wrap(pixels),
              PROBE_SIDE_PIXELS,
              PROBE_SIDE_PIXELS,
              PROBE_SIDE_PIXELS,
              PixelFormat.GRAY));
    }
    health.up();
  }
}

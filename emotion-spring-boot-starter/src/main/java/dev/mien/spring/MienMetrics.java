package dev.mien.spring;

import dev.mien.stream.StreamRegistry;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.jspecify.annotations.Nullable;

/** Publishes the server's load. No meter describes a user or a face. */
final class MienMetrics implements MeterBinder {
  private final StreamRegistry registry;
  private final @Nullable UploadCounters counters;

  /** {@code counters} is null if the upload endpoint is disabled. */
  MienMetrics(StreamRegistry registry, @Nullable UploadCounters counters) {
    this.registry = registry;
    this.counters = counters;
  }

  @Override
  public void bindTo(MeterRegistry meters) {
    Gauge.builder("mien.sessions", registry, StreamRegistry::sessionCount)
        .description("Open sessions")
        .register(meters);
    Gauge.builder("mien.frames.in.flight", registry, StreamRegistry::framesInFlight)
        .description("Frames that are queued or being read")
        .register(meters);
    if (counters == null) {
      return;
    }
    FunctionCounter.builder("mien.upload.frames", counters, UploadCounters::getFrameCount)
        .description("Uploaded frames that were read")
        .register(meters);
    for (RejectionReason reason : RejectionReason.values()) {
      FunctionCounter.builder(
              "mien.upload.rejections", counters, source -> source.getRejectionCount(reason))
          .description("Requests that the upload endpoint rejected")
          .tag("reason", reason.getCode())
          .register(meters);
    }
  }
}

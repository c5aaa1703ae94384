package dev.mien.impl.tracking;

import dev.mien.impl.detection.Observation;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import org.jspecify.annotations.Nullable;

/** A face in the current frame that a track may be matched with. */
final class TrackCandidate {
  private final Observation face;
  private final Sampler sampler;
  private final Pixels frame;
  private @Nullable AppearanceDescriptor descriptor;

  TrackCandidate(Observation face, Sampler sampler, Pixels frame) {
    this.face = face;
    this.sampler = sampler;
    this.frame = frame;
  }

  Observation getFace() {
    return face;
  }

  Region getRegion() {
    return face.region();
  }

  /** Returns the head's descriptor, which most frames never need and so is computed on demand. */
  AppearanceDescriptor getDescriptor() {
    if (descriptor == null) {
      descriptor = new AppearanceDescriptor(sampler, frame, face.shape());
    }
    return descriptor;
  }
}

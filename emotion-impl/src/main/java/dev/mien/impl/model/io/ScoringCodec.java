package dev.mien.impl.model.io;

import dev.mien.Emotion;
import dev.mien.impl.model.ScoringSettings;

/** The keys of a manifest that say how its classifiers are used. */
final class ScoringCodec {
  private ScoringCodec() {}

  static ScoringSettings read(Manifest manifest) {
    if (manifest.getFormat() < 3) {
      return ScoringSettings.UNSTATED;
    }
    boolean isFormat3 = manifest.getFormat() == 3;
    return new ScoringSettings(
        manifest.has("scoring.rest") ? manifest.getString("scoring.rest") : Emotion.NEUTRAL.label(),
        manifest.getString("scoring.photos").equals("static"),
        manifest.getDouble("scoring.static.share"),
        manifest.getDouble("scoring.smoothing.seconds"),
        manifest.getDouble("scoring.smile.smoothing.seconds"),
        manifest.getDouble("scoring.hysteresis"),
        manifest.getDouble("scoring.familiar.seconds"),
        manifest.getDouble("scoring.memory.seconds"),
        isFormat3
            ? ScoringSettings.UNSTATED.referenceNoise()
            : manifest.getDouble("scoring.reference.noise"),
        isFormat3
            ? ScoringSettings.UNSTATED.expressionMargin()
            : manifest.getDouble("scoring.expression.margin"));
  }

  static void write(ScoringSettings scoring, Manifest manifest) {
    manifest
        .put("scoring.rest", scoring.restLabel())
        .put("scoring.photos", scoring.staticPhotos() ? "static" : "wrapper")
        .put("scoring.static.share", scoring.staticWeight())
        .put("scoring.smoothing.seconds", scoring.smoothingSeconds())
        .put("scoring.smile.smoothing.seconds", scoring.smileSmoothingSeconds())
        .put("scoring.hysteresis", scoring.hysteresis())
        .put("scoring.familiar.seconds", scoring.priorSeconds())
        .put("scoring.memory.seconds", scoring.memorySeconds())
        .put("scoring.reference.noise", scoring.referenceNoise())
        .put("scoring.expression.margin", scoring.expressionMargin());
  }
}

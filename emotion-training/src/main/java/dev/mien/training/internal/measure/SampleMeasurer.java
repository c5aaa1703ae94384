package dev.mien.training.internal.measure;

import dev.mien.EmotionRecognizer;
import dev.mien.Wrapper;
import dev.mien.impl.measurement.FaceFeatures;
import dev.mien.impl.measurement.FeatureSession;
import dev.mien.spi.Pixels;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Detects and measures the face in a sample, decoding it only once. Not thread-safe. */
final class SampleMeasurer implements AutoCloseable {
  private final MeasureSettings settings;
  private final FeatureSession session;
  private final FaceMeasurer measurer;
  private @Nullable EmotionRecognizer clipRecognizer;

  SampleMeasurer(MeasureSettings settings) {
    this.settings = settings;
    session = settings.openSession();
    measurer = new FaceMeasurer(session, settings.seed());
  }

  /** Returns the measured sample; empty if no face is detected. */
  Optional<Example> measure(Sample sample) throws IOException {
    if (sample.clip().isPresent()) {
      return new ClipMeasurer(sample, settings.restLabel(), measurer::measure)
          .measure(sample.clip().get(), getClipRecognizer());
    }
    Pixels image = sample.picture().load().pixels();
    return settings
        .landmarkCache()
        .findFace(sample, image, session)
        .map(face -> measurePhoto(sample, image, face));
  }

  private EmotionRecognizer getClipRecognizer() {
    if (clipRecognizer == null) {
      clipRecognizer =
          EmotionRecognizer.builder().finder(settings.finder()).wrapper(Wrapper.STATIC).build();
    }
    return clipRecognizer;
  }

  private Example measurePhoto(Sample sample, Pixels image, FaceFeatures face) {
    return new Example.Photo(
        sample,
        new Thumbnail(image, face.shape().region()),
        measurer.measure(sample, image, face),
        face.shape(),
        face.face(),
        face.status());
  }

  @Override
  public void close() {
    session.close();
    if (clipRecognizer != null) {
      clipRecognizer.close();
    }
  }
}

package dev.mien.training.internal.measure;

import dev.mien.Face;
import dev.mien.Status;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A sample that is measured once, and reused in every fold. */
public sealed interface Example {
  Sample sample();

  /** Returns the thumbnail that is used to detect duplicates. */
  Thumbnail thumbnail();

  /** Reloads the sample's images for network training. */
  List<TrainingImage> loadTrainingImages() throws IOException;

  default String label() {
    return sample().label().agreed().orElseThrow();
  }

  /** A photo with its detected face. */
  record Photo(
      Sample sample,
      Thumbnail thumbnail,
      MeasuredFace measured,
      FaceShape shape,
      Face face,
      Status status)
      implements Example {
    @Override
    public List<TrainingImage> loadTrainingImages() throws IOException {
      return List.of(
          TrainingImage.fromPhoto(sample, sample.picture().load().pixels(), shape.region()));
    }
  }

  /**
   * A video or an image sequence.
   *
   * @param face the face at the apex
   * @param locations the face's location at each step
   */
  record Sequence(
      Sample sample,
      Thumbnail thumbnail,
      MeasuredClip measured,
      Face face,
      List<FaceLocation> locations)
      implements Example {
    private static final int IMAGES_PER_PHASE = 4;

    /** The region of a face in the frame with index {@code frame}. */
    record FaceLocation(int frame, Region region) {}

    /** Returns a copy with the resting faces from the same person's other rest clips. */
    public Sequence withRestingFaces(RestClipIndex<double[]> restClips) {
      return new Sequence(
          sample,
          thumbnail,
          measured.withRestingFaces(restClips.findOtherClips(sample)),
          face,
          locations);
    }

    @Override
    public List<TrainingImage> loadTrainingImages() throws IOException {
      Map<Integer, Function<Pixels, TrainingImage>> croppers = new HashMap<>();
      selectFrames(measured.findRestSteps(), Label.of(measured.restLabel()), croppers);
      selectFrames(measured.findExpressionSteps(), sample.label(), croppers);
      List<TrainingImage> images = new ArrayList<>();
      var frameIndex = new AtomicInteger();
      sample
          .clip()
          .orElseThrow()
          .frames()
          .play(frame ->
              Optional.ofNullable(croppers.get(frameIndex.getAndIncrement()))
                  .ifPresent(cropper -> images.add(cropper.apply(frame.pixels()))));
      return images;
    }

    private void selectFrames(
        int[] stepIndices, Label label, Map<Integer, Function<Pixels, TrainingImage>> croppers) {
      int count = Math.min(IMAGES_PER_PHASE, stepIndices.length);
      for (int i = 1; i <= count; i++) {
        FaceLocation location = locations.get(stepIndices[i * stepIndices.length / count - 1]);
        croppers.put(
            location.frame,
            image -> TrainingImage.crop(image, location.region, label, sample.isHeldOut()));
      }
    }
  }
}

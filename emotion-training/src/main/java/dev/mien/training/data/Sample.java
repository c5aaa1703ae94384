package dev.mien.training.data;

import dev.mien.ImageFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One labelled photo or clip.
 *
 * @param name its file name, or its row in a table
 * @param person the identifier of the person, if the data has one
 * @param label its annotation
 * @param picture loads a photo on demand, so that a data set need not fit in memory
 * @param clip the frames of a clip; empty for a photo
 */
public record Sample(
    String name, Optional<String> person, Label label, Picture picture, Optional<Clip> clip) {
  private static final int HOLDOUT_PERIOD = 25;

  /** Loads an image on demand. */
  @FunctionalInterface
  public interface Picture {
    /** Returns the image in upright orientation. */
    ImageFrame load() throws IOException;
  }

  /**
   * A video, or an image sequence such as a directory of frames.
   *
   * @param frames the source of its frames
   * @param restToApex whether it is known to start at rest and end at the apex of its expression
   */
  public record Clip(Frames frames, boolean restToApex) {
    /** A frame source that can be played repeatedly. */
    @FunctionalInterface
    public interface Frames {
      /**
       * Passes each frame to {@code consumer} in order, upright and timestamped. A frame is valid
       * only during that call.
       */
      void play(Consumer<ImageFrame> consumer) throws IOException;
    }
  }

  /** Creates the sample of a photo. */
  public Sample(String name, Optional<String> person, Label label, Picture picture) {
    this(name, person, label, picture, Optional.empty());
  }

  /** Returns the sample of a clip. */
  public static Sample ofClip(String name, Optional<String> person, Label label, Clip clip) {
    Picture failingLoader =
        () -> {
          throw new IOException(name + " is a clip, not a photo");
        };
    return new Sample(name, person, label, failingLoader, Optional.of(clip));
  }

  /** Returns a clip sample if {@code file} is a video, and otherwise a photo sample. */
  public static Sample ofFile(
      String name, Optional<String> person, Label label, Path file, VideoSource videos) {
    return videos.isVideo(file)
        ? ofClip(name, person, label, new Clip(consumer -> videos.play(file, consumer), false))
        : new Sample(name, person, label, () -> videos.photo(file));
  }

  /**
   * Returns whether this sample is excluded from network training, so that calibration has unseen
   * faces.
   */
  public boolean isHeldOut() {
    return Math.floorMod(name.hashCode(), HOLDOUT_PERIOD) == 0;
  }
}

package dev.mien;

import static java.util.Objects.requireNonNull;

import dev.mien.internal.Engine;
import dev.mien.internal.FaceFilter;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Recognizes facial expressions in one stream of frames, and in photos.
 *
 * <pre>{@code
 * try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
 *   EmotionScores scores = recognizer.push(ImageFrame.of(bufferedImage));
 *   scores.top().ifPresent(emotion -> System.out.println(emotion + " " + scores.get(emotion)));
 * }
 * }</pre>
 *
 * <p>A recognizer tracks the people in its stream until they leave, so give each camera its own.
 * Separate recognizers do not affect each other.
 *
 * <p><b>Threads.</b> Calls from several threads are safe, and run one at a time. An interrupt does
 * not abort a call, and the thread's interrupt flag is preserved.
 *
 * <p><b>Cost.</b> Recognizers of one model share its networks, and lease them for each call; calls
 * beyond the number of cores wait. The native memory is freed when the last of them is closed or
 * garbage collected. After {@link #close}, every other method throws {@link IllegalStateException}.
 */
public interface EmotionRecognizer extends AutoCloseable {
  /**
   * Returns a recognizer with the bundled model and default options.
   *
   * @throws MienException if the native libraries cannot be loaded
   */
  static EmotionRecognizer create() {
    return builder().build();
  }

  /** Returns a builder with default options. */
  static Builder builder() {
    return new Builder();
  }

  /**
   * Scores the stream's next frame as {@link #pushAll} does, and returns the result for the
   * {@linkplain #mainFaceId main person}. The two methods can be mixed. If that person is occluded
   * or no face is in view, the status is {@code NO_FACE}.
   *
   * @throws IllegalArgumentException as {@link #pushAll} does
   */
  EmotionScores push(ImageFrame frame);

  /**
   * Scores every face in the stream's next frame, up to {@link Builder#maxFaces}, in order of
   * arrival. The list is empty when nobody is in view. Scores are smoothed by frame time, in which
   * a frame without a timestamp lasts at least 1/60 s, or 1/30 s if it arrives within 4 ms of the
   * previous one.
   *
   * @throws IllegalArgumentException if the timestamp of {@code frame} precedes the previous one,
   *     or if frames with and without timestamps are mixed; the stream is unchanged
   */
  List<EmotionScores> pushAll(ImageFrame frame);

  /**
   * Scores every face in a photo, largest first; the list is empty if there is none. The stream's
   * state is neither read nor changed.
   */
  List<EmotionScores> analyze(ImageFrame photo);

  /**
   * Returns the id of the stream's main person, as of the latest frame. It is present whenever
   * anyone is in view.
   *
   * <p>The main person is initially the largest face. A face over 1.35 times as wide replaces it
   * once tracked for 0.3 s, so faces of similar size never alternate. An occluded main person is
   * kept for 0.8 s, unless a new face takes their position. The next-ranked face is then used until
   * they reappear.
   */
  OptionalLong mainFaceId();

  /**
   * Returns whether the stream still tracks {@code faceId}, in view or briefly occluded. A track
   * expires after 3 s without a detection, or 2.5 times the longest recent gap between frames if
   * that is more, up to 30 s.
   */
  boolean isPresent(long faceId);

  /**
   * Measures a resting face from the largest face in frames that are known to be neutral. The
   * stream's state is neither read nor changed.
   *
   * @throws IllegalArgumentException if no face in {@code neutralFrames} can be scored
   */
  RestingFace measureRestingFace(List<ImageFrame> neutralFrames);

  /**
   * Returns the resting face (baseline) of {@code faceId}. It is empty if the track has expired, or
   * has too few neutral frames: under 0.5 s with the bundled model.
   */
  Optional<RestingFace> restingFace(long faceId);

  /**
   * Replaces the estimated resting face of {@code faceId} until its track expires. It affects the
   * actions, and the wrappers that subtract a resting face. One that was saved with the bundled
   * model of 0.1.0 is migrated only approximately, so estimation continues from it.
   *
   * @return false if {@code faceId} is not tracked
   * @throws MienException if the resting face was measured with another finder, or with a model of
   *     other features
   */
  boolean setRestingFace(long faceId, RestingFace restingFace);

  /** Returns a description of this recognizer's model. */
  ModelInfo model();

  /** Discards all tracks and the stream's time, which restores the initial state. */
  void reset();

  /**
   * Waits for any call in progress, then releases its reference to the native memory. Closing again
   * does nothing.
   */
  @Override
  void close();

  /** Options for a recognizer, validated together by {@link #build}. Not thread-safe. */
  final class Builder {
    private @Nullable Wrapper wrapper;
    private @Nullable String finder;
    private Engine.ModelSource model = new Engine.ModelSource.Bundled();
    private int maxFaces = 16;
    private FaceFilter faceFilter = FaceFilter.NONE;
    private LongSupplier nanoClock = System::nanoTime;

    private Builder() {}

    /** Sets the wrapper. The default is the model's. */
    public Builder wrapper(Wrapper wrapper) {
      this.wrapper = requireNonNull(wrapper, "wrapper");
      return this;
    }

    /** Sets the face finder by name. The default is the model's. */
    public Builder finder(String name) {
      this.finder = requireNonNull(name, "name");
      return this;
    }

    /** Uses a model file in place of the bundled model. It is read by {@link #build}. */
    public Builder model(Path file) {
      this.model = new Engine.ModelSource.File(requireNonNull(file, "file"));
      return this;
    }

    /** Uses the model in a stream, which is read now and left open. */
    public Builder model(InputStream stream) {
      this.model = Engine.ModelSource.Bytes.readFrom(requireNonNull(stream, "stream"));
      return this;
    }

    /**
     * Sets the maximum number of faces that a stream tracks; the default is 16. With more in view,
     * the smallest are ignored. Photos have no such limit.
     *
     * @throws IllegalArgumentException if {@code count} is not positive
     */
    public Builder maxFaces(int count) {
      if (count < 1) {
        throw new IllegalArgumentException("maxFaces must be at least 1, but was " + count);
      }
      this.maxFaces = count;
      return this;
    }

    /**
     * Ignores every face whose center lies outside a rectangle, in streams and in photos. Such a
     * face gets no id and no result. The arguments are fractions of the upright frame, from its top
     * left corner; the default is {@code (0, 0, 1, 1)}. Results stay in pixels of the whole frame.
     *
     * @throws IllegalArgumentException if the rectangle is empty or extends past the frame
     */
    public Builder region(double x, double y, double width, double height) {
      this.faceFilter = new FaceFilter(x, y, width, height, faceFilter.minFaceSize());
      return this;
    }

    /**
     * Ignores every face whose {@linkplain Face#box box} is narrower than {@code fraction} of the
     * upright frame's width, in streams and in photos. Such a face gets no id and no result. The
     * default is 0.
     *
     * @throws IllegalArgumentException if {@code fraction} is outside [0, 1]
     */
    public Builder minFaceSize(double fraction) {
      this.faceFilter =
          new FaceFilter(
              faceFilter.x(), faceFilter.y(), faceFilter.width(), faceFilter.height(), fraction);
      return this;
    }

    /** Sets the clock of live frames, in nanoseconds. The default is {@link System#nanoTime}. */
    public Builder clock(LongSupplier nanoClock) {
      this.nanoClock = requireNonNull(nanoClock, "nanoClock");
      return this;
    }

    /**
     * Returns a new recognizer.
     *
     * @throws IllegalArgumentException if the wrapper or finder is unknown, or the model was not
     *     made for it
     * @throws MienException if the model or the native libraries cannot be loaded
     */
    public EmotionRecognizer build() {
      return Engines.getInstalled()
          .open(new Engine.Settings(model, wrapper, finder, maxFaces, faceFilter, nanoClock));
    }
  }
}

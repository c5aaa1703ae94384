package dev.mien.stream;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.ImageFrame;
import dev.mien.ModelInfo;
import dev.mien.PixelFormat;
import dev.mien.RestingFace;
import dev.mien.Status;
import dev.mien.Wrapper;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A recognizer that returns the faces that the test sets. */
final class FakeRecognizer implements EmotionRecognizer {
  /** A visible face, which is unreadable if {@code emotion} is null. */
  record Person(long id, Emotion emotion) {
    EmotionScores createScores(Duration time) {
      var face = new Face(id, new Face.Box(0, 0, 100, 100), List.of(), new Face.Pose(0, 0, 0));
      if (emotion == null) {
        return EmotionScores.unread(time, face, Status.BLURRED);
      }
      double[] weights = new double[Emotion.values().length];
      weights[emotion.ordinal()] = 1;
      return EmotionScores.of(time, face, weights);
    }
  }

  final AtomicLong clockNanos = new AtomicLong();
  final AtomicInteger resetCount = new AtomicInteger();
  final AtomicInteger closeCount = new AtomicInteger();
  volatile List<Person> visibleFaces = List.of();
  // If set, it replaces the scores of every visible face.
  volatile EmotionScores.Builder scripted;
  volatile Set<Long> hiddenIds = Set.of();
  volatile OptionalLong primaryId = OptionalLong.empty();
  volatile Consumer<ImageFrame> onPush = frame -> {};

  static Person createPerson(long id, Emotion emotion) {
    return new Person(id, emotion);
  }

  /** Returns a live frame of one gray pixel. */
  static ImageFrame createFrame(int level) {
    return createFrame(new byte[] {(byte) level});
  }

  static ImageFrame createFrame(byte[] pixel) {
    return ImageFrame.wrap(ByteBuffer.wrap(pixel), 1, 1, 1, PixelFormat.GRAY);
  }

  static int readGrayLevel(ImageFrame frame) {
    int[] rgb = new int[1];
    frame.pixels().read(new int[1], new int[1], 1, rgb);
    return rgb[0] & 0xff;
  }

  @Override
  public List<EmotionScores> pushAll(ImageFrame frame) {
    onPush.accept(frame);
    if (closeCount.get() > 0) {
      throw new AssertionError("The recognizer was closed under a frame");
    }
    Duration time = frame.time().orElse(Duration.ofNanos(clockNanos.get()));
    return visibleFaces.stream()
        .map(person -> scripted == null ? person.createScores(time) : scripted.time(time).build())
        .toList();
  }

  @Override
  public OptionalLong mainFaceId() {
    return primaryId.isPresent()
        ? primaryId
        : visibleFaces.stream().mapToLong(Person::id).findFirst();
  }

  @Override
  public boolean isPresent(long faceId) {
    return hiddenIds.contains(faceId)
        || visibleFaces.stream().anyMatch(person -> person.id == faceId);
  }

  @Override
  public ModelInfo model() {
    return new ModelInfo(Emotion.LABELS, List.of(Wrapper.STATIC), Wrapper.STATIC, "fake", Map.of());
  }

  @Override
  public void reset() {
    resetCount.incrementAndGet();
  }

  @Override
  public void close() {
    closeCount.incrementAndGet();
  }

  @Override
  public EmotionScores push(ImageFrame frame) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<EmotionScores> analyze(ImageFrame photo) {
    throw new UnsupportedOperationException();
  }

  @Override
  public RestingFace measureRestingFace(List<ImageFrame> neutralFrames) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Optional<RestingFace> restingFace(long faceId) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean setRestingFace(long faceId, RestingFace restingFace) {
    throw new UnsupportedOperationException();
  }
}

package dev.mien.cli.analyze;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.ModelInfo;
import dev.mien.RestingFace;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A read-only view of a recognizer that repeats its latest results, so that several streams can
 * summarize frames that were recognized once.
 */
final class ReplayRecognizer implements EmotionRecognizer {
  private final EmotionRecognizer source;
  private List<EmotionScores> latestFaces = List.of();

  ReplayRecognizer(EmotionRecognizer source) {
    this.source = source;
  }

  /** Sets what {@link #pushAll} returns. */
  void setLatestFaces(List<EmotionScores> faces) {
    latestFaces = faces;
  }

  @Override
  public List<EmotionScores> pushAll(ImageFrame frame) {
    return latestFaces;
  }

  @Override
  public OptionalLong mainFaceId() {
    return source.mainFaceId();
  }

  @Override
  public boolean isPresent(long faceId) {
    return source.isPresent(faceId);
  }

  @Override
  public Optional<RestingFace> restingFace(long faceId) {
    return source.restingFace(faceId);
  }

  @Override
  public ModelInfo model() {
    return source.model();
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
  public boolean setRestingFace(long faceId, RestingFace restingFace) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void reset() {
    throw new UnsupportedOperationException();
  }

  /** Leaves the source open. */
  @Override
  public void close() {}
}

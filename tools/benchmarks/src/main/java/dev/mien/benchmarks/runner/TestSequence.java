package dev.mien.benchmarks.runner;

import dev.mien.benchmarks.render.FrameSequence;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A frame sequence, and the frames of it that are evaluated.
 *
 * @param sequence the input frames
 * @param evaluatedIndices the indices of the frames whose scores are evaluated
 */
public record TestSequence(FrameSequence sequence, List<Integer> evaluatedIndices) {
  /** Evaluates every frame. */
  public static TestSequence ofAllFrames(FrameSequence sequence) {
    return withIntroduction(new FrameSequence(), sequence);
  }

  /** Evaluates every frame of {@code sequence}, which is played after {@code introduction}. */
  public static TestSequence withIntroduction(FrameSequence introduction, FrameSequence sequence) {
    FrameSequence joined = new FrameSequence().append(introduction).append(sequence);
    return new TestSequence(
        joined, IntStream.range(introduction.length(), joined.length()).boxed().toList());
  }

  /** Evaluates the last frame. */
  public static TestSequence ofLastFrame(FrameSequence sequence) {
    return new TestSequence(sequence, List.of(sequence.length() - 1));
  }
}

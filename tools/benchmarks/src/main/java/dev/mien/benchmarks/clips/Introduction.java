package dev.mien.benchmarks.clips;

import dev.mien.benchmarks.render.FrameSequence;
import java.util.function.Function;
import java.util.stream.Stream;

/** The neutral clips that precede a clip of a known actor, so that the baseline is learned. */
final class Introduction {
  private static final int CLIP_COUNT = 2;

  private Introduction() {}

  /** Joins the first two of the actor's {@code neutralClips}, except {@code testedClip}. */
  static <T> FrameSequence create(
      Stream<T> neutralClips, T testedClip, Function<T, FrameSequence> render) {
    FrameSequence introduction = new FrameSequence();
    neutralClips
        .filter(clip -> !clip.equals(testedClip))
        .limit(CLIP_COUNT)
        .map(render)
        .forEachOrdered(introduction::append);
    return introduction;
  }
}

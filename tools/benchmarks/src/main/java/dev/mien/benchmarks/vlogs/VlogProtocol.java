package dev.mien.benchmarks.vlogs;

import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Plays the clips to each system under several conditions, resetting it before each clip. */
final class VlogProtocol {
  // Bounds the decoded frames in memory to about 500 MB.
  private static final int BATCH_SIZE = 4;
  private static final double SECONDS_BEFORE_CUT = 5;
  private static final double SECONDS_AFTER_CUT = 1.5;

  /** The clips that a table is about. They alternate, in the order of their names. */
  enum Split {
    TUNING,
    HELD_OUT;

    List<Path> select(List<Path> files) {
      return IntStream.range(0, files.size())
          .filter(i -> i % 2 == ordinal())
          .mapToObj(files::get)
          .toList();
    }
  }

  /** How a clip is played. */
  enum Condition {
    /** As recorded, at 15 frames a second. */
    FULL_RATE,
    /** At 3 frames a second. */
    LOW_RATE,
    /** Forwards and backwards at 5 frames a second; only the third minute counts. */
    DRIFT,
    /** In a dim, noisy room. */
    DIM,
    /** Cut to the next clip; only the frames at the cut and 1.5 s after it count. */
    SWAP,
    /** The same without color. */
    GRAY_SWAP
  }

  private record ClipPair(Vlog clip, Vlog next) {}

  private VlogProtocol() {}

  /** Returns the results of each system in {@code runner}, under each condition. */
  static Map<Condition, List<VlogResults>> run(
      BenchmarkRunner runner, List<Path> files, Set<Condition> conditions) {
    Map<Condition, List<VlogResults>> results = new EnumMap<>(Condition.class);
    for (Condition condition : conditions) {
      results.put(
          condition,
          runner.getSystemNames().stream().map(_ -> new VlogResults(new ArrayList<>())).toList());
    }
    // Each clip is paired with the next one, so a batch begins with the last of the previous batch.
    List<Vlog> clips = new ArrayList<>(List.of(Vlog.read(files.getFirst())));
    for (int start = 0; start < files.size(); start += BATCH_SIZE) {
      clips.subList(0, clips.size() - 1).clear();
      clips.addAll(
          IntStream.rangeClosed(start + 1, Math.min(files.size(), start + BATCH_SIZE))
              .parallel()
              .mapToObj(i -> Vlog.read(files.get(i % files.size())))
              .toList());
      List<ClipPair> pairs =
          IntStream.range(1, clips.size())
              .mapToObj(i -> new ClipPair(clips.get(i - 1), clips.get(i)))
              .toList();
      results.forEach((condition, bySystem) -> {
        var batchResults = runner.runStreams(pairs, pair -> createSequence(condition, pair));
        for (int system = 0; system < bySystem.size(); system++) {
          bySystem
              .get(system)
              .clips()
              .addAll(batchResults.get(system).stream().map(ItemResult::scores).toList());
        }
      });
    }
    return results;
  }

  private static TestSequence createSequence(Condition condition, ClipPair pair) {
    Vlog clip = pair.clip();
    return switch (condition) {
      case FULL_RATE -> TestSequence.ofAllFrames(clip.play(Vlog.FRAME_RATE));
      case LOW_RATE -> TestSequence.ofAllFrames(clip.play(3));
      case DRIFT ->
          new TestSequence(clip.play(180, 5), IntStream.range(120 * 5, 180 * 5).boxed().toList());
      case DIM ->
          TestSequence.ofAllFrames(
              clip.map(CameraFilters.createDimFilter(1)).play(Vlog.FRAME_RATE));
      case SWAP -> createSwap(pair, UnaryOperator.identity());
      case GRAY_SWAP -> createSwap(pair, CameraFilters::toGray);
    };
  }

  private static TestSequence createSwap(ClipPair pair, UnaryOperator<BufferedImage> filter) {
    FrameSequence sequence =
        pair.clip().truncate(SECONDS_BEFORE_CUT).map(filter).play(Vlog.FRAME_RATE);
    int lastBeforeCut = sequence.length() - 1;
    sequence.append(pair.next().truncate(SECONDS_AFTER_CUT).map(filter).play(Vlog.FRAME_RATE));
    return new TestSequence(sequence, List.of(lastBeforeCut, sequence.length() - 1));
  }
}

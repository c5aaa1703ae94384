package dev.mien.benchmarks.clips;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Table;
import java.nio.file.Path;
import java.util.List;

/** Speech with no expression, at several frame rates. */
final class NeutralSpeech {
  private static final List<Integer> FRAME_RATES = List.of(25, 8, 5);

  private NeutralSpeech() {}

  static void print(BenchmarkRunner runner, List<Path> clips) {
    List<FrameSequence> sequences = clips.stream().map(FrameSequence::read).toList();
    double seconds =
        sequences.stream().mapToDouble(sequence -> sequence.duration().toMillis() / 1e3).sum();
    Table table =
        new Table(
            "Plain speech: GRID, " + Table.formatNumber(seconds, 0) + " s in all",
            "Frames a second",
            runner.getSystemNames());
    for (int rate : FRAME_RATES) {
      var bySystem =
          runner.runStreams(
              sequences, sequence -> TestSequence.ofAllFrames(sequence.resample(rate)));
      table.printRow(
          rate + ": frames neutral",
          bySystem,
          all -> Table.formatPercent(ItemResult.computeFrameFraction(all, Emotion.NEUTRAL)));
      table.printRow(
          rate + ": label changes a minute",
          bySystem,
          all ->
              Table.formatNumber(
                  all.stream().mapToLong(ItemResult::countLabelChanges).sum() * 60 / seconds, 0));
    }
  }
}

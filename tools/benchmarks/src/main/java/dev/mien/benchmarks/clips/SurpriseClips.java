package dev.mien.benchmarks.clips;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Table;
import java.nio.file.Path;
import java.util.List;

/** Counts the frames by label in the first RAVDESS actor's uncropped clips of surprise. */
final class SurpriseClips {
  private SurpriseClips() {}

  static void print(BenchmarkRunner runner, List<Path> files) {
    List<Path> clips = select(files, "surprise");
    FrameSequence introduction =
        Introduction.create(
            select(files, "neutral").stream(), clips.getFirst(), FrameSequence::read);
    Table table =
        new Table(
            "RAVDESS, " + clips.size() + " whole clips of surprise",
            "Frames",
            runner.getSystemNames());
    printRows(
        table,
        "Stranger",
        runner.runStreams(clips, file -> TestSequence.ofAllFrames(FrameSequence.read(file))));
    printRows(
        table,
        "Known actor",
        runner.runStreams(
            clips, file -> TestSequence.withIntroduction(introduction, FrameSequence.read(file))));
  }

  private static void printRows(
      Table table, String protocol, List<List<ItemResult<Path>>> bySystem) {
    var frames =
        bySystem.stream()
            .map(all -> all.stream().flatMap(result -> result.scores().stream()).toList())
            .toList();
    table.printRow(
        protocol + ": surprise on top",
        frames,
        all -> Table.formatCount(all, scores -> scores.top().orElse(null) == Emotion.SURPRISE));
    table.printRow(protocol + ": by label", frames, LabelCounts::formatFrames);
  }

  private static List<Path> select(List<Path> files, String prefix) {
    return files.stream()
        .filter(file -> String.valueOf(file.getFileName()).startsWith(prefix))
        .toList();
  }
}

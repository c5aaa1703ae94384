package dev.mien.benchmarks.clips;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Java-SED: five actors who speak in six faint emotions, at 3 frames a second. */
final class Javanese {
  private static final int FRAME_RATE = 3;

  private record Clip(String actor, Emotion emotion, FrameSequence sequence) {
    boolean isNeutralOf(String person) {
      return actor.equals(person) && emotion == Emotion.NEUTRAL;
    }
  }

  private Javanese() {}

  static void print(BenchmarkRunner runner, Path directory) throws IOException {
    List<Clip> clips = read(directory);
    List<Emotion> acted = clips.stream().map(Clip::emotion).distinct().sorted().toList();
    Table table =
        new Table("Java-SED: " + clips.size() + " clips", "Mean recall", runner.getSystemNames());
    Function<List<ItemResult<Clip>>, String> meanRecall =
        all ->
            Table.formatPercent(
                acted.stream()
                    .mapToDouble(emotion -> computeRecall(all, emotion))
                    .average()
                    .orElseThrow());
    table.printRow(
        "Known actor",
        runner.runStreams(
            clips,
            clip ->
                TestSequence.withIntroduction(
                    Introduction.create(
                        clips.stream().filter(it -> it.isNeutralOf(clip.actor())),
                        clip,
                        Clip::sequence),
                    clip.sequence())),
        meanRecall);
    table.printRow(
        "Stranger",
        runner.runStreams(clips, clip -> TestSequence.ofAllFrames(clip.sequence())),
        meanRecall);
  }

  private static double computeRecall(List<ItemResult<Clip>> results, Emotion emotion) {
    return Table.computeFraction(
        results.stream().filter(it -> it.item().emotion() == emotion).toList(),
        it -> it.computeTopEmotion().equals(Optional.of(emotion)));
  }

  private static List<Clip> read(Path directory) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser rows = format.parse(Files.newBufferedReader(directory.resolve("labels.csv")))) {
      return rows.stream()
          .map(row ->
              new Clip(
                  row.get("person"),
                  Emotion.ofLabel(row.get("emotion")).orElseThrow(),
                  FrameSequence.read(directory.resolve(row.get("file"))).resample(FRAME_RATE)))
          .toList();
    }
  }
}

package dev.mien.benchmarks.clips;

import static dev.mien.Emotion.ANGER;
import static dev.mien.Emotion.DISGUST;
import static dev.mien.Emotion.FEAR;
import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.Emotion.SADNESS;
import static java.util.stream.Collectors.joining;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.EventReplay;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Table;
import dev.mien.stream.StreamListener;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One actor's line in six emotions, each played alone and after the neutral one. */
final class CremaD {
  private static final List<Emotion> ACTED =
      List.of(ANGER, DISGUST, FEAR, HAPPINESS, NEUTRAL, SADNESS);
  private static final Set<Emotion> NEGATIVE = Set.of(ANGER, DISGUST, FEAR, SADNESS);

  private CremaD() {}

  static void print(BenchmarkRunner runner, Path directory) {
    FrameSequence neutral = readClip(directory, NEUTRAL);
    printTable(
        runner,
        "after the neutral clip",
        it -> TestSequence.withIntroduction(neutral, readClip(directory, it)));
    printTable(runner, "a stranger", it -> TestSequence.ofAllFrames(readClip(directory, it)));
  }

  private static void printTable(
      BenchmarkRunner runner, String protocol, Function<Emotion, TestSequence> toSequence) {
    var bySystem = runner.runStreams(ACTED, toSequence);
    Table table = new Table("CREMA-D, " + protocol, "Clip", runner.getSystemNames());
    for (Emotion acted : ACTED) {
      var results = bySystem.stream().map(all -> all.get(ACTED.indexOf(acted))).toList();
      String name = Table.formatEmotion(acted);
      table.printRow(
          name,
          results,
          it -> it.computeTopEmotion().map(Table::formatEmotion).orElse("no answer"));
      table.printRow(name + ": frames", results, it -> LabelCounts.formatFrames(it.scores()));
      table.printRow(
          name + ": `expressionStarted`",
          results,
          it ->
              findStartedExpressions(it).stream().map(Table::formatEmotion).collect(joining(", ")));
    }
    table.printRow(
        "Right", bySystem, all -> Table.formatCount(all, it -> hasTopEmotion(it, it.item())));
    var negative =
        bySystem.stream()
            .map(all -> all.stream().filter(it -> NEGATIVE.contains(it.item())).toList())
            .toList();
    table.printRow(
        "Negative clips that read as happy",
        negative,
        all -> Table.formatCount(all, it -> hasTopEmotion(it, HAPPINESS)));
    table.printRow(
        "Their frames with happiness on top",
        negative,
        all -> Table.formatPercent(ItemResult.computeFrameFraction(all, HAPPINESS)));
    table.printRow(
        "Their happiness events",
        negative,
        all ->
            Integer.toString(
                all.stream()
                    .mapToInt(it -> Collections.frequency(findStartedExpressions(it), HAPPINESS))
                    .sum()));
  }

  /** The first is the expression that is on top when the clip begins. */
  private static List<Emotion> findStartedExpressions(ItemResult<Emotion> result) {
    List<Emotion> started = new ArrayList<>();
    EventReplay.replay(
        result.scores(),
        new StreamListener() {
          @Override
          public void expressionStarted(long faceId, Emotion emotion, Duration time) {
            started.add(emotion);
          }
        });
    return started;
  }

  private static FrameSequence readClip(Path directory, Emotion emotion) {
    return FrameSequence.read(
        directory.resolve("1001_DFA_" + emotion.name().substring(0, 3) + "_XX.flv"));
  }

  private static boolean hasTopEmotion(ItemResult<Emotion> result, Emotion emotion) {
    return result.computeTopEmotion().equals(Optional.of(emotion));
  }
}

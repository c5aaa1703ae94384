package dev.mien.benchmarks.stream;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.benchmarks.stream.PhotoPair.createCamera;
import static dev.mien.benchmarks.stream.PhotoPair.getEmotion;
import static dev.mien.benchmarks.support.Table.computeFraction;
import static dev.mien.benchmarks.support.Table.formatPercent;

import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.benchmarks.support.Table;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the tables of the streams page. */
@Command(name = "streams", description = "Label stability, latency and track ids in streams.")
public final class StreamsCommand implements Callable<Void> {
  // At 30 frames a second.
  private static final int FRAMES_IN_300_MS = 9;

  @Mixin private Inputs inputs = new Inputs();
  @Mixin private ModelOption model = new ModelOption();

  @Option(names = "--all-wrappers", description = "Measure all five wrappers, not the default one.")
  private boolean allWrappers;

  @Option(names = "--ids-only", description = "Skip the table of expressions.")
  private boolean idsOnly;

  @Override
  public Void call() throws IOException {
    Inputs.disableOpenCvThreads();
    List<Sample> front = inputs.readPhotos("london", "front");
    List<PhotoPair> smiles =
        PhotoPair.createPairs(
            front.stream().filter(photo -> getEmotion(photo) == NEUTRAL).toList(),
            front.stream().filter(photo -> getEmotion(photo) == HAPPINESS).toList());
    if (!idsOnly) {
      BenchmarkRunner runner =
          allWrappers
              ? BenchmarkRunner.ofAllWrappers(model, inputs.installPeers())
              : BenchmarkRunner.of(model, inputs.installPeers());
      Table table = new Table("Expressions", "Stream", runner.getSystemNames());
      printSmileRows(runner, table, smiles);
      printHeldSmileRow(runner, table, smiles);
      printPoseRow(runner, table);
      printProfileRow(runner, table);
    }
    new IdTrials(model).print(inputs.listFiles("clips/intel"), smiles);
    new SceneTrials(model).print(smiles);
    return null;
  }

  private static void printSmileRows(BenchmarkRunner runner, Table table, List<PhotoPair> smiles) {
    var bySystem =
        runner.runStreams(
            smiles,
            pair -> {
              FrameSequence sequence =
                  new FrameSequence().append(2, 30, createCamera(pair.resting())::renderFrame);
              int onset = sequence.length();
              sequence.append(1, 30, createCamera(pair.posed())::renderFrame);
              return new TestSequence(
                  sequence, List.of(onset - 1, onset + FRAMES_IN_300_MS, sequence.length() - 1));
            });
    table.printRow(
        "London, neutral then a smile: right",
        bySystem,
        all ->
            formatPercent(
                (computeFraction(all, result -> result.hasEmotion(0, NEUTRAL))
                        + computeFraction(all, result -> result.hasEmotion(2, HAPPINESS)))
                    / 2));
    table.printRow(
        "Of the smiles seen, seen within 300 ms",
        bySystem,
        all ->
            formatPercent(
                all.stream().filter(result -> result.hasEmotion(2, HAPPINESS)).toList(),
                result -> result.hasEmotion(1, HAPPINESS)));
  }

  private static void printHeldSmileRow(
      BenchmarkRunner runner, Table table, List<PhotoPair> smiles) {
    var bySystem =
        runner.runStreams(
            smiles,
            pair -> {
              FrameSequence sequence =
                  new FrameSequence().append(60, 2, createCamera(pair.posed())::renderFrame);
              int last = sequence.length() - 1;
              sequence.append(2, 5, createCamera(pair.resting())::renderFrame);
              return new TestSequence(sequence, List.of(0, last, sequence.length() - 1));
            });
    table.printRow(
        "A smile held for 60 s, then relaxed: right at both ends",
        bySystem,
        all ->
            formatPercent(
                all.stream().filter(result -> result.hasEmotion(0, HAPPINESS)).toList(),
                result -> result.hasEmotion(1, HAPPINESS) && result.hasEmotion(2, NEUTRAL)));
  }

  private void printPoseRow(BenchmarkRunner runner, Table table) throws IOException {
    var bySystem =
        runner.runStreams(
            PhotoPair.createPairs(
                inputs.readPhotos("faceplace", "rest"), inputs.readPhotos("faceplace", "front")),
            pair ->
                TestSequence.ofLastFrame(
                    new FrameSequence()
                        .append(3, 10, createCamera(pair.resting())::renderFrame)
                        .append(1, 10, createCamera(pair.posed())::renderFrame)));
    table.printRow(
        "Face Place, rest then a pose: right",
        bySystem,
        all ->
            formatPercent(all, result -> result.hasEmotion(0, getEmotion(result.item().posed()))));
  }

  private void printProfileRow(BenchmarkRunner runner, Table table) throws IOException {
    var bySystem =
        runner.runStreams(
            inputs.readPhotos("london", "left_profile"),
            photo ->
                TestSequence.ofLastFrame(
                    new FrameSequence().append(0.7, 10, createCamera(photo)::renderFrame)));
    table.printRow(
        "London profiles: wrong answers",
        bySystem,
        all ->
            formatPercent(
                all,
                result ->
                    result.isAnswered(0) && !result.hasEmotion(0, getEmotion(result.item()))));
  }
}

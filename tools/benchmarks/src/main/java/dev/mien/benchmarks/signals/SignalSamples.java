package dev.mien.benchmarks.signals;

import dev.mien.EmotionScores;
import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Inputs;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Mien's scores on frames in which people are known to be talking or looking, or not to be. */
record SignalSamples(BenchmarkRunner mien, Inputs inputs) {
  /** Returns the middle second of each 3 s clip of GRID, whose sentences all span it. */
  List<EmotionScores> scoreMidSentence(int frameRate) throws IOException {
    List<Integer> middle = IntStream.range(frameRate, 2 * frameRate).boxed().toList();
    return flattenFrames(
        mien.runStreams(
            inputs.listFiles("clips/grid"),
            file -> new TestSequence(FrameSequence.read(file).resample(frameRate), middle)));
  }

  /** Returns 2 s of each front view of London, neutral or smiling, under an unsteady camera. */
  List<EmotionScores> scoreJitteredStills() throws IOException {
    return flattenFrames(
        mien.runStreams(
            inputs.readPhotos("london", "front"),
            photo -> {
              var still =
                  new CameraSimulator(Images.load(photo), Images.createRandom(photo).nextLong());
              return TestSequence.ofAllFrames(
                  new FrameSequence().append(2, 30, still::renderFrame));
            }));
  }

  /** Returns the largest face in each photo of London that has one of {@code views}. */
  List<EmotionScores> scoreLondon(String... views) throws IOException {
    return mien.runPhotos(inputs.readPhotos("london", views), Images::load).get(0).stream()
        .map(result ->
            result.scores().stream().findFirst().orElse(EmotionScores.noFace(Duration.ZERO)))
        .toList();
  }

  /** Returns the scores of each video in {@code directory}, at its own size and frame rate. */
  List<List<EmotionScores>> readClips(String directory) throws IOException {
    return mien
        .runStreams(
            inputs.listFiles(directory), file -> TestSequence.ofAllFrames(FrameSequence.read(file)))
        .getFirst()
        .stream()
        .map(ItemResult::scores)
        .toList();
  }

  private static <T> List<EmotionScores> flattenFrames(List<List<ItemResult<T>>> bySystem) {
    return bySystem.get(0).stream().flatMap(result -> result.scores().stream()).toList();
  }
}

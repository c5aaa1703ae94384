package dev.mien.benchmarks.teacher;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.StreamSystem;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Table;
import dev.mien.benchmarks.teacher.Recording.Frame;
import dev.mien.benchmarks.vlogs.Vlog;
import dev.mien.benchmarks.vlogs.VlogResults;
import dev.mien.impl.math.Columns;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Model;
import dev.mien.teachers.ExpressionTeacher;
import dev.mien.training.Progress;
import dev.mien.training.internal.measure.ParallelMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import smile.math.MathEx;

/** The teacher in Mien's pipeline, at the operating point that has Mien's false-alarm rate. */
public final class TeacherSystem implements StreamSystem {
  private static final int FRAME_RATE = 3;
  // The range of ScoringSettings.expressionMargin, in log-odds.
  private static final double MAX_MARGIN = 10;
  private static final double MARGIN_TOLERANCE = 0.005;

  private final Model mien;
  private final byte[] onnx;
  private final Model model;

  /** Calibrates the teacher on {@code vlogs} at 3 frames a second, and prints the result. */
  public TeacherSystem(Model mien, Path teacherDirectory, List<Path> vlogs) throws IOException {
    this.mien = mien;
    onnx = Files.readAllBytes(teacherDirectory.resolve(ExpressionTeacher.FILE_NAME));
    List<Recording> recordings =
        map(vlogs, (recorder, file) -> recorder.record(Vlog.read(file).play(FRAME_RATE)));
    double noiseScale =
        computeMedianNoise(recordings, Frame::logits)
            / computeMedianNoise(recordings, Frame::getMienFeatures);
    var builder =
        new TeacherModel(
            mien, computeAverageNeutral(recordings), noiseScale * mien.scoring().referenceNoise());
    VlogResults mienResults = score(recordings, mien, Frame::getMienFeatures);
    model = builder.build(findMargin(builder, recordings, mienResults.getFalseAlarmRate()));

    Table table =
        new Table(
            "Operating points: " + vlogs.size() + " vlogs at 3 frames a second",
            "Measure",
            List.of("Mien", getName()));
    var results = List.of(mienResults, score(recordings, model, Frame::logits));
    table.printRow("False alarms", results, it -> Table.formatPercent(it.getFalseAlarmRate()));
    table.printRow(
        "Frames happy", results, it -> Table.formatPercent(it.getLabelFraction(Emotion.HAPPINESS)));
    var settings = List.of(mien.scoring(), model.scoring());
    table.printRow(
        "Margin, log-odds", settings, it -> Table.formatNumber(it.expressionMargin(), 2));
    table.printRow("Reference noise", settings, it -> Table.formatNumber(it.referenceNoise(), 2));
  }

  @Override
  public String getName() {
    return "The teacher";
  }

  @Override
  public <T> List<ItemResult<T>> runStreams(List<T> items, Function<T, TestSequence> toSequence) {
    return map(
        items, (recorder, item) -> new ItemResult<>(item, score(recorder, toSequence.apply(item))));
  }

  private List<EmotionScores> score(Recorder recorder, TestSequence input) {
    Recording recording = recorder.record(input.sequence());
    List<EmotionScores> readable = recording.score(model, Frame::logits);
    List<EmotionScores> all =
        new ArrayList<>(
            Collections.nCopies(input.sequence().length(), EmotionScores.noFace(Duration.ZERO)));
    for (int i = 0; i < readable.size(); i++) {
      all.set(recording.frames().get(i).index(), readable.get(i));
    }
    return input.evaluatedIndices().stream().map(all::get).toList();
  }

  private static VlogResults score(
      List<Recording> recordings, Model model, Function<Frame, double[]> getFeatures) {
    return new VlogResults(recordings.stream().map(it -> it.score(model, getFeatures)).toList());
  }

  private <T, R> List<R> map(List<T> items, BiFunction<Recorder, T, R> function) {
    return ParallelMapper.map(
        getName(), items, () -> new Recorder(mien, onnx), Recorder::close, function, Progress.NONE);
  }

  /** Bisects for the lowest margin whose false-alarm rate is at most {@code maxRate}. */
  private static double findMargin(
      TeacherModel builder, List<Recording> recordings, double maxRate) {
    double low = -MAX_MARGIN;
    double high = MAX_MARGIN;
    while (high - low > MARGIN_TOLERANCE) {
      double middle = (low + high) / 2;
      if (score(recordings, builder.build(middle), Frame::logits).getFalseAlarmRate() > maxRate) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return high;
  }

  /** Returns the median over the clips of the mean squared distance between successive frames. */
  private static double computeMedianNoise(
      List<Recording> recordings, Function<Frame, double[]> getFeatures) {
    return MathEx.median(
        recordings.stream()
            .map(recording -> recording.frames().stream().map(getFeatures).toList())
            .flatMapToDouble(features ->
                IntStream.range(1, features.size())
                    .mapToDouble(i -> Vectors.squaredDistance(features.get(i - 1), features.get(i)))
                    .average()
                    .stream())
            .toArray());
  }

  private static double[] computeAverageNeutral(List<Recording> recordings) {
    return Columns.mean(
        recordings.stream()
            .flatMap(recording -> recording.frames().stream())
            .map(Frame::logits)
            .filter(logits -> Vectors.argMax(logits) == Emotion.NEUTRAL.ordinal())
            .toArray(double[][]::new));
  }
}

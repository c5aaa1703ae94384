package dev.mien.benchmarks.faces;

import static java.util.stream.Collectors.joining;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.support.Table;
import dev.mien.spi.FaceShape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import smile.math.MathEx;

/** Finds the frames in which the landmarks show a blink, to measure their lag. */
final class BlinkTiming {
  // Fractions of the median eye aspect ratio, which seldom reaches 0 even on closed eyes.
  private static final double CLOSED_THRESHOLD = 0.7;
  private static final double NARROWED_THRESHOLD = 0.85;

  private BlinkTiming() {}

  static void print(
      EmotionRecognizer recognizer, ReferenceLandmarker reference, FrameSequence sequence) {
    double[] mienValues = new double[sequence.length()];
    double[] teacherValues = new double[sequence.length()];
    recognizer.reset();
    for (int i = 0; i < sequence.length(); i++) {
      ImageFrame frame = sequence.getFrame(i);
      Optional<FaceShape> shape = LandmarkMetrics.toShape(recognizer.push(frame));
      mienValues[i] = computeOpening(shape);
      teacherValues[i] =
          computeOpening(shape.flatMap(found -> reference.fitNear(frame, found.region())));
    }
    printTables(divideByMedian(mienValues), divideByMedian(teacherValues));
  }

  private static void printTables(double[] mienValues, double[] teacherValues) {
    List<String> columns = List.of("Mien", "The teacher");
    new Table("Blinks", "Frames, from 0", columns)
        .printRow(
            "Eyes shut: below "
                + Table.formatPercent(CLOSED_THRESHOLD)
                + " of their median opening",
            List.of(mienValues, teacherValues),
            BlinkTiming::formatClosedFrames);
    // Landmarks that barely follow the lids never count as shut, but their delay shows here.
    Table table = new Table("The eyes' opening, where either narrows", "Frame", columns);
    IntStream.range(0, mienValues.length)
        .filter(frame ->
            mienValues[frame] < NARROWED_THRESHOLD || teacherValues[frame] < NARROWED_THRESHOLD)
        .forEach(frame ->
            table.printRow(
                Integer.toString(frame),
                List.of(mienValues, teacherValues),
                openings -> Table.formatPercent(openings[frame])));
  }

  private static double computeOpening(Optional<FaceShape> shape) {
    return shape.map(LandmarkMetrics::computeEyeAspectRatio).orElse(Double.NaN);
  }

  private static double[] divideByMedian(double[] openings) {
    double[] found = Arrays.stream(openings).filter(Double::isFinite).toArray();
    double median = found.length == 0 ? Double.NaN : MathEx.median(found);
    return Arrays.stream(openings).map(opening -> opening / median).toArray();
  }

  private static String formatClosedFrames(double[] openings) {
    String closedFrames =
        IntStream.range(0, openings.length)
            .filter(frame -> openings[frame] < CLOSED_THRESHOLD)
            .mapToObj(Integer::toString)
            .collect(joining(", "));
    return closedFrames.isEmpty() ? "none" : closedFrames;
  }
}

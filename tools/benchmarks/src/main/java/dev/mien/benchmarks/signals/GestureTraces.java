package dev.mien.benchmarks.signals;

import static dev.mien.benchmarks.support.Table.formatPercent;

import dev.mien.Face.Point;
import dev.mien.Face.Pose;
import dev.mien.Gesture;
import dev.mien.benchmarks.support.Table;
import dev.mien.impl.pipeline.GestureDetector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/**
 * Runs the gesture detector on Nodding Pigeon's traces. They hold six key points and no images, so
 * the pose is estimated from the offset of the nose from the middle of the ears.
 */
final class GestureTraces {
  private static final int TRACE_FRAME_RATE = 30;
  private static final int WINDOW_SECONDS = 2;
  // The key points are fractions of a 4:3 frame, in which the traces' boxes are square.
  private static final double ASPECT_RATIO = 4.0 / 3;
  // An assumed distance from the line between the ears to the nose tip, in lengths of that line.
  private static final double NOSE_DEPTH = 0.75;

  /** The fractions of windows with exactly the expected gestures, and with any other. */
  record Result(double correctFraction, double wrongFraction) {}

  record Trace(String name, Set<Gesture> expected, List<Pose> poses) {
    /** Gives a new detector the window that starts at each frame, with every angle scaled. */
    Result evaluate(int frameRate, double angleScale) {
      List<Set<Gesture>> windows =
          IntStream.rangeClosed(0, poses.size() - WINDOW_SECONDS * TRACE_FRAME_RATE)
              .mapToObj(start -> detectGestures(start, frameRate, angleScale))
              .toList();
      return new Result(
          Table.computeFraction(windows, expected::equals),
          Table.computeFraction(windows, found -> !expected.containsAll(found)));
    }

    private Set<Gesture> detectGestures(int startIndex, int frameRate, double angleScale) {
      var detector = new GestureDetector();
      Set<Gesture> found = EnumSet.noneOf(Gesture.class);
      for (int frame = 0; frame < WINDOW_SECONDS * frameRate; frame++) {
        Pose pose = poses.get(startIndex + frame * TRACE_FRAME_RATE / frameRate);
        var scaled = new Pose(angleScale * pose.yaw(), angleScale * pose.pitch(), 0);
        detector.update((double) frame / frameRate, scaled).ifPresent(found::add);
      }
      return found;
    }
  }

  private GestureTraces() {}

  static List<Trace> read(Path directory) throws IOException {
    return List.of(
        readTrace(directory, "nodding", Set.of(Gesture.NOD)),
        readTrace(directory, "turning", Set.of(Gesture.SHAKE)),
        readTrace(directory, "stationary", Set.of()));
  }

  static void print(Path directory) throws IOException {
    List<Trace> traces = read(directory);
    Table table =
        new Table(
            "Two-second windows of the gesture traces: correct; with a wrong gesture",
            "Frames a second",
            traces.stream().map(Trace::name).toList());
    // NOSE_DEPTH is an assumption, so the smaller and the larger scale show what depends on it.
    for (double angleScale : new double[] {1, 0.5, 1.5}) {
      for (int frameRate : new int[] {30, 15, 8}) {
        table.printRow(
            frameRate + ", angles × " + angleScale,
            traces,
            trace -> {
              Result result = trace.evaluate(frameRate, angleScale);
              return formatPercent(result.correctFraction)
                  + "; "
                  + formatPercent(result.wrongFraction);
            });
      }
    }
  }

  private static Trace readTrace(Path directory, String name, Set<Gesture> expected)
      throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (var rows = format.parse(Files.newBufferedReader(directory.resolve(name + ".csv")))) {
      return new Trace(name, expected, rows.stream().map(GestureTraces::estimatePose).toList());
    }
  }

  private static Pose estimatePose(CSVRecord row) {
    Point nose = readPoint(row, "nose");
    Point left = readPoint(row, "left_ear");
    Point right = readPoint(row, "right_ear");
    double depth = NOSE_DEPTH * Math.hypot(left.x() - right.x(), left.y() - right.y());
    return new Pose(
        Math.toDegrees(Math.atan2(nose.x() - (left.x() + right.x()) / 2, depth)),
        Math.toDegrees(Math.atan2((left.y() + right.y()) / 2 - nose.y(), depth)),
        0);
  }

  private static Point readPoint(CSVRecord row, String name) {
    return new Point(
        ASPECT_RATIO * Double.parseDouble(row.get(name + "_x")),
        Double.parseDouble(row.get(name + "_y")));
  }
}

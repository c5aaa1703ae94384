package dev.mien.benchmarks.signals;

import static dev.mien.benchmarks.support.Table.formatNumber;

import dev.mien.Face.Pose;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.GenkiPhoto;
import dev.mien.benchmarks.support.Table;
import dev.mien.impl.math.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import smile.math.MathEx;
import smile.validation.metric.MAD;

/** The pose of each photo's largest face, against the one that GENKI's labellers gave it. */
final class PoseError {
  private PoseError() {}

  static void print(BenchmarkRunner mien, Path genki) throws IOException {
    List<ItemResult<GenkiPhoto>> found =
        mien.runPhotos(GenkiPhoto.read(genki), photo -> Images.read(photo.file())).get(0).stream()
            .filter(result -> !result.scores().isEmpty())
            .toList();
    Table table =
        new Table(
            "Pose on the " + found.size() + " faces found in GENKI",
            "Angle",
            List.of("Mean error, degrees", "Mean offset", "Mean error without it", "Correlation"));
    table.printRow("Yaw", formatCells(found, Pose::yaw));
    table.printRow("Pitch", formatCells(found, Pose::pitch));
    table.printRow("Roll", formatCells(found, Pose::roll));
  }

  private static List<String> formatCells(
      List<ItemResult<GenkiPhoto>> found, ToDoubleFunction<Pose> angle) {
    double[] expected = found.stream().map(it -> it.item().pose()).mapToDouble(angle).toArray();
    double[] actual =
        found.stream()
            .map(it -> it.scores().get(0).face().orElseThrow().pose())
            .mapToDouble(angle)
            .toArray();
    double offset = Vectors.mean(actual) - Vectors.mean(expected);
    return List.of(
        formatNumber(MAD.of(expected, actual), 1),
        formatNumber(offset, 1),
        formatNumber(MAD.of(expected, Arrays.stream(actual).map(it -> it - offset).toArray()), 1),
        formatNumber(MathEx.cor(expected, actual), 2));
  }
}

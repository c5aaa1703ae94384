package dev.mien.benchmarks.signals;

import static dev.mien.benchmarks.support.Table.formatNumber;

import dev.mien.EmotionScores;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.GenkiPhoto;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.Table;
import dev.mien.training.internal.read.FairFace;
import dev.mien.video.Video;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import smile.sort.QuickSelect;

/** Shows where a pitch of 0 lies, from the pitch of people who mostly face a camera. */
final class PitchOrigin {
  private static final int MAX_PHOTOS = 300;

  private PitchOrigin() {}

  static void print(BenchmarkRunner mien, Inputs inputs) throws IOException {
    Table table =
        new Table(
            "Pitch in degrees, positive upwards",
            "Photos",
            List.of(
                "Faces", "Lower quartile", "Median", "Upper quartile", "Looking at the camera"));
    printRow(
        table, "London, front", mien.runPhotos(inputs.readPhotos("london", "front"), Images::load));
    printRow(
        table,
        "Vlogs, first frame",
        mien.runPhotos(inputs.listFiles("vlogs"), PitchOrigin::readFirstFrame));
    var fairFace =
        FairFace.read(inputs.resolveData("fairface")).stream()
            .filter(FairFace.Photo::isHeldOut)
            .toList();
    printRow(
        table,
        "FairFace, held out",
        mien.runPhotos(subsample(fairFace), it -> Images.read(it.file())));
    List<GenkiPhoto> genki = subsample(GenkiPhoto.read(inputs.resolveData("genki")));
    printRow(table, "GENKI", mien.runPhotos(genki, it -> Images.read(it.file())));
    table.printRow(
        "GENKI, by its own labels",
        formatCells(genki.stream().mapToDouble(it -> it.pose().pitch()).toArray(), "–"));
  }

  private static BufferedImage readFirstFrame(Path file) {
    try (Video video = Video.open(file)) {
      return Images.copyOf(video.iterator().next());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static <T> List<T> subsample(List<T> items) {
    int count = Math.min(MAX_PHOTOS, items.size());
    return IntStream.range(0, count).mapToObj(i -> items.get(i * items.size() / count)).toList();
  }

  private static <T> void printRow(Table table, String name, List<List<ItemResult<T>>> bySystem) {
    List<EmotionScores> faces =
        bySystem.getFirst().stream().flatMap(it -> it.scores().stream().limit(1)).toList();
    table.printRow(
        name,
        formatCells(
            faces.stream().mapToDouble(it -> it.face().orElseThrow().pose().pitch()).toArray(),
            Table.formatPercent(faces, EmotionScores::isLookingAtCamera)));
  }

  private static List<String> formatCells(double[] degrees, String lookingCell) {
    return List.of(
        Integer.toString(degrees.length),
        formatNumber(QuickSelect.q1(degrees), 1),
        formatNumber(QuickSelect.median(degrees), 1),
        formatNumber(QuickSelect.q3(degrees), 1),
        lookingCell);
  }
}

package dev.mien.benchmarks.faces;

import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.Table;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Cut-out photos of animals, none of which should be given an expression. */
final class Animals {
  // Whether a detector takes an animal for a face depends much on its size.
  private static final List<Integer> LONGER_SIDES = List.of(240, 360, 480);

  private Animals() {}

  static void print(BenchmarkRunner runner, Path directory) throws IOException {
    if (!Files.isDirectory(directory)) {
      System.err.println(
          "Skipping the animals: --animals is not a directory: "
              + directory
              + ". Install Debian's tuxpaint-stamps-default, or give --animals.");
      return;
    }
    List<Path> photos = listPhotos(directory);
    Table table =
        new Table(
            "Animals on grey that are given an expression", "Longer side", runner.getSystemNames());
    Set<Path> answered = new TreeSet<>();
    for (int side : LONGER_SIDES) {
      var bySystem = runner.runPhotos(photos, file -> centerOnGray(file, side));
      table.printRow(side + " pixels", bySystem, all -> Table.formatCount(all, Animals::hasLabel));
      bySystem.get(0).stream()
          .filter(Animals::hasLabel)
          .forEach(result -> answered.add(directory.relativize(result.item())));
    }
    System.out.println("\nMien answers " + answered.size() + " at some size: " + answered);
  }

  /** Tux Paint keeps its drawings in directories of their own. */
  private static List<Path> listPhotos(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files
          .filter(file -> file.toString().endsWith(".png"))
          .filter(file -> !file.resolveSibling("").endsWith("cartoon"))
          .sorted()
          .toList();
    }
  }

  /** Unlike a frame, an image keeps the transparency around the animal. */
  private static BufferedImage centerOnGray(Path file, int longerSide) {
    try {
      BufferedImage cutOut = ImageIO.read(file.toFile());
      if (cutOut == null) {
        throw new IOException(file + " is not an image");
      }
      return Images.centerOnGray(cutOut, longerSide);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean hasLabel(ItemResult<Path> result) {
    return result.computeTopEmotion().isPresent();
  }
}

package dev.mien.benchmarks.faces;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.Table;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;

/** Photos whose lower face is hidden, so that their largest face should get no label. */
final class Masks {
  private static final int NOSE_BASE = 33;
  private static final int UPPER_LIP = 51;

  private Masks() {}

  static void print(BenchmarkRunner runner, List<Path> masks, List<Portrait> portraits) {
    var bySystem = runner.runPhotos(masks, Images::read);
    Table table = new Table("Hidden lower faces", "Photos", runner.getSystemNames());
    String name = "Real masks (" + masks.size() + "): ";
    table.printRow(
        name + "labelled", bySystem, all -> Table.formatPercent(computeLabelledFraction(all)));
    table.printRow(
        name + "labelled happiness",
        bySystem,
        all ->
            Table.formatPercent(
                all, it -> !it.scores().isEmpty() && it.hasEmotion(0, Emotion.HAPPINESS)));
    for (int landmark : List.of(UPPER_LIP, NOSE_BASE)) {
      table.printRow(
          "London, flat fill from the %s down (%d): labelled"
              .formatted(
                  landmark == NOSE_BASE ? "base of the nose" : "upper lip", portraits.size()),
          runner.runPhotos(portraits, portrait -> fillBelow(portrait, landmark)),
          all -> Table.formatPercent(computeLabelledFraction(all)));
    }
  }

  /** Returns the fraction of the photos whose largest face has a label. */
  static <T> double computeLabelledFraction(List<ItemResult<T>> results) {
    return Table.computeFraction(results, it -> !it.scores().isEmpty() && it.isAnswered(0));
  }

  /** A truncated JPEG decodes like this: every block after the end of its data is mid-gray. */
  private static BufferedImage fillBelow(Portrait portrait, int landmark) {
    BufferedImage photo = portrait.photo();
    int top = Math.round(portrait.shape().y(landmark));
    return portrait.withOccluder((graphics, _) -> {
      graphics.setColor(Color.GRAY);
      graphics.fillRect(0, top, photo.getWidth(), photo.getHeight() - top);
    });
  }
}

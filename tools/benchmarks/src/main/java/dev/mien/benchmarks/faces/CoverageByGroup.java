package dev.mien.benchmarks.faces;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.Table;
import dev.mien.training.internal.read.FairFace.Photo;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;

/** The fraction of held-out photos that get a label, by demographic group and age. */
final class CoverageByGroup {
  private static final Comparator<String> YOUNGEST_FIRST =
      Comparator.comparingInt(range -> Integer.parseInt(range.replaceAll("\\D*(\\d+).*", "$1")));

  private CoverageByGroup() {}

  static void print(BenchmarkRunner mien, List<Photo> photos) {
    List<ItemResult<Photo>> all =
        mien.runPhotos(
                photos.stream().filter(Photo::isHeldOut).toList(),
                photo -> Images.read(photo.file()))
            .get(0);
    printGroupedTable("Group", Photo::group, Comparator.naturalOrder(), all);
    printGroupedTable("Age", Photo::age, YOUNGEST_FIRST, all);
  }

  private static void printGroupedTable(
      String heading,
      Function<Photo, String> attribute,
      Comparator<String> order,
      List<ItemResult<Photo>> all) {
    Table table =
        new Table(
            "FairFace photos held out, by " + heading.toLowerCase(Locale.ROOT),
            heading,
            List.of("Photos", "Answered"));
    var fractions = new DoubleSummaryStatistics();
    all.stream()
        .collect(
            groupingBy(
                result -> attribute.apply(result.item()), () -> new TreeMap<>(order), toList()))
        .forEach((name, subset) -> {
          table.printRow(name, formatCells(subset));
          fractions.accept(computeAnsweredFraction(subset));
        });
    table.printRow("All", formatCells(all));
    table.printRow(
        "Widest gap",
        List.of(
            "",
            Table.formatNumber(100 * (fractions.getMax() - fractions.getMin()), 1) + " points"));
  }

  private static List<String> formatCells(List<ItemResult<Photo>> subset) {
    return List.of(
        Integer.toString(subset.size()), Table.formatPercent(computeAnsweredFraction(subset)));
  }

  /** The labels are those of the largest face. */
  private static double computeAnsweredFraction(List<ItemResult<Photo>> subset) {
    return Table.computeFraction(
        subset, result -> !result.scores().isEmpty() && result.isAnswered(0));
  }
}

package dev.mien.training.internal.read;

import dev.mien.Emotion;
import dev.mien.training.data.Label;
import dev.mien.training.internal.read.CsvTable.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The FER+ votes, which have a row for each row of FER2013. */
final class FerVotes {
  static final String FILE_NAME = "fer2013new.csv";

  // The first seven are in the order of Emotion.
  private static final List<String> VOTE_COLUMNS =
      Stream.concat(
              Arrays.stream(Emotion.values()).map(emotion -> TextNormalizer.toKey(emotion.name())),
              Stream.of("contempt", "unknown", "nf"))
          .toList();

  private final CsvTable table;

  FerVotes(Path file) throws IOException {
    table =
        CsvTable.read(
            file, names -> names.containsAll(VOTE_COLUMNS), "the columns " + VOTE_COLUMNS);
  }

  /**
   * Returns an image's label by the FER+ protocol: single votes are dropped as outliers, and the
   * majority label needs more than half of the remainder. Returns empty unless most votes are for
   * the seven emotions.
   */
  Optional<Label> computeLabel(int imageIndex, String usage, Emotion original) throws IOException {
    if (imageIndex >= table.rows().size()
        || !TextNormalizer.toKey(
                table.rows().get(imageIndex).get(table.findColumn(List.of("usage"))))
            .equals(usage)) {
      throw new IOException(
          table.file()
              + ": the votes do not match the images row for row, at row "
              + (imageIndex + 2));
    }
    double[] allCounts = parseCounts(table.rows().get(imageIndex));
    double[] votes = Arrays.copyOf(allCounts, Emotion.values().length);
    double majorityThreshold = Arrays.stream(allCounts).filter(count -> count > 1).sum() / 2;
    if (Arrays.stream(votes).filter(count -> count > 1).sum() <= majorityThreshold) {
      return Optional.empty();
    }
    double total = Arrays.stream(votes).sum();
    Map<String, Double> fractions = new HashMap<>();
    Arrays.stream(Emotion.values())
        .forEach(it -> fractions.put(it.label(), votes[it.ordinal()] / total));
    Optional<String> agreed =
        Arrays.stream(Emotion.values())
            .filter(it -> votes[it.ordinal()] > majorityThreshold)
            .findFirst()
            .map(Emotion::label);
    return Optional.of(new Label(fractions, agreed, original.label()));
  }

  private double[] parseCounts(Row row) throws IOException {
    double[] counts = new double[VOTE_COLUMNS.size()];
    for (int i = 0; i < counts.length; i++) {
      String cell = row.get(table.findColumn(List.of(VOTE_COLUMNS.get(i))));
      try {
        counts[i] = Integer.parseUnsignedInt(cell);
      } catch (NumberFormatException e) {
        throw new IOException(
            row.location() + ": expected a count of votes, not \"" + cell + "\"", e);
      }
    }
    return counts;
  }
}

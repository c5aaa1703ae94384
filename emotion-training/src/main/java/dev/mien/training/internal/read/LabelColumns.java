package dev.mien.training.internal.read;

import static java.util.Collections.disjoint;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The column indices of a label table, found by their common headings. */
record LabelColumns(OptionalInt file, OptionalInt label, OptionalInt person, OptionalInt split) {
  private static final List<String> FILE_HEADINGS =
      List.of(
          "file",
          "filename",
          "path",
          "filepath",
          "image",
          "imagename",
          "imagepath",
          "photo",
          "video",
          "clip");
  private static final List<String> LABEL_HEADINGS =
      List.of("emotion", "expression", "label", "class");
  private static final List<String> PERSON_HEADINGS =
      Stream.of(
              "person",
              "subject",
              "participant",
              "actor",
              "user",
              "speaker",
              "sitter",
              "identity",
              "individual")
          .flatMap(
              noun -> Stream.of("", "id", "name", "no", "nr", "number", "code").map(noun::concat))
          .toList();
  private static final List<String> SPLIT_HEADINGS =
      List.of("set", "subset", "usage", "partition", "fold");
  private static final Pattern SPLIT_FLAG_HEADING =
      Pattern.compile("(is|for)?(train|test)(ing)?(set)?");
  private static final Set<String> BOOLEAN_VALUES =
      Set.of("0", "1", "false", "true", "no", "yes", "n", "y", "x");

  static boolean isHeader(List<String> names) {
    return !disjoint(names, FILE_HEADINGS) && !disjoint(names, LABEL_HEADINGS);
  }

  /** Finds the columns of {@code table}, or throws if its split column is ambiguous. */
  static LabelColumns find(CsvTable table) throws IOException {
    OptionalInt label = table.findColumn(LABEL_HEADINGS);
    OptionalInt split = table.findColumn(List.of("split"));
    return new LabelColumns(
        table.findColumn(FILE_HEADINGS),
        label,
        table.findColumn(PERSON_HEADINGS),
        split.isPresent() ? split : inferSplitColumn(table, label));
  }

  /**
   * Infers the split column from its values, so that test rows are never trained on, whatever the
   * heading.
   */
  private static OptionalInt inferSplitColumn(CsvTable table, OptionalInt label)
      throws IOException {
    List<Integer> candidates = new ArrayList<>();
    for (int column = 0; column < table.header().size(); column++) {
      String name = table.header().get(column);
      Set<String> values = table.collectValues(column);
      long splitNameCount = values.stream().flatMap(value -> Split.parse(value).stream()).count();
      boolean namesSplits =
          splitNameCount > 0 && (splitNameCount == values.size() || SPLIT_HEADINGS.contains(name));
      if (namesSplits && column != label.orElseThrow() && !PERSON_HEADINGS.contains(name)) {
        candidates.add(column);
      } else if (SPLIT_FLAG_HEADING.matcher(name).matches()
          && !values.isEmpty()
          && BOOLEAN_VALUES.containsAll(values)) {
        throw new IOException(
            "%s: the column \"%s\" seems to mark a test split. Name it \"split\", and write train or test in it"
                .formatted(table.file(), name));
      }
    }
    if (candidates.size() > 1) {
      throw new IOException(
          "%s: the columns %s all contain split names. Rename the one to use to \"split\""
              .formatted(table.file(), candidates.stream().map(table.header()::get).toList()));
    }
    return candidates.stream().mapToInt(column -> column).findFirst();
  }
}

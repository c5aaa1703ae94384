package dev.mien.cli.rows;

import static java.util.Objects.requireNonNullElse;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.Gesture;
import dev.mien.cli.Messages;
import dev.mien.cli.study.StudyTags;
import dev.mien.stream.Mood;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Fixed-width text columns. The source is last, so that its length does not affect the alignment.
 */
final class TableLayout<R extends Row> implements Layout<R> {
  private static final int TIME_WIDTH = 7;

  private final List<Column<R>> columns = new ArrayList<>();
  private final int topColumnIndex;
  private final List<Column<R>> studyColumns;

  /** A negative width aligns to the left. */
  private record Column<R>(String heading, int width, Function<R, Object> getValue) {
    Column(String heading, Function<R, Object> getValue) {
      this(heading, Math.max(3, heading.length()), getValue);
    }

    String pad(Object value) {
      String text = Messages.escapeControls(value.toString());
      String padding = " ".repeat(Math.max(0, Math.abs(width) - text.length()));
      return width < 0 ? " " + text + padding : padding + text;
    }
  }

  /** Puts the top label and a column for each label between two groups of fixed columns. */
  private TableLayout(
      List<Column<R>> leadingColumns,
      RowOptions options,
      BiFunction<R, String, Object> getLabelValue,
      List<Column<R>> trailingColumns) {
    List<String> labels = options.labels();
    studyColumns = createStudyColumns(options);
    topColumnIndex = leadingColumns.size();
    int maxLabelLength =
        labels.stream().map(Messages::escapeControls).mapToInt(String::length).max().orElse(0);
    Stream<String> fixedHeadings =
        Stream.of(leadingColumns, trailingColumns, studyColumns)
            .flatMap(List::stream)
            .map(Column::heading);
    HeadingAllocator headings =
        new HeadingAllocator(Stream.concat(fixedHeadings, Stream.of("top", "source")).toList());
    columns.addAll(leadingColumns);
    columns.add(new Column<>("top", -Math.max(3, maxLabelLength), row -> row.top().orElseThrow()));
    for (String label : labels) {
      String name = Emotion.ofLabel(label).isPresent() ? label.substring(0, 3) : label;
      columns.add(
          new Column<>(headings.allocate("label", name), row -> getLabelValue.apply(row, label)));
    }
    columns.addAll(trailingColumns);
  }

  static TableLayout<FrameRow> ofFrames(RowOptions options) {
    return new TableLayout<FrameRow>(
        List.of(
            new Column<>("time", TIME_WIDTH, row -> formatSeconds(row.scores().time())),
            new Column<>("face", row -> row.scores().face().map(f -> "" + f.id()).orElse("-"))),
        options,
        (row, label) -> Math.round(100 * row.scores().get(label)),
        List.of(
            new Column<>("valence", 8, row -> Decimals.round(row.scores().valence(), 2)),
            new Column<>("looking", row -> row.scores().isLookingAtCamera() ? "yes" : "no"),
            new Column<>("talking", row -> row.scores().isTalking() ? "yes" : "no"),
            new Column<>("gesture", row -> row.scores().gesture().map(Gesture::label).orElse("-")),
            new Column<>("arousal", row -> Decimals.round(row.scores().arousal(), 2))));
  }

  static TableLayout<VisitRow> ofVisits(RowOptions options) {
    return new TableLayout<VisitRow>(
        List.of(
            new Column<>("face", row -> row.visit().faceId()),
            new Column<>("start", TIME_WIDTH, row -> formatSeconds(row.visit().start())),
            new Column<>("end", TIME_WIDTH, row -> formatSeconds(row.visit().end())),
            new Column<>("total", TIME_WIDTH, row -> formatSeconds(row.visit().mood().total()))),
        options,
        (row, label) -> formatPercent(row, mood -> mood.timeInLabel(label)),
        List.of(
            new Column<>("valence", 8, row -> Decimals.round(row.visit().mood().meanValence(), 2)),
            new Column<>("looking", row -> formatPercent(row, Mood::timeLooking)),
            new Column<>("talking", row -> formatPercent(row, Mood::timeTalking)),
            new Column<>("blinks", row -> row.visit().mood().blinks()),
            createActionColumn("smile", Action.SMILE),
            createActionColumn("frown", Action.BROW_LOWER),
            createActionColumn("brows", Action.BROW_RAISE),
            createGestureColumn("nods", Gesture.NOD),
            createGestureColumn("shakes", Gesture.SHAKE)));
  }

  @Override
  public String formatHeader() {
    return joinCells(columns, Column::heading)
        + joinCells(studyColumns, Column::heading)
        + " source\n";
  }

  @Override
  public String formatRow(R row) {
    Function<Column<R>, Object> getValue = column -> column.getValue().apply(row);
    List<Column<R>> resultColumns = columns.subList(topColumnIndex, columns.size());
    return joinCells(columns.subList(0, topColumnIndex), getValue)
        + (row.top().isPresent()
            ? joinCells(resultColumns, getValue)
            : formatUnread(resultColumns, row.getUnreadReason()))
        + joinCells(studyColumns, getValue)
        + " "
        + Messages.escapeControls(row.source())
        + "\n";
  }

  private String joinCells(List<Column<R>> selected, Function<Column<R>, Object> getValue) {
    StringBuilder text = new StringBuilder();
    selected.forEach(column -> text.append(column.pad(getValue.apply(column))).append(' '));
    return text.toString();
  }

  private String formatUnread(List<Column<R>> selected, String reason) {
    String text = " " + reason;
    return text
        + " ".repeat(Math.max(1, joinCells(selected, column -> "").length() - text.length()));
  }

  private static Column<VisitRow> createActionColumn(String heading, Action action) {
    return new Column<>(heading, row -> formatPercent(row, mood -> mood.timeInAction(action)));
  }

  private static Column<VisitRow> createGestureColumn(String heading, Gesture gesture) {
    return new Column<>(heading, row -> row.visit().mood().gestures().getOrDefault(gesture, 0));
  }

  /** Returns a column for each kind of value that the study has, as wide as the longest. */
  private List<Column<R>> createStudyColumns(RowOptions options) {
    List<Column<R>> created = new ArrayList<>();
    for (String heading : StudyTags.NONE.asMap().keySet()) {
      options.studyTags().stream()
          .flatMap(tags -> Stream.ofNullable(tags.asMap().get(heading)))
          .mapToInt(value -> Math.max(heading.length(), Messages.escapeControls(value).length()))
          .max()
          .ifPresent(width ->
              created.add(
                  new Column<>(
                      heading,
                      -width,
                      row -> requireNonNullElse(row.studyValues().get(heading), "-"))));
    }
    return created;
  }

  private static Object formatSeconds(Duration time) {
    return Decimals.round(time.toNanos() / 1e9, 2);
  }

  private static Object formatPercent(VisitRow row, Function<Mood, Duration> getTime) {
    Mood mood = row.visit().mood();
    return mood.total().isZero()
        ? "-"
        : Math.round(100.0 * getTime.apply(mood).toNanos() / mood.total().toNanos());
  }
}

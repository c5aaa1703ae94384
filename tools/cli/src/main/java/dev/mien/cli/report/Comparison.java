package dev.mien.cli.report;

import dev.mien.stream.Mood;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table that compares groups of visits, by a name and a condition. The participant is the unit of
 * analysis: each has the same weight in a group, whatever the length of their recordings.
 */
final class Comparison {
  private final String id;
  private final String title;
  private final String nameHeading;
  private final Map<String, Map<String, Group>> groupsByNameAndCondition = new LinkedHashMap<>();

  /**
   * The template's view of the table.
   *
   * @param hasSamples whether any row has several participants, and so a standard deviation
   */
  record View(
      String id,
      String title,
      String nameHeading,
      boolean hasConditions,
      boolean hasSamples,
      List<RowView> rows) {}

  /** The template's view of one group. */
  record RowView(
      String name, String condition, Metric participantCount, Totals totals, Metric deviation) {}

  private static final class Group {
    private final Map<Object, List<Mood>> moodsByParticipant = new LinkedHashMap<>();
  }

  /** Creates an empty table with the HTML {@code id}. */
  Comparison(String id, String title, String nameHeading) {
    this.id = id;
    this.title = title;
    this.nameHeading = nameHeading;
  }

  /**
   * Adds a mood to a group, unless {@code name} is null or the face was never read.
   *
   * @param participant any value that is equal for the same participant
   */
  void add(@Nullable String name, @Nullable String condition, Object participant, Mood mood) {
    if (name != null && !mood.total().isZero()) {
      groupsByNameAndCondition
          .computeIfAbsent(name, _ -> new LinkedHashMap<>())
          .computeIfAbsent(Objects.requireNonNullElse(condition, ""), _ -> new Group())
          .moodsByParticipant
          .computeIfAbsent(participant, _ -> new ArrayList<>())
          .add(mood);
    }
  }

  /** Returns the number of distinct names. */
  int getNameCount() {
    return groupsByNameAndCondition.size();
  }

  View createView(Palette palette) {
    List<RowView> rows = new ArrayList<>();
    groupsByNameAndCondition.forEach((name, groups) ->
        groups.forEach((condition, group) -> rows.add(createRow(name, condition, group, palette))));
    boolean hasConditions = rows.stream().anyMatch(row -> !row.condition().isEmpty());
    boolean hasSamples = rows.stream().anyMatch(row -> row.participantCount().sortKey() > 1);
    return new View(id, title, nameHeading, hasConditions, hasSamples, rows);
  }

  private static RowView createRow(String name, String condition, Group group, Palette palette) {
    var statistics = new MoodStatistics(List.copyOf(group.moodsByParticipant.values()));
    return new RowView(
        name,
        condition,
        Metric.ofDecimal("n", group.moodsByParticipant.size(), 0),
        Totals.createWithRates(statistics, palette),
        Metric.ofDecimal("SD", statistics.computeStandardDeviation(Mood::meanValence), 2));
  }
}

package dev.mien.cli.study;

import java.util.List;
import java.util.stream.Stream;

/** The columns of a study's table, each with its accepted headings in order of preference. */
enum StudyColumn {
  FILE("file|video|recording|path|clip|photo|image|source", "|name|path|file"),
  PARTICIPANT("participant|subject|person", "|id|name|no|nr|number|code"),
  CONDITION("condition|group|treatment", "|id|name"),
  INTERVAL("interval|task|segment|phase", "|id|name"),
  START("start|onset|begin|from", StudyColumn.TIME_SUFFIXES),
  END("end|offset|stop|to", StudyColumn.TIME_SUFFIXES),
  RESTING_FACE("restingface|neutral|baseline", "|file|video|recording");

  private static final String TIME_SUFFIXES = "|time|s|(s)|time(s)|seconds|(seconds)";

  private final String stems;
  private final String suffixes;

  StudyColumn(String stems, String suffixes) {
    this.stems = stems;
    this.suffixes = suffixes;
  }

  /** Returns each stem combined with each suffix. */
  List<String> getHeadings() {
    return Stream.of(stems.split("\\|"))
        .flatMap(stem -> Stream.of(suffixes.split("\\|")).map(stem::concat))
        .toList();
  }
}

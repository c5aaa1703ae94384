package dev.mien.cli.study;

import static dev.mien.cli.TestScores.ofSeconds;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyTest {
  private static final String TABLE =
      """
      file,participant,condition,interval,start,end,resting_face
      a.mp4,P1,Old,search,0:10,1:05.5,rest.mp4
      a.mp4,P1,Old,checkout,1:05.5,,
      b.mp4,P1,New,,,,
      """;

  @TempDir Path directory;
  private final List<String> errors = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  @BeforeEach
  void createFiles() throws IOException {
    for (String name : List.of("a.mp4", "b.mp4", "rest.mp4")) {
      Files.createFile(directory.resolve(name));
    }
  }

  @Test
  void mergesRowsByFileAndSharesRestingFaceWithinParticipant() throws IOException {
    Path rest = directory.resolve("rest.mp4");
    var intervals =
        List.of(
            new Interval("search", "Old", ofSeconds(10), ofSeconds(65.5)),
            new Interval("checkout", "Old", ofSeconds(65.5), null));
    assertThat(read(TABLE).getRecordings())
        .containsExactly(
            new Recording(directory.resolve("a.mp4"), "P1", "Old", rest, intervals),
            new Recording(directory.resolve("b.mp4"), "P1", "New", rest, List.of()));
    assertThat(errors).isEmpty();
    assertThat(warnings).isEmpty();
  }

  @Test
  void readsSpreadsheetExportLikeCleanTable() throws IOException {
    String exported =
        """
        Checkout study;;;;;;;
        File name;Subject ID;Condition;Task;Start (s);End (s);Neutral;Notes
        A.MP4;P1 ;Old;search;10;65,5;rest.mp4;late
        ;;;;;;;
        .\\a.mp4;p1;OLD;checkout;00:01:05,500;;;
        b.mp4;P1;New
        """;
    Path file = directory.resolve("exported.csv");
    Files.writeString(file, exported.replace("\n", "\r\n"), UTF_16);
    assertThat(Study.read(file, List.of(), errors::add, warnings::add).getRecordings())
        .isEqualTo(read(TABLE).getRecordings());
    assertThat(warnings).singleElement().asString().endsWith("ignoring the columns notes");
  }

  @Test
  void normalizesNamesAndNumbers() throws IOException {
    String table =
        "file,task,start,end\na.mp4,cafe\u0301\u00a0bill,0E+00,1.5e+01\na.mp4,Café bill.,２０,\n";
    assertThat(read(table).getRecordings().getFirst().intervals())
        .containsExactly(
            new Interval("café bill", null, ofSeconds(0), ofSeconds(15)),
            new Interval("café bill", null, ofSeconds(20), null));
  }

  @Test
  void includesStartAndExcludesEndOfInterval() throws IOException {
    Recording recording = read(TABLE).getRecordings().getFirst();
    assertThat(recording.getTags(ofSeconds(9.99), ofSeconds(9.99)))
        .isEqualTo(new StudyTags("P1", "Old", null));
    assertThat(recording.getTags(ofSeconds(10), ofSeconds(10)).interval()).isEqualTo("search");
    assertThat(recording.getTags(ofSeconds(65.5), ofSeconds(65.5)).interval())
        .isEqualTo("checkout");
    assertThat(recording.getTags(ofSeconds(0), ofSeconds(70)).interval())
        .isEqualTo("search; checkout");
  }

  @Test
  void appliesDifferingConditionsOnlyWithinTheirIntervals() throws IOException {
    Recording recording =
        read("file,condition,interval,start,end\na.mp4,Old,task,0,5\na.mp4,New,task,10,15\n")
            .getRecordings()
            .getFirst();
    assertThat(List.of(1, 7, 12))
        .map(seconds -> recording.getTags(ofSeconds(seconds), ofSeconds(seconds)).condition())
        .containsExactly("Old", null, "New");
  }

  @Test
  void findsFileAmongInputsOnlyIfOneMatches() throws IOException {
    Path first = Files.createFile(Files.createDirectory(directory.resolve("1")).resolve("c.mp4"));
    Path second = Files.createFile(Files.createDirectory(directory.resolve("2")).resolve("c.mp4"));
    String table = "file,participant\nc.mp4,P3\n";
    assertThat(read(table, first).findRecording(first)).map(Recording::participant).hasValue("P3");
    assertThatThrownBy(() -> read(table, first, second))
        .hasMessageContaining("row 2: 'c.mp4' matches several inputs");
  }

  @Test
  void reportsMissingFileAndKeepsOtherRows() throws IOException {
    assertThat(read("file,participant\nmissing.mp4,P1\nb.mp4,P2\n").getRecordings()).hasSize(1);
    assertThat(errors).singleElement().asString().contains("row 2: no such file", "missing.mp4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          a.mp4,P1 => expected a CSV table with a header row
          file,participant => no rows below its header
          file,participant|,P1 => row 2: "file" is empty
          file,participant|a.mp4,P1|a.mp4,P2 => row 3: "participant" is 'P2', but an earlier row
          file,condition|a.mp4,Old|a.mp4,New => row 3: "condition" is 'New', but an earlier row
          file,task,start,duration|a.mp4,x,1,2 => both or neither of the columns
          file,task,start,end|a.mp4,,1,2 => row 2: "interval" is empty
          file,task,start,end|a.mp4,x,2,2 => row 2: "end" must be later than "start"
          file,task,start,end|a.mp4,x,soon,2 => row 2: expected a time such as 90
          file;task;start;end|a.mp4;x;0;1,500 => row 2: the time '1,500' is ambiguous
          file,task,start (ms),end (ms)|a.mp4,x,0,5|a.mp4,y,5,9 => all cover the whole file
          file,person,neutral|a.mp4,P1,x.png|b.mp4,P1,y.png|rest.mp4,P1, => row 4: "resting_face" is empty
          """)
  void rejectsInvalidTable(String rows, String expectedMessage) {
    assertThatThrownBy(() -> read(rows.replace('|', '\n')))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(expectedMessage);
  }

  private Study read(String table, Path... inputs) throws IOException {
    Path file = Files.writeString(directory.resolve("study.csv"), table);
    return Study.read(file, List.of(inputs), errors::add, warnings::add);
  }
}

package dev.mien.cli.rows;

import static dev.mien.cli.TestScores.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.mien.Action;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.Status;
import dev.mien.cli.TestScores;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.StudyTags;
import dev.mien.cli.study.TaggedVisit;
import dev.mien.cli.study.VideoVisits;
import dev.mien.stream.Mood;
import dev.mien.stream.Visit;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.DuplicateHeaderMode;
import org.junit.jupiter.api.Test;

class RowFormatterTest {
  private static final List<String> EMOTIONS = EmotionScores.noFace(ofSeconds(0)).labels();
  private static final List<String> CUSTOM_LABELS = List.of("bored", "engaged");
  private static final List<String> SPECIAL_LABELS =
      List.of("=1+1", "Talking", "label_Talking", "time", "x", "a;\"b\",c", "\033[2J\n", "困惑");

  private static final Visit VISIT =
      new Visit(
          3,
          ofSeconds(1),
          ofSeconds(6),
          new Mood(
              Map.of("engaged", ofSeconds(4)),
              ofSeconds(3),
              ofSeconds(1),
              -0.25,
              2,
              Optional.of(new Mood.Moment(ofSeconds(1.5), 0.5)),
              Optional.of(new Mood.Moment(ofSeconds(2.5), -0.75)),
              Map.of(Action.BROW_LOWER, ofSeconds(2)),
              Map.of(Gesture.SHAKE, 3)),
          0.125,
          -0.5);

  private static final VideoVisits VISITS =
      new VideoVisits(List.of(new TaggedVisit(VISIT, StudyTags.NONE)), List.of(), List.of());

  @Test
  void keepsReleasedColumnsFirst() {
    assertThat(RowFormatter.byFrame(createOptions(Format.CSV, EMOTIONS, false)).formatHeader())
        .startsWith(
            "source,frame,time,face,status,top,anger,disgust,fear,happiness,neutral,sadness,"
                + "surprise,x,y,width,height,valence,smile,")
        .endsWith(",yaw,pitch,roll,looking,talking,gesture,arousal\n");
  }

  @Test
  void writesEachValueInItsColumn() throws IOException {
    double[] actions = new double[Action.values().length];
    actions[Action.JAW_DROP.ordinal()] = 0.5;
    EmotionScores face =
        TestScores.of(2, 1.5, EMOTIONS, 1, 0, 0, 3, 0, 0, 0)
            .withSignals(actions, true, false)
            .withGesture(Gesture.NOD);
    RowFormatter rows = RowFormatter.byFrame(createOptions(Format.CSV, EMOTIONS, true));
    assertThat(
            parseCsv(
                rows,
                rows.formatFrame(
                    createRecording("a.mp4"),
                    45,
                    ofSeconds(1.5),
                    List.of(face),
                    OptionalLong.of(2))))
        .containsAllEntriesOf(
            Map.of("frame", "45", "time", "1.500000", "top", "happiness", "anger", "0.250000"))
        .containsAllEntriesOf(
            Map.of("valence", "0.500000", "jaw_drop", "0.500000", "yaw", "-5.000000", "y", "20"))
        .containsAllEntriesOf(Map.of("looking", "true", "talking", "false", "gesture", "nod"))
        .containsEntry("arousal", Decimals.round(face.arousal()).toString())
        .containsAllEntriesOf(Map.of("landmarks_0_x", "0.13", "landmarks_67_y", "-67.00"));
    assertThat(parseCsv(rows, rows.formatPhoto(createRecording("empty.png"), List.of())))
        .containsAllEntriesOf(Map.of("status", "NO_FACE", "anger", "0.000000"))
        .containsAllEntriesOf(
            Map.of("face", "", "gesture", "", "x", "", "yaw", "", "landmarks_67_y", ""));
  }

  @Test
  void writesLibraryJsonAfterSourceAndFrame() {
    EmotionScores face = TestScores.of(1, 0, CUSTOM_LABELS, 1, 3);
    JsonObject json =
        parseJson(
            RowFormatter.byFrame(createOptions(Format.JSONL, CUSTOM_LABELS, true))
                .formatPhoto(createRecording("a.png"), List.of(face)));
    assertThat(List.copyOf(json.keySet()))
        .startsWith("source", "frame", "time", "face", "status", "top", "scores", "box")
        .containsSequence(face.asJson().keySet())
        .endsWith("landmarks");
    assertThat(json.get("scores")).hasToString("{\"bored\":0.250000,\"engaged\":0.750000}");
    assertThat(json.getAsJsonArray("landmarks").get(2)).hasToString("{\"x\":2.13,\"y\":-2.00}");

    JsonObject noFace =
        parseJson(
            RowFormatter.byFrame(createOptions(Format.JSONL, CUSTOM_LABELS, false))
                .formatPhoto(createRecording("a.png"), List.of()));
    assertThat(noFace.getAsJsonObject("scores").keySet()).containsExactlyElementsOf(CUSTOM_LABELS);
    assertThat(noFace.get("box").isJsonNull()).isTrue();
  }

  @Test
  void writesVisitAsOneRowInEveryFormat() throws IOException {
    RowFormatter csv = RowFormatter.byVisit(createOptions(Format.CSV, CUSTOM_LABELS, false));
    assertThat(csv.formatHeader() + csv.formatVisits(createRecording("a.mp4"), VISITS))
        .isEqualTo(
            "source,face,start,end,top,total,bored,engaged,valence,looking,talking,blinks,"
                + "most_positive_time,most_positive_valence,most_negative_time,most_negative_valence,"
                + "actions_smile,actions_brow_lower,actions_brow_raise,gestures_nod,gestures_shake,"
                + "start_valence,end_valence\n"
                + "\"a.mp4\",3,1.000000,6.000000,engaged,4.000000,0.000000,4.000000,-0.250000,"
                + "3.000000,1.000000,2,1.500000,0.500000,2.500000,-0.750000,"
                + "0.000000,2.000000,0.000000,0,3,0.125000,-0.500000\n");
    RowFormatter table = RowFormatter.byVisit(createOptions(Format.TABLE, CUSTOM_LABELS, false));
    assertThat(table.formatHeader() + table.formatVisits(createRecording("a.mp4"), VISITS))
        .isEqualTo(
            """
            face   start     end   total  top     bored engaged  valence looking talking blinks smile frown brows nods shakes  source
               3    1.00    6.00    4.00  engaged     0     100    -0.25      75      25      2     0    50     0    0      3  a.mp4
            """);
    JsonObject json =
        parseJson(
            RowFormatter.byVisit(createOptions(Format.JSONL, CUSTOM_LABELS, false))
                .formatVisits(createRecording("a.mp4"), VISITS));
    assertThat(List.copyOf(json.keySet()))
        .startsWith("source")
        .containsSequence(VISIT.asJson().keySet());
  }

  @Test
  void writesPhotoFaceAsVisitWithLabel() throws IOException {
    RowFormatter rows = RowFormatter.byVisit(createOptions(Format.CSV, EMOTIONS, false));
    EmotionScores face = TestScores.of(1, 0, EMOTIONS, 0, 0, 0, 3, 1, 0, 0);
    assertThat(parseCsv(rows, rows.formatPhoto(createRecording("a.png"), List.of(face))))
        .containsAllEntriesOf(
            Map.of("top", "happiness", "total", "0.000000", "valence", "0.625000"));
  }

  @Test
  void escapesFormulasAndDuplicateHeadings() throws IOException {
    RowFormatter rows = RowFormatter.byFrame(createOptions(Format.CSV, SPECIAL_LABELS, false));
    Map<String, String> row =
        parseCsv(
            rows,
            rows.formatPhoto(
                createRecording("=1+1\033.png"), List.of(createScoresWithTop("=1+1"))));
    assertThat(row)
        .containsAllEntriesOf(Map.of("source", "./=1+1\\u001b.png", "top", "'=1+1"))
        .containsAllEntriesOf(Map.of("time", "0.000000", "x", "10", "talking", "false"))
        .containsEntry("label_=1+1", "1.000000")
        .containsKeys("label_Talking", "label_label_Talking", "label_time", "label_x")
        .containsKeys("a;\"b\",c", "困惑");
  }

  @Test
  void escapesControlCharactersInLabels() {
    List<EmotionScores> faces = List.of(createScoresWithTop("\033[2J\n"));
    for (Format format : Format.values()) {
      for (RowFormatter rows :
          List.of(
              RowFormatter.byFrame(createOptions(format, SPECIAL_LABELS, false)),
              RowFormatter.byVisit(createOptions(format, SPECIAL_LABELS, false)))) {
        assertThat(rows.formatHeader()).doesNotContain("\033");
        assertThat(rows.formatPhoto(createRecording("a.png"), faces))
            .hasLineCount(1)
            .contains("\\u001b[2J");
      }
    }
    assertThat(
            parseJson(
                    RowFormatter.byFrame(createOptions(Format.JSONL, SPECIAL_LABELS, false))
                        .formatPhoto(createRecording("a"), faces))
                .get("top")
                .getAsString())
        .isEqualTo("\033[2J\n");
  }

  @Test
  void alignsTableColumns() {
    for (List<String> labels : List.of(EMOTIONS, CUSTOM_LABELS, SPECIAL_LABELS)) {
      double[] weights = new double[labels.size()];
      Arrays.fill(weights, 1);
      List<EmotionScores> faces =
          List.of(
              TestScores.of(1, 0, labels, weights),
              EmotionScores.unread(ofSeconds(0), TestScores.createFace(2), Status.COVERED, labels));
      for (RowFormatter rows :
          List.of(
              RowFormatter.byFrame(createOptions(Format.TABLE, labels, false)),
              RowFormatter.byVisit(createOptions(Format.TABLE, labels, false)))) {
        assertThat(rows.formatHeader().trim().split(" +")).doesNotHaveDuplicates();
        assertThat(
                rows.formatPhoto(createRecording("a.png"), faces)
                    .lines()
                    .map(line -> line.indexOf("a.png")))
            .containsOnly(rows.formatHeader().indexOf("source"));
      }
    }
  }

  @Test
  void showsGestureAndArousalInTable() {
    RowFormatter rows = RowFormatter.byFrame(createOptions(Format.TABLE, EMOTIONS, false));
    EmotionScores face =
        EmotionScores.builder().action(Action.JAW_DROP, 1).gesture(Gesture.SHAKE).build();
    assertThat(rows.formatHeader()).endsWith("gesture arousal  source\n");
    assertThat(rows.formatPhoto(createRecording("a.png"), List.of(face)))
        .containsPattern("shake +" + Decimals.round(face.arousal(), 2) + "  a.png");
  }

  @Test
  void writesStudyValuesAsTextForLargestFaceOfPhoto() throws IOException {
    var recording = new Recording(Path.of("a.png"), "=1+1", "a long condition", null, List.of());
    List<StudyTags> tags = recording.listTags().toList();
    List<EmotionScores> faces =
        List.of(TestScores.of(1, 0, CUSTOM_LABELS, 1, 3), TestScores.of(2, 0, CUSTOM_LABELS, 1, 3));

    RowFormatter csv = RowFormatter.byVisit(new RowOptions(Format.CSV, CUSTOM_LABELS, false, tags));
    assertThat(parseCsv(csv, csv.formatPhoto(recording, faces.subList(0, 1))))
        .containsAllEntriesOf(
            Map.of("participant", "'=1+1", "condition", "a long condition", "interval", ""));

    RowFormatter table =
        RowFormatter.byFrame(new RowOptions(Format.TABLE, CUSTOM_LABELS, false, tags));
    assertThat(table.formatHeader()).endsWith(" participant  condition         source\n");
    assertThat(table.formatPhoto(recording, faces))
        .contains(" =1+1         a long condition  a.png\n")
        .endsWith(" -            a long condition  a.png\n");
  }

  private static RowOptions createOptions(Format format, List<String> labels, boolean landmarks) {
    return new RowOptions(format, labels, landmarks, List.of());
  }

  private static Recording createRecording(String file) {
    return Recording.createUnlisted(Path.of(file));
  }

  private static EmotionScores createScoresWithTop(String label) {
    return TestScores.of(
        1,
        0,
        SPECIAL_LABELS,
        SPECIAL_LABELS.stream().mapToDouble(each -> each.equals(label) ? 1 : 0).toArray());
  }

  private static JsonObject parseJson(String line) {
    return JsonParser.parseString(line).getAsJsonObject();
  }

  private static Map<String, String> parseCsv(RowFormatter rows, String line) throws IOException {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setHeader()
            .setDuplicateHeaderMode(DuplicateHeaderMode.DISALLOW)
            .get();
    List<CSVRecord> records =
        format.parse(new StringReader(rows.formatHeader() + line)).getRecords();
    assertThat(records).singleElement().matches(CSVRecord::isConsistent);
    return records.get(0).toMap();
  }
}

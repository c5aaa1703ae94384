package dev.mien.cli.report;

import static dev.mien.cli.TestScores.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.cli.TestScores;
import dev.mien.cli.study.Recording;
import dev.mien.stream.Mood;
import dev.mien.stream.Visit;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final List<String> LABELS = List.of("happiness", "sadness");

  @TempDir Path directory;

  @Test
  void showsTotalsAndExtremesOfVisit() throws IOException {
    String page =
        renderPage(
            LABELS,
            file -> {
              file.addFrame(createFrame(60), List.of(TestScores.of(1, 60, LABELS, 6, 4)));
              file.addFrame(createFrame(61), List.of(TestScores.of(1, 61, LABELS, 9, 1)));
              file.addFrame(createFrame(63), List.of(TestScores.of(1, 63, LABELS, 2, 8)));
              file.addFrame(createFrame(64), List.of(TestScores.of(1, 64, LABELS, 3, 7)));
              file.addVisit(createVisit(1, 60, 64, Map.of("happiness", 3.0, "sadness", 1.0), 0.3));
            });
    assertThat(extractText(page))
        .contains("clip.mp4 1 visit 4.0 s happiness 75% +0.30 50% 25%")
        .contains("Visit 1 1:00.0 – 1:04.0 Read 4.0 s Mean valence +0.30")
        .contains("happiness 3.0 s 75% 90% 1:01.0 sadness 1.0 s 25% 80% 1:03.0")
        .contains("Most positive +0.80 1:01.0 Most negative −0.60 1:03.0");
    assertThat(page)
        .contains("aspect-ratio:2.0\"><i style=\"left:25.0%;top:80.0%")
        .contains("class=\"up\" d=\"M0 0H0V-20H250V-80H750V0H1000V0Z\"")
        .contains("class=\"down\" d=\"M0 0H750V60H1000V0Z\"");
  }

  @Test
  void weightsVisitsByTimeInFileRow() throws IOException {
    String page =
        renderPage(
            LABELS,
            file -> {
              file.addFrame(
                  createFrame(0),
                  List.of(TestScores.of(1, 0, LABELS, 1, 0), TestScores.of(2, 0, LABELS, 0, 1)));
              file.addVisit(createVisit(2, 0, 1, Map.of("sadness", 1.0), -1));
              file.addVisit(createVisit(1, 0, 3, Map.of("happiness", 3.0), 1));
            });
    assertThat(extractText(page))
        .containsSubsequence(
            "2 visits 4.0 s happiness 75% +0.50", "Visit 1 3.0 s", "Visit 2 1.0 s");
  }

  @Test
  void listsEightLongestVisitsAndChartsAll() throws IOException {
    String page =
        renderPage(
            LABELS,
            file -> {
              for (int id = 1; id <= 10; id++) {
                file.addFrame(createFrame(0), List.of(TestScores.of(id, 0, LABELS, 1, 0)));
                file.addVisit(createVisit(id, 0, id, Map.of("happiness", id - 1.0), 1));
              }
            });
    assertThat(extractText(page))
        .contains("10 visits in 1 video", "Visit 3 2.0 s", "and 2 shorter ones")
        .contains("Visit 1 0:00.0 – 0:01.0, too brief or unclear to read", "Visit 2 0:00.0")
        .doesNotContain("Visit 2 1.0 s");
  }

  @Test
  void chartsActionsAndGestures() throws IOException {
    var frown = EmotionScores.builder().time(ofSeconds(1)).action(Action.BROW_LOWER, 0.6);
    String page =
        renderPage(
            Emotion.LABELS,
            file -> {
              file.addFrame(createFrame(0), List.of(EmotionScores.builder().build()));
              file.addFrame(createFrame(1), List.of(frown.gesture(Gesture.SHAKE).build()));
              file.addVisit(createVisit(1, 0, 4, Map.of("neutral", 4.0), 0));
            });
    assertThat(page)
        .contains("Frown over time\"><path d=\"M0 0H250V-60H1000V0Z\"")
        .contains("Shakes over time\"><path d=\"M250 0V-100\"")
        .contains("Nods over time\"><path d=\"\"");
  }

  @Test
  void chartsGapWhileFaceIsAbsent() throws IOException {
    String page =
        renderPage(
            LABELS,
            file -> {
              file.addFrame(createFrame(0), List.of(TestScores.of(1, 0, LABELS, 1, 0)));
              file.addFrame(createFrame(1), List.of());
              file.addFrame(createFrame(2), List.of(TestScores.of(1, 2, LABELS, 1, 0)));
              file.addFrame(createFrame(5), List.of());
              file.addVisit(createVisit(1, 0, 4, Map.of("happiness", 3.0), 1));
            });
    assertThat(page).contains("class=\"unread\" d=\"M0 0H250V-100H500V0H1000V0Z\"");
  }

  @Test
  void escapesCustomLabelsAndOmitsValence() throws IOException {
    String markup = "\"><b x='{{name}}'>&";
    List<String> labels = List.of(markup, "neutral");
    String page =
        renderPage(
            labels,
            file -> {
              file.addFrame(createFrame(0), List.of(TestScores.of(1, 0, labels, 3, 1)));
              file.addVisit(createVisit(1, 0, 1, Map.of(markup, 1.0), 0));
            });
    assertThat(page)
        .contains("&#34;&gt;&lt;b x=&#39;{{name}}&#39;&gt;&amp;")
        .doesNotContain("<b x");
    assertThat(extractText(page)).doesNotContainIgnoringCase("valence");
  }

  @Test
  void boundsPageSizeForOneHour() throws IOException {
    List<String> labels = EmotionScores.noFace(ofSeconds(0)).labels();
    Random random = new Random(1);
    String page =
        renderPage(
            labels,
            file -> {
              for (int i = 0; i <= 18_000; i++) {
                double[] weights = random.doubles(7).toArray();
                file.addFrame(
                    createFrame(i / 5.0), List.of(TestScores.of(1, i / 5.0, labels, weights)));
              }
              file.addVisit(createVisit(1, 0, 3600, Map.of("anger", 3600.0), 0));
            });
    assertThat(page.length()).isLessThan(50_000);
    assertThat(extractText(page)).contains("Read 1 h 00 min", "0:00 15:00 30:00 45:00 1:00:00");
  }

  @Test
  void assignsDistinctColorsToManyLabels() {
    List<String> labels = IntStream.range(0, 40).mapToObj(i -> "label " + i).toList();
    assertThat(labels.stream().map(new Palette(labels)::getCssColor))
        .doesNotHaveDuplicates()
        .allMatch(color -> color.matches("#\\p{XDigit}{6}"));
  }

  private static ImageFrame createFrame(double seconds) {
    return ImageFrame.wrap(ByteBuffer.allocate(100 * 50), 100, 50, 100, PixelFormat.GRAY)
        .at(ofSeconds(seconds));
  }

  private static Visit createVisit(
      long id, double start, double end, Map<String, Double> seconds, double valence) {
    var times = new HashMap<String, Duration>();
    seconds.forEach((label, time) -> times.put(label, ofSeconds(time)));
    return new Visit(
        id,
        ofSeconds(start),
        ofSeconds(end),
        new Mood(
            times,
            ofSeconds((end - start) / 2),
            ofSeconds((end - start) / 4),
            valence,
            0,
            Optional.of(new Mood.Moment(ofSeconds(start + 1), 0.8)),
            Optional.of(new Mood.Moment(ofSeconds(end - 1), -0.6))));
  }

  private String renderPage(List<String> labels, Consumer<FileReport> addResults)
      throws IOException {
    Path page = directory.resolve("report.html");
    Recording clip = Recording.createUnlisted(Path.of("study", "clip.mp4"));
    try (Report report = new Report(page, List.of(clip), labels)) {
      FileReport file = report.createFileReport(clip);
      addResults.accept(file);
      report.add(file, List.of());
      report.write("", List.of());
    }
    return Files.readString(page);
  }

  private static String extractText(String page) {
    return page.replaceAll("(?s)<style>.*</style>|<script>.*</script>|<[^>]*>", " ")
        .replaceAll("\\s+", " ");
  }
}

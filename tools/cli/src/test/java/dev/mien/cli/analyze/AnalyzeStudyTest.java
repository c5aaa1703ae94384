package dev.mien.cli.analyze;

import static dev.mien.cli.CommandResult.runAnalyze;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.ImageFrame;
import dev.mien.cli.CommandResult;
import dev.mien.video.internal.VideoWriter;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyzeStudyTest {
  private static final Path PORTRAITS = Path.of(System.getProperty("mien.root"), "portraits");
  private static final Path SMILING = PORTRAITS.resolve("astronaut.png");

  @TempDir static Path directory;

  /** A smile, at 5 frames a second from 0 to 2 s. */
  private static Path smileVideo;

  @BeforeAll
  static void writeVideos() throws IOException {
    BufferedImage smiling = ImageIO.read(SMILING.toFile());
    BufferedImage pair = new BufferedImage(900, 600, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = pair.createGraphics();
    graphics.drawImage(ImageIO.read(PORTRAITS.resolve("grace_hopper.jpg").toFile()), 0, 0, null);
    graphics.drawImage(smiling, 512, 0, null);
    graphics.dispose();
    smileVideo = writeVideo("smile.mp4", smiling);
    // A large neutral face on the left, and a small smile on the right.
    writeVideo("pair.mp4", pair);
  }

  @Test
  void tagsFramesAndSummarizesIntervals() throws IOException {
    Path table =
        writeTable(
            """
            file,participant,condition,interval,start,end
            smile.mp4,P1,Old,first,0.4,1
            smile.mp4,P1,New,second,1,
            """);
    CommandResult frames = runAnalyze("jsonl", "--study", table, "--to", "1.1");
    assertThat(frames.getColumn("participant")).containsOnly("P1");
    assertThat(frames.getColumn("condition"))
        .containsExactly("null", "null", "Old", "Old", "Old", "New");

    CommandResult intervals = runAnalyze("jsonl", "--study", table, "--by", "interval");
    assertThat(intervals.getColumn("interval")).containsExactly("first", "second");
    assertThat(intervals.getColumn("start")).map(Double::valueOf).containsExactly(0.4, 1.0);
    assertThat(intervals.getColumn("total")).map(Double::valueOf).containsExactly(0.4, 1.0);
    assertThat(intervals.parseRows())
        .map(row -> row.getAsJsonObject("actions").get("smile").getAsDouble())
        .containsExactly(0.4, 1.0);

    CommandResult visits = runAnalyze("jsonl", "--study", table, "--by", "visit");
    assertThat(visits.getColumn("condition")).containsExactly("Old; New");
    assertThat(visits.parseRows().getFirst().getAsJsonObject("actions").get("smile").getAsDouble())
        .isGreaterThan(1);
  }

  @Test
  void excludesBystanderFromParticipantAndComparisons() throws IOException {
    Path table = writeTable("file,participant,condition\npair.mp4,P2,Old\n");
    Path report = directory.resolve("bystander.html");
    CommandResult result = runAnalyze("jsonl", "--study", table, "--by=visit", "--report", report);
    assertThat(result.getColumn("top")).containsExactly("neutral", "happiness");
    assertThat(result.getColumn("participant")).containsExactly("P2", "null");
    assertThat(Files.readString(report).split("id=\"conditions\"|id=\"videos\"", -1)[1])
        .contains("neutral <small>100%")
        .doesNotContain("happiness");
  }

  @Test
  void excludesFacesByRegionAndSize() {
    Path pair = directory.resolve("pair.mp4");
    assertThat(runAnalyze("jsonl", pair, "--by=visit", "--region=0.55,0,0.45,1").getColumn("top"))
        .containsExactly("happiness");
    assertThat(runAnalyze("jsonl", pair, "--by=visit", "--min-face-size=0.15").getColumn("top"))
        .containsExactly("neutral");
  }

  @Test
  void measuresActionsFromGivenRestingFace() throws IOException {
    assertThat(getMaxSmile(runAnalyze("jsonl", smileVideo))).isGreaterThan(0.5);
    assertThat(getMaxSmile(runAnalyze("jsonl", smileVideo, "--resting-face", SMILING)))
        .isLessThan(0.2);
    Path table = writeTable("file,resting_face\nsmile.mp4,smile.mp4\n");
    assertThat(getMaxSmile(runAnalyze("jsonl", "--study", table))).isLessThan(0.2);
  }

  @Test
  void failsBeforeAnyRowIfRestingFaceIsUnreadable() throws IOException {
    Path blank = writeVideo("blank.mp4", new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY));
    CommandResult result = runAnalyze("csv", smileVideo, "--resting-face", blank);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("blank.mp4: cannot measure a resting face");
  }

  @Test
  void reportsUnlistedInputAndIntervalAfterEndOfVideo() throws IOException {
    Path table = writeTable("file,interval,start,end\nsmile.mp4,late,01:30:00,\n");
    CommandResult result = runAnalyze("jsonl", smileVideo, SMILING, "--study", table, "--by=visit");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("astronaut.png: not listed in", "'late' starts at 5400.0 s");
    assertThat(result.getColumn("interval")).containsExactly("null", "null");
  }

  @Test
  void neverOverwritesRestingFace() throws IOException {
    Path rest = Files.copy(SMILING, directory.resolve("rest.png"));
    assertThat(
            runAnalyze("csv", SMILING, "--resting-face", rest, "--annotate", rest, "--overwrite")
                .err())
        .contains("one of the inputs");
    assertThat(rest).hasSameBinaryContentAs(SMILING);
  }

  private static double getMaxSmile(CommandResult result) {
    assertThat(result.err()).isEmpty();
    return result.parseRows().stream()
        .mapToDouble(row -> row.getAsJsonObject("actions").get("smile").getAsDouble())
        .max()
        .orElseThrow();
  }

  private static Path writeTable(String text) throws IOException {
    return Files.writeString(directory.resolve("study.csv"), text);
  }

  private static Path writeVideo(String name, BufferedImage image) throws IOException {
    Path file = directory.resolve(name);
    try (VideoWriter writer = VideoWriter.create(file, 5)) {
      for (int millis = 0; millis <= 2000; millis += 200) {
        writer.write(ImageFrame.of(image).at(Duration.ofMillis(millis)));
      }
    }
    return file;
  }
}

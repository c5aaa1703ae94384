package dev.mien.cli.analyze;

import static dev.mien.cli.CommandResult.runAnalyze;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.cli.CommandResult;
import dev.mien.cli.TestScores;
import dev.mien.video.internal.VideoWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyzeTest {
  private static final Path PORTRAITS = Path.of(System.getProperty("mien.root"), "portraits");
  private static final Path SMILING = PORTRAITS.resolve("astronaut.png");

  @TempDir Path directory;

  @Test
  void readsDirectoryInNameOrder() {
    CommandResult result = runAnalyze("jsonl", PORTRAITS);
    assertThat(result.status()).isZero();
    assertThat(result.getColumn("top")).containsExactly("happiness", "neutral");
  }

  @Test
  void alignsTableColumns() {
    List<String> lines = runAnalyze("table", SMILING).out().lines().toList();
    assertThat(lines.get(1)).matches(" +0.00 +\\d+  happiness( +\\d+){7}  .*");
    assertThat(lines.get(1).substring(lines.get(0).indexOf("source")))
        .isEqualTo(SMILING.toString());
  }

  @Test
  void printsBuildVersion() {
    assertThat(runAnalyze("table", "--version").out()).matches("Mien \\d+\\.\\d+\\S*\\R");
  }

  @Test
  void appliesRotationAndKeepsVariableFrameTimes() throws IOException {
    CommandResult result = runAnalyze("jsonl", writeVideo("phone.mp4"));
    assertThat(result.getColumn("time"))
        .map(Double::valueOf)
        .containsExactly(0.0, 0.04, 0.3, 0.35, 1.0);
    assertThat(result.getColumn("top")).containsOnly("happiness");
  }

  @Test
  void reportsInvalidFilesAndReadsTheRest() throws IOException {
    byte[] bytes = Files.readAllBytes(writeVideo("whole.mkv"));
    Path truncated =
        Files.write(directory.resolve("cut.mkv"), Arrays.copyOf(bytes, bytes.length / 2));
    Path empty = Files.createFile(directory.resolve("empty.mp4"));
    Path playlist =
        Files.writeString(directory.resolve("list.mp4"), "ffconcat version 1.0\nfile whole.mkv\n");
    CommandResult result = runAnalyze("jsonl", truncated, empty, playlist, SMILING);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .contains("cut.mkv: the video is cut off", "empty.mp4: the file is empty", "list.mp4: ");
    assertThat(result.getColumn("source")).endsWith(SMILING.toString());
  }

  @Test
  void writesRowForFrameWithoutFace() throws IOException {
    Path blank = directory.resolve("blank.mp4");
    try (VideoWriter writer = VideoWriter.create(blank, 25)) {
      writer.write(ImageFrame.wrap(ByteBuffer.allocate(64 * 64), 64, 64, 64, PixelFormat.GRAY));
    }
    assertThat(runAnalyze("csv", blank).out()).hasLineCount(2).contains(",0,0.000000,,NO_FACE,,");
  }

  @Test
  void writesSignalsAndLandmarks() {
    JsonObject row = runAnalyze("jsonl", SMILING, "--landmarks").parseRows().get(0);
    assertThat(row.get("valence").getAsDouble()).isGreaterThan(0.8);
    assertThat(row.getAsJsonObject("actions").keySet()).contains("smile", "jaw_drop");
    assertThat(row.getAsJsonObject("pose").get("yaw").getAsDouble()).isBetween(-20.0, 20.0);
    assertThat(row.getAsJsonArray("landmarks")).hasSize(68);
  }

  @Test
  void keepsOriginalTimesAndFrameNumbersInRange() throws IOException {
    Path clip = writeVideo("clip.mp4");
    Path copy = directory.resolve("copy.mp4");
    CommandResult part =
        runAnalyze("jsonl", clip, "--from", "0:00.3", "--to", "1", "--annotate", copy);
    assertThat(part.getColumn("frame")).containsExactly("2", "3");
    assertThat(part.getColumn("time")).containsExactly("0.300000", "0.350000");
    assertThat(runAnalyze("jsonl", copy).getColumn("time")).containsExactly("0.000000", "0.050000");
    assertThat(runAnalyze("jsonl", clip, "--fps", "4").getColumn("frame"))
        .containsExactly("0", "2", "4");

    CommandResult late = runAnalyze("jsonl", clip, SMILING, "--from", "1:00:00");
    assertThat(late.err()).contains("clip.mp4: the video has no frame between --from and --to");
    assertThat(late.getColumn("source")).containsExactly(SMILING.toString());
  }

  @Test
  void rejectsInvalidOptions() {
    for (String options :
        List.of(
            "--fps=0",
            "--fps=NaN",
            "--from=-1",
            "--from=1:75",
            "--to=soon",
            "--to=0",
            "--from=2 --to=0:02",
            "--by=person",
            "--by=interval",
            "--region=0,0,1",
            "--region=0.5,0,0.6,1",
            "--min-face-size=80",
            "--by=visit --landmarks")) {
      CommandResult result = runAnalyze("csv", (Object[]) (options + " a.mp4").split(" "));
      assertThat(result.status()).as(options).isEqualTo(2);
      assertThat(result.out()).isEmpty();
    }
  }

  @Test
  void writesOneVisitForEachFaceInEachFile() throws IOException {
    Path clip = writeVideo("clip.mp4");
    CommandResult result = runAnalyze("jsonl", "--by", "visit", clip, SMILING, clip, clip);
    assertThat(result.getColumn("face")).containsExactly("1", "1", "1", "1");
    assertThat(result.getColumn("top")).containsOnly("happiness");
    assertThat(result.getColumn("total")).map(Double::valueOf).containsExactly(1.0, 0.0, 1.0, 1.0);
  }

  @Test
  void keepsPartialOutputsOfTruncatedVideo() throws IOException {
    Path truncated = directory.resolve("cut.mkv");
    ImageFrame smiling = ImageFrame.read(SMILING);
    try (VideoWriter writer = VideoWriter.create(truncated, 25)) {
      // The fourth frame differs from the third, so its data fills the second half of the
      // file.
      for (int i = 0; i < 6; i++) {
        writer.write(smiling.rotated(i < 3 ? 0 : 180).at(Duration.ofMillis(500L * i)));
      }
    }
    byte[] bytes = Files.readAllBytes(truncated);
    Files.write(truncated, Arrays.copyOf(bytes, bytes.length * 3 / 4));
    Path copy = directory.resolve("copy.mp4");
    Path report = directory.resolve("report.html");
    CommandResult result =
        runAnalyze("jsonl", truncated, "--by", "visit", "--annotate", copy, "--report", report);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("cut.mkv: the video is cut off");
    assertThat(result.getColumn("top")).containsExactly("happiness");
    assertThat(runAnalyze("jsonl", copy).getColumn("time"))
        .isEqualTo(runAnalyze("jsonl", truncated).getColumn("time"));
    assertThat(report).content().contains("incomplete", "the video is cut off", "Visit 1");
  }

  @Test
  void findsHeicAvifAndPgmInDirectory() throws IOException {
    Path fixtures = PORTRAITS.resolveSibling("emotion-video/src/test/resources/dev/mien/video");
    Files.copy(fixtures.resolve("plain.avif"), directory.resolve("a.avif"));
    Files.copy(fixtures.resolve("plain.heic"), directory.resolve("b.HEIC"));
    Files.writeString(directory.resolve("c.pgm"), "P2 2 2 255 0 80 160 240\n");
    CommandResult result = runAnalyze("jsonl", directory);
    assertThat(result.err()).isEmpty();
    assertThat(result.getColumn("source")).hasSize(3);
  }

  @Test
  void skipsAnnotatedOutputOfEarlierRun() throws IOException {
    Path photo = Files.copy(SMILING, directory.resolve("photo.png"));
    for (Path copy : List.of(directory.resolve("out"), directory.resolve("marked.png"))) {
      for (int i = 0; i < 2; i++) {
        assertThat(
                runAnalyze("jsonl", directory, "--annotate", copy, "--overwrite")
                    .getColumn("source"))
            .containsExactly(photo.toString());
      }
      Files.move(copy, directory.resolve("." + copy.getFileName()));
    }
  }

  @Test
  void replacesReportOnlyWithOverwrite() throws IOException {
    Path report = Files.writeString(directory.resolve("report.html"), "last week's");
    CommandResult rejected = runAnalyze("csv", SMILING, "--report", report);
    assertThat(rejected.err()).contains("the file exists; add --overwrite");
    assertThat(rejected.out()).isEmpty();
    assertThat(report).hasContent("last week's");
    assertThat(runAnalyze("csv", SMILING, "--report", report, "--overwrite").status()).isZero();
    assertThat(report).content().contains("astronaut.png", "happiness");
  }

  @Test
  void transliteratesCaptionToAscii() {
    assertThat(Overlay.formatCaption(TestScores.of(2, 0, List.of("ennuyé\n", "скука"), 3, 1)))
        .isEqualTo("2  ennuye\\u000a 75%");
    assertThat(Overlay.formatCaption(TestScores.of(2, 0, List.of("ennuyé", "скука"), 1, 3)))
        .isEqualTo("2  skuka 75%");
  }

  @Test
  void writesAnnotatedCopiesAndReport() throws IOException {
    Path out = directory.resolve("out");
    Path report = directory.resolve("report.html");
    CommandResult result =
        runAnalyze(
            "table",
            SMILING,
            SMILING,
            writeVideo("a&b.mp4"),
            "--annotate",
            out,
            "--report",
            report);
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder("astronaut.png", "astronaut-2.png", "a&b.mp4");
    assertThat(runAnalyze("jsonl", out.resolve("a&b.mp4")).getColumn("time")).hasSize(5);
    assertThat(report).content().contains("a&amp;b.mp4", "<svg");
  }

  @Test
  void neverOverwritesInput() throws IOException {
    Path photo = Files.copy(SMILING, directory.resolve("photo.png"));
    assertThat(runAnalyze("table", photo, "--annotate", directory, "--overwrite").err())
        .contains("one of the inputs");
    assertThat(runAnalyze("table", "--annotate", photo, SMILING).err()).contains("the file exists");
    assertThat(photo).hasSameBinaryContentAs(SMILING);
  }

  private Path writeVideo(String name) throws IOException {
    Path file = directory.resolve(name);
    ImageFrame rotated = ImageFrame.read(SMILING).rotated(-90);
    try (VideoWriter writer = VideoWriter.create(file, 25, 90)) {
      for (int millis : new int[] {0, 40, 300, 350, 1000}) {
        writer.write(rotated.at(Duration.ofMillis(millis)));
      }
    }
    return file;
  }
}

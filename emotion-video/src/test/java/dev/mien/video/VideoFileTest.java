package dev.mien.video;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mien.ImageFrame;
import dev.mien.video.Fixtures.FrameSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class VideoFileTest {
  static final List<String> TEN_FRAME_CLIPS =
      List.of(
          "index-last.mp4",
          "index-first.mp4",
          "fragments.mp4",
          "sized.webm",
          "live.webm",
          "clip.avi",
          "mjpeg.avi",
          "clip.flv",
          "clip.gif",
          "clip.ts",
          "clip.m2ts",
          "mpeg1.mpg",
          "mpeg2.mpg");
  static final List<String> FIFTY_FRAME_CLIPS =
      List.of("h264.mp4", "h264.mkv", "h264.ts", "bare.h264", "hevc.mp4");
  static final List<String> IRREGULAR_CLIPS = List.of("trimmed.mp4", "paused.mp4");

  @TempDir Path directory;

  @ParameterizedTest
  @FieldSource({"TEN_FRAME_CLIPS", "FIFTY_FRAME_CLIPS"})
  void readsEveryFrame(String name) throws IOException {
    assertConstantFrameRate(
        Fixtures.readFrames(Fixtures.getPath(name)), TEN_FRAME_CLIPS.contains(name) ? 10 : 50);
  }

  @ParameterizedTest
  @FieldSource("TEN_FRAME_CLIPS")
  void ignoresTrailingPadding(String name) throws IOException {
    Path file = Files.write(directory.resolve(name), Fixtures.readBytes(name));
    assertThat(Fixtures.readFrames(Files.write(file, new byte[100], APPEND))).hasSize(10);
  }

  @ParameterizedTest
  @FieldSource({"TEN_FRAME_CLIPS", "FIFTY_FRAME_CLIPS", "IRREGULAR_CLIPS"})
  void selectionPreservesPixelsTimesAndNumbers(String name) throws IOException {
    List<FrameSummary> allFrames = Fixtures.readFrames(Fixtures.getPath(name));
    for (int threads : new int[] {1, 3}) {
      for (int from : new int[] {0, 1, 200, 440, 480, 930, 1480, 1960, 30_000}) {
        for (int slotMillis : new int[] {40, 130, 200}) {
          int to = from + 900;
          List<FrameSummary> expected = new ArrayList<>();
          long lastSlot = -1;
          for (FrameSummary frame : allFrames) {
            long slotIndex = (frame.millis() - from + 1) / slotMillis;
            if (frame.millis() >= from && frame.millis() < to && slotIndex > lastSlot) {
              expected.add(frame);
              lastSlot = slotIndex;
            }
          }
          Video.Builder builder =
              Video.builder().threads(threads).maxFrameRate(1000.0 / slotMillis);
          assertThat(
                  Fixtures.readFrames(
                      builder.from(ofMillis(from)).to(ofMillis(to)).open(Fixtures.getPath(name))))
              .as("from %d, one in %d ms, %d threads", from, slotMillis, threads)
              .isEqualTo(expected);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"h264.ts, an-hour-later.ts", "an-hour-later.ts, h264.ts", "h264.ts, h264.ts"})
  void continuesTimesAcrossJoinedRecordings(String first, String second) throws IOException {
    Path file = Files.write(directory.resolve("joined.ts"), Fixtures.readBytes(first));
    List<FrameSummary> frames =
        Fixtures.readFrames(Files.write(file, Fixtures.readBytes(second), APPEND));

    assertConstantFrameRate(frames, 100);
    assertThat(Fixtures.readFrames(Video.builder().from(Duration.ofSeconds(3)).open(file)))
        .isEqualTo(frames.subList(75, 100));
  }

  /** FFmpeg delays the first recording's last packet to the end, so the rest is a frame early. */
  @Test
  void readsJoinedRecordingWithDifferentPid() throws IOException {
    Path file = Files.write(directory.resolve("joined.ts"), Fixtures.readBytes("h264.ts"));
    List<FrameSummary> frames =
        Fixtures.readFrames(Files.write(file, Fixtures.readBytes("renumbered.ts"), APPEND));

    assertConstantFrameRate(frames.subList(0, 99), 99);
  }

  @Test
  void keepsPauseInMp4() throws IOException {
    assertThat(Fixtures.readFrames(Fixtures.getPath("paused.mp4")).subList(19, 21))
        .extracting(FrameSummary::millis)
        .containsExactly(760L, 20_800L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"paused.ts", "paused.mkv"})
  void keepsPauseInMpegTsAsInMatroska(String name) throws IOException {
    assertThat(Fixtures.readFrames(Fixtures.getPath(name)))
        .extracting(FrameSummary::millis)
        .containsExactly(0L, 40L, 80L, 120L, 160L, 30_200L, 30_240L, 30_280L, 30_320L, 30_360L);
  }

  /** MPEG-PS has timestamps on only some frames, so the pause may be located a few frames late. */
  @Test
  void keepsPauseInMpegPs() throws IOException {
    assertThat(Fixtures.readFrames(Fixtures.getPath("paused.mpg")))
        .extracting(FrameSummary::millis)
        .hasSize(10)
        .endsWith(30_320L, 30_360L);
  }

  @Test
  void doesNotTreatBackwardSeekAsDiscontinuity() throws IOException {
    Path file = Fixtures.getPath("time-lapse.mp4");
    Video.Builder builder = Video.builder().threads(8).from(Duration.ofSeconds(45));

    assertThat(Fixtures.readFrames(builder.open(file)))
        .isEqualTo(Fixtures.readFrames(file).subList(45, 50));
  }

  @Test
  void doesNotReportLongLastFrameAsTruncation() throws IOException {
    assertThat(Fixtures.readFrames(Fixtures.getPath("slow.flv")))
        .hasSize(10)
        .last()
        .extracting(FrameSummary::millis)
        .isEqualTo(9000L);
  }

  @Test
  void appliesEditList() throws IOException {
    List<FrameSummary> trimmed = Fixtures.readFrames(Fixtures.getPath("trimmed.mp4"));

    assertConstantFrameRate(trimmed, 42);
    assertThat(trimmed.get(0).pixelHash())
        .isEqualTo(Fixtures.readFrames(Fixtures.getPath("h264.mp4")).get(8).pixelHash());
  }

  @ParameterizedTest
  @ValueSource(strings = {"turned-by-container.mp4", "turned-by-message.mp4"})
  void rotatesEveryFrameUpright(String name) throws IOException {
    List<Integer> expectedHashes = new ArrayList<>();
    try (Video stored = Video.open(Fixtures.getPath("h264.mp4"))) {
      stored.forEach(
          frame -> expectedHashes.add(Arrays.hashCode(Fixtures.readPixels(frame.rotated(-90)))));
    }

    assertThat(Fixtures.readFrames(Fixtures.getPath(name)))
        .extracting(FrameSummary::pixelHash)
        .isEqualTo(expectedHashes);
    assertThat(
            Fixtures.readFrames(Video.builder().from(ofMillis(1600)).open(Fixtures.getPath(name))))
        .extracting(FrameSummary::pixelHash)
        .isEqualTo(expectedHashes.subList(40, 50));
  }

  @Test
  void keepsFramesValidAfterClose() throws IOException {
    List<ImageFrame> kept = new ArrayList<>();
    try (Video video = Video.open(Fixtures.getPath("h264.mp4"))) {
      video.forEach(kept::add);
      assertThat(video.duration()).contains(Duration.ofSeconds(2));
      assertThat(video.frameRate()).isEqualTo(25);
    }

    assertThat(kept)
        .map(frame -> Arrays.hashCode(Fixtures.readPixels(frame)))
        .isEqualTo(
            Fixtures.readFrames(Fixtures.getPath("h264.mp4")).stream()
                .map(FrameSummary::pixelHash)
                .toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void closeEndsIteration(int threads) throws IOException {
    Video video = Video.builder().threads(threads).open(Fixtures.getPath("h264.mp4"));
    Iterator<ImageFrame> frames = video.iterator();
    frames.next();
    assertThatIllegalStateException().isThrownBy(video::iterator).withMessageContaining("once");

    video.close();
    video.close();

    assertThat(frames).isExhausted();
  }

  @Test
  void rejectsInvalidSettings() {
    Video.Builder builder = Video.builder();
    assertThatIllegalArgumentException().isThrownBy(() -> builder.from(ofMillis(-1)));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.maxFrameRate(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.threads(0));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> builder.from(ofMillis(9)).to(ofMillis(9)).open(Fixtures.getPath("clip.avi")));
  }

  @Test
  void reportsNoDamageInRealRecordings() throws IOException {
    Path clips = Path.of(System.getProperty("mien.root"), "../shared/data/clips");
    assumeTrue(Files.isDirectory(clips), "Needs ../shared/data/clips");
    try (Stream<Path> files = Files.walk(clips)) {
      for (Path file : files.filter(each -> MediaKind.byName(each).isPresent()).toList()) {
        assertThat(Fixtures.readFrames(Video.builder().maxFrameRate(1).open(file)))
            .as("%s", file)
            .isNotEmpty();
      }
    }
  }

  private static void assertConstantFrameRate(List<FrameSummary> frames, int count) {
    assertThat(frames)
        .extracting(FrameSummary::number)
        .isEqualTo(LongStream.range(0, count).boxed().toList());
    assertThat(frames).allMatch(frame -> frame.millis() == 40 * frame.number());
  }
}

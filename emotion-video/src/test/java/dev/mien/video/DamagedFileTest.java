package dev.mien.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.video.Fixtures.FrameSummary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

// A native call ignores interrupts, so only a separate thread can time out.
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedFileTest {
  private static final int TRIAL_COUNT = 12;

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "0, 0, 1, 0.00",
    "3, 0, 1, 0.12",
    "3, 0, 4, 0.12",
    "9, 0, 4, 0.36",
    "1, 8, 1, 0.04",
    "5, 8, 4, 0.20"
  })
  void skipsAndReportsDamagedFrame(int frame, int headerByteCount, int threads, String time)
      throws IOException {
    byte[] bytes = Fixtures.readBytes("mjpeg.avi");
    int start = -1;
    for (int i = 0; i <= frame; i++) {
      start = new String(bytes, ISO_8859_1).indexOf("\377\330\377", start + 1);
    }
    Arrays.fill(bytes, start - headerByteCount, start + 400, (byte) 0);
    Path file = writeFile("damaged.avi", bytes);
    List<FrameSummary> expected = Fixtures.readFrames(Fixtures.getPath("mjpeg.avi"));
    expected.remove(frame);
    String message = file + ": skipped 1 damaged frame near " + time + " s";
    Video.Builder builder = Video.builder().threads(threads);

    List<FrameSummary> frames = new ArrayList<>();
    assertThatThrownBy(() -> Fixtures.readFramesInto(frames, builder.open(file)))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage(message);
    assertThat(frames).isEqualTo(expected);

    List<String> warnings = new ArrayList<>();
    assertThat(Fixtures.readFrames(builder.onDamage(warnings::add).open(file))).isEqualTo(expected);
    assertThat(warnings).containsExactly(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264.mp4", "h264.mkv", "h264.ts", "hevc.mp4"})
  void recoversAtNextKeyFrame(String name) throws IOException {
    byte[] bytes = Fixtures.readBytes(name);
    // MPEG-TS can lose whole frames of this size undetectably, so a key frame is damaged there.
    int start = name.endsWith(".ts") ? 188 * 47 + 60 : bytes.length * 2 / 5;
    Arrays.fill(bytes, start, start + 700, (byte) 0);
    List<String> warnings = new ArrayList<>();

    List<FrameSummary> frames =
        Fixtures.readFrames(Video.builder().onDamage(warnings::add).open(writeFile(name, bytes)));

    FrameSummary last = Fixtures.readFrames(Fixtures.getPath(name)).get(49);
    assertThat(frames)
        .last()
        .extracting(FrameSummary::millis, FrameSummary::pixelHash)
        .containsExactly(last.millis(), last.pixelHash());
    assertThat(warnings).singleElement().asString().contains("damaged");
  }

  @ParameterizedTest
  @FieldSource("dev.mien.video.VideoFileTest#TEN_FRAME_CLIPS")
  @FieldSource("dev.mien.video.VideoFileTest#FIFTY_FRAME_CLIPS")
  void terminatesWithMonotonicTimesAfterRandomDamage(String name) throws IOException {
    List<FrameSummary> intact = Fixtures.readFrames(Fixtures.getPath(name));
    Random random = new Random(1);
    // The first third of a file is left intact, which suffices unless the index is at the end.
    boolean hasTrailingIndex = List.of("index-last.mp4", "h264.mp4", "hevc.mp4").contains(name);
    int changedTrialCount = 0;
    for (int trial = 0; trial < TRIAL_COUNT; trial++) {
      byte[] bytes = Fixtures.readBytes(name);
      for (int i = 0; i < 8; i++) {
        bytes[bytes.length / 3 + random.nextInt(bytes.length * 2 / 3)] = (byte) random.nextInt();
      }
      Path file = writeFile(name, bytes);
      List<FrameSummary> frames = new ArrayList<>();
      try {
        Fixtures.readFramesInto(frames, Video.builder().onDamage(_ -> {}).open(file));
      } catch (IOException | UncheckedIOException e) {
        // With a damage listener, only a file without any readable frame may fail.
        assertThat(e).hasMessageStartingWith(file + ": ");
        assertThat(frames).isEmpty();
      }
      assertThat(frames).extracting(FrameSummary::millis).isSorted();
      assertThat(frames).extracting(FrameSummary::number).isSorted().doesNotHaveDuplicates();
      assertThat(frames)
          .as("trial %d", trial)
          .hasSizeGreaterThanOrEqualTo(hasTrailingIndex ? 0 : 1);
      changedTrialCount += !frames.isEmpty() && !frames.equals(intact) ? 1 : 0;
    }

    // The checks above are vacuous if no frame is read, or if the damage changes nothing.
    assertThat(changedTrialCount).isPositive();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "index-last.mp4",
        "index-first.mp4",
        "fragments.mp4",
        "sized.webm",
        "live.webm",
        "h264.mkv",
        "clip.avi",
        "mjpeg.avi",
        "clip.flv"
      })
  void reportsTruncation(String name) throws IOException {
    byte[] intact = Fixtures.readBytes(name);
    for (int length :
        new int[] {40, intact.length / 4, intact.length * 4 / 5, intact.length * 9 / 10}) {
      Path file = writeFile(name, Arrays.copyOf(intact, length));
      assertThatThrownBy(() -> Fixtures.readFrames(file), "cut at %d", length)
          .hasMessageStartingWith(file + ": ")
          .hasMessageContaining("cut off");
    }
  }

  @Test
  void doesNotReportUnreadableRangeAsTruncation() throws IOException {
    byte[] bytes = Fixtures.readBytes("mjpeg.avi");
    Arrays.fill(bytes, bytes.length / 2, bytes.length * 4 / 5, (byte) 0);
    List<String> warnings = new ArrayList<>();

    List<FrameSummary> frames =
        Fixtures.readFrames(
            Video.builder().onDamage(warnings::add).open(writeFile("hole.avi", bytes)));

    assertThat(frames).endsWith(Fixtures.readFrames(Fixtures.getPath("mjpeg.avi")).get(9));
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("damaged frames from")
        .doesNotContain("cut off");
  }

  @Test
  void returnsFramesBeforeTruncation() throws IOException {
    byte[] intact = Fixtures.readBytes("h264.mkv");
    Path file = writeFile("cut.mkv", Arrays.copyOf(intact, intact.length * 4 / 5));
    List<String> warnings = new ArrayList<>();

    List<FrameSummary> frames =
        Fixtures.readFrames(Video.builder().onDamage(warnings::add).open(file));

    assertThat(frames.subList(0, 24))
        .isEqualTo(Fixtures.readFrames(Fixtures.getPath("h264.mkv")).subList(0, 24));
    assertThat(warnings)
        .singleElement()
        .asString()
        .startsWith(file + ": the video is cut off after 1.");
  }

  @Test
  void reportsTruncationAtPacketBoundaryAsDamagedFrame() throws IOException {
    Path file = writeFile("cut.mpg", Arrays.copyOf(Fixtures.readBytes("mpeg2.mpg"), 2048));
    assertThatThrownBy(() -> Fixtures.readFrames(file)).hasMessageContaining("damaged frame");
  }

  @Test
  void acceptsRecordingThatStartsBetweenKeyFrames() throws IOException {
    byte[] intact = Fixtures.readBytes("h264.ts");
    Path file = writeFile("late.ts", Arrays.copyOfRange(intact, 188 * 20, intact.length));

    assertThat(Fixtures.readFrames(file))
        .hasSizeBetween(14, 38)
        .allMatch(frame -> frame.millis() == 40 * frame.number());
  }

  @Test
  void rejectsNonVideoOnOpen() throws IOException {
    Path page = Files.writeString(directory.resolve("page.mp4"), "<html>Not found</html>");
    Path empty = writeFile("empty.mp4", new byte[0]);

    assertThatIOException()
        .isThrownBy(() -> Video.open(page))
        .withMessageEndingWith("unsupported format");
    assertThatIOException()
        .isThrownBy(() -> Video.open(empty))
        .withMessage(empty + ": the file is empty");
    assertThatIOException()
        .isThrownBy(() -> Video.open(directory))
        .withMessageEndingWith("not a regular file");
  }

  private Path writeFile(String name, byte[] bytes) throws IOException {
    return Files.write(directory.resolve(name), bytes);
  }
}

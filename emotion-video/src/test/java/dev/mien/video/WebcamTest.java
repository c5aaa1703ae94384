package dev.mien.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EIO;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_ERROR;
import static org.bytedeco.ffmpeg.global.avutil.av_log;

import dev.mien.video.Fixtures.FrameSummary;
import dev.mien.video.MockServer.Client;
import dev.mien.video.MockServer.Script;
import dev.mien.video.internal.Ffmpeg;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Needs no camera: a loopback server simulates a driver that blocks until access is granted. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WebcamTest {
  private static final Duration TIMEOUT = Duration.ofMillis(400);

  @Test
  void waitsForPermissionAndReportsDisconnect() throws IOException {
    Script delayedPermission =
        client -> {
          Thread.sleep(2 * TIMEOUT.toMillis());
          String frame = "FRAME\n" + "x".repeat(16);
          String frames = "YUV4MPEG2 W4 H4 F25:1 Cmono\n" + frame.repeat(3);
          client.send(frames.getBytes(StandardCharsets.US_ASCII));
        };
    try (MockServer driver = new MockServer(delayedPermission)) {
      List<FrameSummary> frames = new ArrayList<>();
      assertThatThrownBy(() -> Fixtures.readFramesInto(frames, open(driver, Duration.ofMinutes(1))))
          .hasMessageStartingWith("webcam: the live video was dropped");
      assertThat(frames).last().extracting(FrameSummary::millis).isEqualTo(80L);
    }
  }

  @Test
  void timesOutWithoutPermission() throws IOException {
    try (MockServer driver = new MockServer(Client::stall)) {
      assertThatIOException()
          .isThrownBy(() -> open(driver, Duration.ofMillis(500)))
          .withMessage("webcam: no video within 0.5 s; allow it");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void reportsMissingCameraOrLibrary(@TempDir Path directory) {
    String device = directory.resolve("video7").toString();
    assertThatIOException()
        .isThrownBy(() -> Video.builder().webcam(device))
        .withMessageStartingWith("webcam " + device + ": ")
        .withMessageMatching(".*(No such file.*plugged in|install these packages: libxcb1).*");
  }

  @ParameterizedTest
  @CsvSource({"640x480, 30, 1", "1280x720, 30, 2", "1280x720, 29.97, 3", "1920x1080, 25, 5"})
  void opensFirstSupportedMode(String size, String frameRate, int expectedAttempts)
      throws IOException {
    AtomicInteger attempts = new AtomicInteger();

    negotiateWithAvFoundation(size, frameRate, attempts);

    assertThat(attempts).hasValue(expectedAttempts);
  }

  @Test
  void reportsUnsupportedModeInsteadOfPermission() {
    assertThatIOException()
        .isThrownBy(() -> negotiateWithAvFoundation("1280x720", "7", new AtomicInteger()))
        .withMessageStartingWith("webcam: it supports none of the frame rates")
        .withMessageNotContaining("allow it");
  }

  /** Simulates FFmpeg's macOS driver, for a camera with one mode. */
  private static void negotiateWithAvFoundation(
      String size, String frameRate, AtomicInteger attempts) throws IOException {
    Ffmpeg.load("webcam");
    new WebcamDevice("webcam", "avfoundation", "default:none", Duration.ZERO, "allow it")
        .negotiateMode(mode -> {
          attempts.incrementAndGet();
          if (mode.getOrDefault("video_size", size).equals(size)
              && mode.getOrDefault("framerate", "29.97").equals(frameRate)) {
            return 0;
          }
          av_log(null, AV_LOG_ERROR, "Selected framerate is not supported by the device.\n");
          return AVERROR_EIO();
        });
  }

  private static Video open(MockServer driver, Duration permissionTimeout) throws IOException {
    String url = driver.getUri("tcp").toString();
    WebcamDevice webcam =
        new WebcamDevice("webcam", "yuv4mpegpipe", url, permissionTimeout, "allow it");
    return Video.builder().timeout(TIMEOUT).openInput(timeout -> new WebcamInput(webcam, timeout));
  }
}

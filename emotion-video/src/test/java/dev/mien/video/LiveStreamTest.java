package dev.mien.video;

import static dev.mien.video.MockCameras.DISCONNECT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.ImageFrame;
import dev.mien.video.Fixtures.FrameSummary;
import dev.mien.video.MockServer.Client;
import dev.mien.video.MockServer.Script;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LiveStreamTest {
  @ParameterizedTest
  @ValueSource(strings = {"http", "rtsp"})
  void continuesTimesWhenCameraIsReopened(String scheme) throws IOException {
    try (MockServer server = new MockServer(createCamera(scheme, DISCONNECT))) {
      List<FrameSummary> frames = new ArrayList<>();
      for (int token = 0; token < 3; token++) {
        URI address = URI.create(server.getUri(scheme) + "?token=" + token);
        assertThatThrownBy(() -> Fixtures.readFramesInto(frames, Video.connect(address)))
            .isInstanceOf(UncheckedIOException.class);
      }

      assertThat(frames).hasSizeGreaterThanOrEqualTo(3).extracting(FrameSummary::millis).isSorted();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"http", "rtsp"})
  void reconnectsAfterDisconnectAndFailedAttempt(String scheme) throws IOException {
    Script camera = createCamera(scheme, DISCONNECT);
    try (MockServer server =
            new MockServer(runInSequence(camera, DISCONNECT, camera, Client::stall));
        Video video = Video.builder().reconnect().connect(server.getUri(scheme))) {
      // The last frame of a connection is never dropped, so this number is reached.
      long lastFrameNumber = scheme.equals("rtsp") ? 99 : 9;
      List<Duration> times = new ArrayList<>();
      List<Long> numbers = new ArrayList<>();
      for (Iterator<ImageFrame> frames = video.iterator();
          video.frameNumber() < lastFrameNumber; ) {
        times.add(frames.next().time().orElseThrow());
        numbers.add(video.frameNumber());
      }

      assertThat(times).isSorted();
      assertThat(numbers).isSorted().doesNotHaveDuplicates().endsWith(lastFrameNumber);
      assertThat(server.getConnectionCount()).isGreaterThanOrEqualTo(3);
    }
  }

  @Test
  void throwsWhenOutageExceedsLimit() throws IOException {
    try (MockServer server =
        new MockServer(runInSequence(MockCameras.streamMjpeg(5, DISCONNECT), DISCONNECT))) {
      Video video = Video.builder().reconnect(Duration.ofSeconds(1)).connect(server.getUri("http"));

      assertThatThrownBy(() -> Fixtures.readFrames(video))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContaining("cannot connect");
      // Attempts start after 0.25 s, 0.75 s and 1 s at the earliest.
      assertThat(server.getConnectionCount()).isBetween(2, 4);
    }
  }

  @Test
  void endsAtSelectedTimeDuringOutage() throws IOException {
    try (MockServer server =
        new MockServer(runInSequence(MockCameras.streamMjpeg(2, DISCONNECT), DISCONNECT))) {
      Video.Builder builder = Video.builder().reconnect().to(Duration.ofMillis(700));

      assertThat(Fixtures.readFrames(builder.connect(server.getUri("http")))).isNotEmpty();
    }
  }

  @Test
  void closeEndsPendingReconnection() throws Exception {
    CountDownLatch reconnecting = new CountDownLatch(1);
    CountDownLatch disconnected = new CountDownLatch(1);
    Script unresponsive =
        client -> {
          reconnecting.countDown();
          try {
            client.stall();
          } finally {
            disconnected.countDown();
          }
        };
    try (MockServer server =
        new MockServer(runInSequence(MockCameras.streamMjpeg(2, DISCONNECT), unresponsive))) {
      Video video =
          Video.builder().reconnect().timeout(Duration.ofDays(1)).connect(server.getUri("http"));
      Iterator<ImageFrame> frames = video.iterator();
      reconnecting.await();

      video.close();

      disconnected.await();
      assertThat(frames).isExhausted();
      assertThat(server.getConnectionCount()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5_000, 60_000})
  void dropsFramesAfterTimestampJump(int jumpMillis) throws Exception {
    byte[] stream = createFlvWithJump(jumpMillis);
    CountDownLatch disconnected = new CountDownLatch(1);
    Script camera =
        client -> {
          client.readRequest();
          client.send("HTTP/1.0 200 OK\nContent-Type: video/x-flv\n\n");
          client.send(stream);
          client.stall();
          disconnected.countDown();
        };
    // Nothing reads the video, so its end is reached only if frames are dropped on the way.
    Video.Builder builder = Video.builder().timeout(Duration.ofSeconds(2));
    try (MockServer server = new MockServer(camera);
        Video video = builder.connect(server.getUri("http"))) {
      disconnected.await();

      video.iterator().next();
      assertThat(video.frameNumber()).isEqualTo(39);
    }
  }

  @ParameterizedTest
  @CsvSource({"text/plain, 0", "text/plain, 2", "application/json, 0", "audio/basic, 2"})
  void skipsMjpegPartsThatAreNotImages(String contentType, int partIndex) throws IOException {
    String body = "Motion: none\n\n-- levels --\n" + "level=3 ".repeat(40);
    Script camera =
        client -> {
          client.readRequest();
          client.send("HTTP/1.0 200 OK\nContent-Type: multipart/x-mixed-replace;boundary=next\n\n");
          for (int i = 0; i < 5; i++) {
            if (i == partIndex) {
              client.send("--next\nContent-Type: " + contentType + "\n\n" + body + "\n");
            }
            MockCameras.sendJpegPart(client);
          }
        };
    try (MockServer server = new MockServer(camera)) {
      List<FrameSummary> frames = new ArrayList<>();
      assertThatThrownBy(
              () -> Fixtures.readFramesInto(frames, Video.connect(server.getUri("http"))))
          .hasMessageContaining("the live video was dropped");

      assertThat(frames.getLast().number()).isEqualTo(4);
    }
  }

  private static Script createCamera(String scheme, Script afterFrames) {
    return scheme.equals("rtsp")
        ? MockCameras.streamRtsp(afterFrames)
        : MockCameras.streamMjpeg(5, afterFrames);
  }

  /** Runs one script for each connection, and the last for all further connections. */
  private static Script runInSequence(Script... scripts) {
    AtomicInteger connectionCount = new AtomicInteger();
    return client ->
        scripts[Math.min(connectionCount.getAndIncrement(), scripts.length - 1)].run(client);
  }

  /** Returns 40 frames without a declared duration, whose timestamps jump after the 20th. */
  private static byte[] createFlvWithJump(int jumpMillis) throws IOException {
    int headerBytes = 13;
    int videoTagType = 9;
    byte[] file = Fixtures.readBytes("clip.flv");
    ByteBuffer stream = ByteBuffer.allocate(4 * file.length).put(file, 0, headerBytes);
    int frameCount = 0;
    while (frameCount < 40) {
      for (int offset = headerBytes, tagBytes; offset < file.length; offset += tagBytes) {
        tagBytes = 15 + (ByteBuffer.wrap(file).getInt(offset) & 0xffffff);
        if (file[offset] == videoTagType) {
          int millis = 40 * frameCount + (frameCount++ < 20 ? 0 : jumpMillis);
          int timestampOffset = stream.position() + 4;
          stream.put(file, offset, tagBytes).putInt(timestampOffset, millis << 8);
        }
      }
    }
    return Arrays.copyOf(stream.array(), stream.position());
  }
}

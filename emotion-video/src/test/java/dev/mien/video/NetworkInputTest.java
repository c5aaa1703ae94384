package dev.mien.video;

import static dev.mien.video.MockCameras.DISCONNECT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.ImageFrame;
import dev.mien.video.Fixtures.FrameSummary;
import dev.mien.video.MockServer.Client;
import dev.mien.video.MockServer.Script;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NetworkInputTest {
  private final Video.Builder shortTimeoutBuilder = Video.builder().timeout(Duration.ofSeconds(1));

  @ParameterizedTest
  @ValueSource(strings = {"index-first.mp4", "h264.mkv", "h264.ts"})
  void readsHttpRecordingLikeLocalFile(String name) throws IOException {
    byte[] file = Fixtures.readBytes(name);
    try (MockServer server = new MockServer(serveFile(file, file.length, DISCONNECT))) {
      assertThat(Fixtures.readFrames(Video.connect(server.getUri("http"))))
          .isEqualTo(Fixtures.readFrames(Fixtures.getPath(name)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264.mkv", "h264.ts"})
  void reportsTruncatedDownload(String name) throws IOException {
    byte[] file = Fixtures.readBytes(name);
    try (MockServer server = new MockServer(serveFile(file, file.length * 4 / 5, DISCONNECT))) {
      assertThatThrownBy(() -> Fixtures.readFrames(Video.connect(server.getUri("http"))))
          .hasMessageContaining("the video is cut off after");
    }
  }

  @Test
  void keepsAllRecordedFramesForSlowConsumer() throws Exception {
    byte[] file = Fixtures.readBytes("h264.mkv");
    try (MockServer server = new MockServer(serveFile(file, file.length, DISCONNECT));
        Video video = shortTimeoutBuilder.connect(server.getUri("http"))) {
      Thread.sleep(1200);
      assertThat(Fixtures.readFrames(video)).hasSize(50);
    }
  }

  @Test
  void readsRtspFramesAndTimes() throws Exception {
    CompletableFuture<List<String>> lastRequest = new CompletableFuture<>();
    try (MockServer server =
        new MockServer(
            MockCameras.streamRtsp(client -> lastRequest.complete(client.readRequest())))) {
      Video video = Video.builder().to(Duration.ofMillis(1800)).connect(server.getUri("rtsp"));

      assertThat(video.duration()).isEmpty();
      List<FrameSummary> file = Fixtures.readFrames(Fixtures.getPath("plain.h264"));
      List<FrameSummary> received = Fixtures.readFrames(video);
      // The offset is not zero if an earlier test had the same port.
      long offsetMillis = received.getLast().millis() - file.get(44).millis();
      assertThat(received)
          .map(frame ->
              new FrameSummary(frame.number(), frame.millis() - offsetMillis, frame.pixelHash()))
          .isSubsetOf(file)
          .endsWith(file.get(44));
      assertThat(lastRequest.get().get(0)).startsWith("TEARDOWN");
      assertThat(server.getConnectionCount()).isOne();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"http", "rtsp"})
  void reportsStalledCamera(String scheme) throws IOException {
    assertFramesThenFailure(scheme, Client::stall, "the video stalled, with no frame for 1 s");
  }

  @ParameterizedTest
  @ValueSource(strings = {"http", "rtsp"})
  void reportsDisconnectedCamera(String scheme) throws IOException {
    assertFramesThenFailure(scheme, DISCONNECT, "the live video was dropped");
  }

  @Test
  void timesOutWhenBytesArriveWithoutFrames() throws IOException {
    Script trickle =
        client -> {
          client.send("--next\nContent-Type: image/jpeg\nContent-Length: 99999\n\n");
          while (true) {
            client.send("x");
            Thread.sleep(20);
          }
        };
    assertFramesThenFailure("http", trickle, "the video stalled");
  }

  @ParameterizedTest
  @ValueSource(strings = {"http", "rtsp"})
  void timesOutWhenServerNeverResponds(String scheme) throws IOException {
    try (MockServer server = new MockServer(Client::stall)) {
      assertThatIOException()
          .isThrownBy(() ->
              shortTimeoutBuilder.timeout(Duration.ofMillis(300)).connect(server.getUri(scheme)))
          .withMessage(server.getOrigin(scheme) + ": no video within 0.3 s");
    }
  }

  @Test
  void doesNotTimeOutWhileSkippingToStart() throws IOException {
    Duration start = Duration.ofMillis(1200);
    try (MockServer server = new MockServer(MockCameras.streamMjpeg(1000, DISCONNECT));
        Video video = shortTimeoutBuilder.from(start).connect(server.getUri("http"))) {
      assertThat(video.iterator().next().time().orElseThrow()).isGreaterThanOrEqualTo(start);
    }
  }

  @Test
  void dropsOldFramesForSlowConsumer() throws Exception {
    CompletableFuture<Void> sent = new CompletableFuture<>();
    Script afterFrames =
        client -> {
          sent.complete(null);
          client.stall();
        };
    try (MockServer server = new MockServer(MockCameras.streamMjpeg(60, afterFrames));
        Video video = Video.connect(server.getUri("http"))) {
      sent.get();

      assertThat(video.iterator().next().time().orElseThrow()).isPositive();
      assertThat(video.frameNumber()).isGreaterThan(10);
    }
  }

  @Test
  void closeOrInterruptEndsBlockedRead() throws IOException {
    Video.Builder longTimeoutBuilder = Video.builder().timeout(Duration.ofDays(1));
    try (MockServer server = new MockServer(MockCameras.streamMjpeg(5, Client::stall))) {
      try (Video video = longTimeoutBuilder.connect(server.getUri("http"))) {
        Iterator<ImageFrame> frames = video.iterator();
        CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(video::close);
        frames.forEachRemaining(frame -> {});
        assertThat(frames).isExhausted();
      }
      try (Video video = longTimeoutBuilder.connect(server.getUri("http"))) {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Fixtures.readFrames(video))
            .hasCauseInstanceOf(InterruptedIOException.class);
      }
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://admin:SECRET@HOST/camera",
        "http://HOST/camera?token=SECRET#SECRET",
        "http://HOST/SECRET/video.mjpg;key=SECRET",
        "rtsp://HOST/user=admin_password=SECRET_channel=1.sdp"
      })
  void reportsOnlySchemeHostAndPort(String template) throws IOException {
    Script unauthorized = client -> MockCameras.sendRtspResponse(client, "401 Unauthorized", "\n");
    try (MockServer server = new MockServer(unauthorized)) {
      URI address = URI.create(template.replace("HOST", server.getUri("http").getAuthority()));

      assertThatIOException()
          .isThrownBy(() -> Video.connect(address))
          .withMessageStartingWith(server.getOrigin(address.getScheme()) + ": cannot connect")
          .satisfies(NetworkInputTest::assertNoSecret);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rtsp://HOSTSECRET/1@HOST/camera",
        "http://HOSTSECRET#1@HOST/camera",
        "http://HOST&password=SECRET"
      })
  void rejectsMalformedAuthorityWithoutQuotingIt(String template) throws IOException {
    try (MockServer server = new MockServer(DISCONNECT)) {
      URI address = URI.create(template.replace("HOST", server.getUri("http").getAuthority()));

      assertThatIllegalArgumentException()
          .isThrownBy(() -> Video.connect(address))
          .satisfies(NetworkInputTest::assertNoSecret);
    }
  }

  @Test
  void rejectsRedirectsAndPlaylists() throws IOException {
    try (MockServer other = new MockServer(DISCONNECT)) {
      Script http =
          client -> {
            client.readRequest();
            client.send("HTTP/1.0 302 Found\nLocation: " + other.getUri("http") + "\n\n");
          };
      Script rtsp =
          client ->
              MockCameras.sendRtspResponse(
                  client, "302 Moved", "Location: " + other.getUri("rtsp") + "\n\n");
      Script hls =
          client -> {
            client.readRequest();
            client.send(
                "HTTP/1.0 200 OK\nContent-Type: application/x-mpegurl\n\n" + createPlaylist(other));
          };

      assertConnectFails("http", http, "redirects");
      assertConnectFails("rtsp", rtsp, "redirects");
      assertConnectFails("http", hls, "playlists");
      assertThat(other.getConnectionCount()).isZero();
    }
  }

  @Test
  void opensNoConnectionForPlaylistFile(@TempDir Path directory) throws IOException {
    try (MockServer server = new MockServer(DISCONNECT)) {
      String concat = "ffconcat version 1.0\nfile " + server.getUri("http") + "\n";
      for (String text : List.of(createPlaylist(server), concat)) {
        for (String name : List.of("list.m3u8", "list.mp4")) {
          Path file = Files.writeString(directory.resolve(name), text);
          assertThatIOException().isThrownBy(() -> Video.open(file));
        }
      }
      assertThat(server.getConnectionCount()).isZero();
    }
  }

  @Test
  void rejectsFileUri() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Video.connect(Fixtures.getPath("clip.avi").toUri()));
  }

  private static void assertNoSecret(Throwable failure) {
    StringWriter stackTrace = new StringWriter();
    failure.printStackTrace(new PrintWriter(stackTrace));
    assertThat(stackTrace.toString()).doesNotContain("SECRET");
  }

  private void assertFramesThenFailure(String scheme, Script afterFrames, String expectedMessage)
      throws IOException {
    Script camera =
        scheme.equals("rtsp")
            ? MockCameras.streamRtsp(afterFrames)
            : MockCameras.streamMjpeg(5, afterFrames);
    try (MockServer server = new MockServer(camera)) {
      List<FrameSummary> frames = new ArrayList<>();
      assertThatThrownBy(() ->
              Fixtures.readFramesInto(frames, shortTimeoutBuilder.connect(server.getUri(scheme))))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageStartingWith(server.getOrigin(scheme) + ": " + expectedMessage);
      assertThat(frames).isNotEmpty().extracting(FrameSummary::millis).isSorted();
    }
  }

  private static void assertConnectFails(String scheme, Script script, String expectedText)
      throws IOException {
    try (MockServer server = new MockServer(script)) {
      assertThatIOException()
          .isThrownBy(() -> Video.connect(server.getUri(scheme)))
          .withMessageContaining(expectedText);
    }
  }

  private static String createPlaylist(MockServer target) {
    return "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n"
        + target.getUri("http")
        + ".ts\n#EXT-X-ENDLIST\n";
  }

  private static Script serveFile(byte[] file, int sentBytes, Script afterFrames) {
    return client -> {
      client.readRequest();
      client.send("HTTP/1.1 200 OK\nContent-Length: " + file.length + "\n\n");
      client.send(Arrays.copyOf(file, sentBytes));
      afterFrames.run(client);
    };
  }
}

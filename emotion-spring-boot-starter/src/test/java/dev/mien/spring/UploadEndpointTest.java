package dev.mien.spring;

import static dev.mien.spring.TestServer.parseJson;
import static dev.mien.spring.TestServer.readPortrait;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.spring.TestServer.Client;
import dev.mien.stream.StreamRegistry;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@Timeout(120)
class UploadEndpointTest {
  private static final int MAX_BYTES = 100_000;
  private static final Duration WINDOW = Duration.ofMinutes(5);
  private static TestServer server;
  private static StreamRegistry registry;

  private final List<Client> clients = new ArrayList<>();

  @EnableAutoConfiguration(
      excludeName =
          "org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration")
  @RestController
  static class Application {
    private final UserFace userFace;

    Application(UserFace userFace) {
      this.userFace = userFace;
    }

    @GetMapping("/face")
    Map<String, Object> getFace() {
      UserFace bound = userFace.forCurrentSession();
      return Map.of(
          "key", userFace.sessionKey().orElse(""),
          "sentence", userFace.describe(WINDOW),
          "asyncSentence", CompletableFuture.supplyAsync(() -> bound.describe(WINDOW)).join(),
          "mood", userFace.mood(WINDOW).label().orElse(""),
          "label", userFace.latestScores().flatMap(EmotionScores::label).orElse(""));
    }

    @PostMapping("/change-session-id")
    void changeSessionId(HttpServletRequest request) {
      request.changeSessionId();
    }

    @PostMapping("/invalidate-session")
    void invalidateSession(HttpServletRequest request) {
      request.getSession().invalidate();
    }

    @Bean
    static SecurityFilterChain securityFilterChain(HttpSecurity http) {
      return http.csrf(csrf -> csrf.disable()).build();
    }
  }

  @BeforeAll
  static void startServer() {
    server =
        TestServer.start(
            Application.class,
            "--mien.upload.enabled=true",
            "--mien.upload.max-size=" + MAX_BYTES + "B",
            "--mien.upload.max-pixels=307200",
            "--mien.upload.max-frame-rate=1000",
            "--mien.registry.max-sessions=2",
            "--mien.registry.max-frames-in-flight=1");
    registry = server.context().getBean(StreamRegistry.class);
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  @AfterEach
  void closeSessions() throws Exception {
    for (Client client : clients) {
      assertThat(client.send("DELETE", "/mien/session").statusCode()).isEqualTo(204);
    }
    assertThat(registry.sessionCount()).isZero();
  }

  @Test
  void reportsEachUsersOwnFace() throws Exception {
    Client user = openSession();
    Client otherUser = openSession();
    assertFrameIsRead(user);
    assertFrameIsRead(user);

    JsonNode face = parseJson(user.send("GET", "/face"));
    assertThat(face.get("sentence").asString()).startsWith("The user");
    assertThat(face.get("asyncSentence").asString()).startsWith("The user");
    assertThat(face.get("mood").asString()).isEqualTo("neutral");
    assertThat(face.get("label").asString()).isEqualTo("neutral");
    assertHasNoFace(otherUser);
    assertHasNoFace(server.createClient());
  }

  @Test
  void ignoresSessionKeyInParameters() throws Exception {
    Client user = openSession();
    String key = parseJson(user.send("GET", "/face")).get("key").asString();
    String path = "/mien/frames?session=%s&key=%s".formatted(user.getSessionId(), key);
    Client otherUser = server.createClient();

    HttpResponse<String> response = otherUser.send(otherUser.createUpload(path, readPortrait()));

    assertRejected(response, 409, "no-session");
    assertThat(response.headers().firstValue("Set-Cookie")).isEmpty();
    assertHasNoFace(user);
  }

  @Test
  void keepsStreamWhenSessionIdChangesAndClosesItOnInvalidation() throws Exception {
    Client user = openSession();
    assertFrameIsRead(user);
    user.send("POST", "/change-session-id");
    assertFrameIsRead(user);
    assertThat(registry.sessionCount()).isOne();

    user.send("POST", "/invalidate-session");
    assertThat(registry.sessionCount()).isZero();
  }

  @Test
  void discardsHistoryAndRejectsFramesAfterDelete() throws Exception {
    Client user = openSession();
    assertFrameIsRead(user);
    user.send("DELETE", "/mien/session");

    assertRejected(user.postFrame(readPortrait()), 409, "no-session");
    assertHasNoFace(user);
  }

  @Test
  void rejectsSecondUploadAndDiscardsFrameThatCompletesAfterDelete() throws Exception {
    Client user = openSession();
    byte[] jpeg = readPortrait();
    // Without a stream, the registry's count shows when the next upload has reached the endpoint.
    registry.remove(parseJson(user.send("GET", "/face")).get("key").asString());
    try (Socket socket = sendUploadHeaders(user, jpeg.length)) {
      while (registry.sessionCount() == 0) {
        Thread.sleep(10);
      }
      assertRejected(user.postFrame(jpeg), 429, "concurrent-upload");
      user.send("DELETE", "/mien/session");
      socket.getOutputStream().write(jpeg);

      assertThat(readStatusLine(socket)).startsWith("HTTP/1.1 409");
      assertThat(registry.sessionCount()).isZero();
    }
  }

  @Test
  void rejectsDeclaredLengthBeforeBodyIsSent() throws Exception {
    try (Socket socket = sendUploadHeaders(openSession(), MAX_BYTES + 1)) {
      assertThat(readStatusLine(socket)).startsWith("HTTP/1.1 413");
    }
  }

  @Test
  void rejectsInvalidBodiesAndKeepsSession() throws Exception {
    Client user = openSession();
    byte[] jpeg = readPortrait();
    var chunked =
        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[MAX_BYTES + 1]));

    assertRejected(
        user.send(user.createUpload("/mien/frames", jpeg).POST(chunked)), 413, "max-size");
    assertRejected(user.postFrame(encodeBlankImage(513, 600, "jpeg")), 413, "max-pixels");
    assertRejected(user.postFrame(encodeBlankImage(2000, 2000, "png")), 400, "invalid-image");
    assertRejected(user.postFrame(new byte[0]), 400, "invalid-image");
    assertRejected(user.postFrame(Arrays.copyOf(jpeg, 100)), 400, "invalid-image");
    assertRejected(user.postFrame(Arrays.copyOf(jpeg, jpeg.length / 2)), 400, "invalid-image");
    assertRejected(
        user.send(user.createUpload("/mien/frames", jpeg).setHeader("Content-Type", "text/plain")),
        415,
        "content-type");
    assertThat(user.postFrame(Arrays.copyOf(jpeg, MAX_BYTES)).statusCode()).isEqualTo(200);
  }

  @Test
  void rejectsSessionOverLimitAndStaysHealthy() throws Exception {
    Client user = openSession();
    openSession();

    HttpResponse<String> response = server.createClient().send("PUT", "/mien/session");

    assertRejected(response, 503, "max-sessions");
    assertThat(response.headers().firstValue("Retry-After")).hasValue("10");
    assertThat(response.headers().firstValue("Set-Cookie")).isEmpty();
    assertThat(user.send("PUT", "/mien/session").statusCode()).isEqualTo(204);
    assertFrameIsRead(user);
    assertThat(user.send("GET", "/actuator/health").statusCode()).isEqualTo(200);
    assertThat(getMeters().get("mien.sessions").gauge().value()).isEqualTo(2);
  }

  @Test
  void rejectsFrameOverLimitInFlightAndCountsOutcomes() throws Exception {
    Client user = openSession();
    ImageFrame frame = ImageFrame.decode(readPortrait());
    var decoded = new CompletableFuture<ImageFrame>();
    var frameCounter = getMeters().get("mien.upload.frames").functionCounter();
    double initialFrameCount = frameCounter.count();
    Thread blocker = Thread.startVirtualThread(() -> registry.push("blocker", decoded::join));
    try {
      while (getMeters().get("mien.frames.in.flight").gauge().value() == 0) {
        Thread.sleep(10);
      }
      HttpResponse<String> response = user.postFrame(readPortrait());
      assertRejected(response, 503, "max-frames-in-flight");
      assertThat(response.headers().firstValue("Retry-After")).hasValue("1");
    } finally {
      decoded.complete(frame);
      blocker.join();
      registry.remove("blocker");
    }

    assertFrameIsRead(user);
    assertThat(frameCounter.count()).isEqualTo(initialFrameCount + 1);
    assertThat(
            getMeters()
                .get("mien.upload.rejections")
                .tag("reason", "max-frames-in-flight")
                .functionCounter()
                .count())
        .isOne();
  }

  @Test
  void servesBrowserModule() throws Exception {
    HttpResponse<String> response = server.createClient().send("GET", "/mien/mien.js");

    assertThat(response.headers().firstValue("Content-Type").orElseThrow())
        .startsWith("text/javascript");
    assertThat(response.body()).contains("customElements.define").doesNotContain("://");
  }

  private Client openSession() throws Exception {
    Client client = server.createClient();
    clients.add(client);
    assertThat(client.send("PUT", "/mien/session").statusCode()).isEqualTo(204);
    return client;
  }

  private static MeterRegistry getMeters() {
    return server.context().getBean(MeterRegistry.class);
  }

  private static void assertFrameIsRead(Client client) throws Exception {
    HttpResponse<String> response = client.postFrame(readPortrait());
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    assertThat(parseJson(response).at("/0/top").asString()).isEqualTo("neutral");
  }

  private static void assertHasNoFace(Client client) throws Exception {
    JsonNode face = parseJson(client.send("GET", "/face"));
    assertThat(face.get("sentence").asString()).startsWith("No face is in view");
    assertThat(face.get("mood").asString()).isEmpty();
    assertThat(face.get("label").asString()).isEmpty();
  }

  private static void assertRejected(HttpResponse<String> response, int status, String reason) {
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    assertThat(response.headers().firstValue("Content-Type")).hasValue("application/problem+json");
    assertThat(parseJson(response).get("reason").asString()).isEqualTo(reason);
    assertThat(parseJson(response).get("detail").asString()).isNotBlank();
  }

  private static Socket sendUploadHeaders(Client client, int contentLength) throws IOException {
    var socket = new Socket(InetAddress.ofLiteral("127.0.0.1"), server.getPort());
    String headers =
        """
        POST /mien/frames HTTP/1.1
        Host: 127.0.0.1
        Cookie: JSESSIONID=%s
        Content-Type: image/jpeg
        Content-Length: %d

        """
            .formatted(client.getSessionId(), contentLength);
    socket.getOutputStream().write(headers.replace("\n", "\r\n").getBytes(US_ASCII));
    return socket;
  }

  private static String readStatusLine(Socket socket) throws IOException {
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine();
  }

  private static byte[] encodeBlankImage(int width, int height, String format) throws IOException {
    var output = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY), format, output);
    return output.toByteArray();
  }
}

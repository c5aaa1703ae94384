package dev.mien.examples.chatbot;

import static dev.mien.examples.fixtures.Portraits.SMILING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.mien.examples.fixtures.Portraits;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;

/**
 * Fills the chatbot, in its own process on loopback, with visitors who upload and back off as the
 * browser module does. It asserts correctness, and prints throughput, latency and memory.
 */
@EnabledIfSystemProperty(named = "mien.load.seconds", matches = "\\d+")
@Timeout(900)
class LoadTest {
  private static final int VISITOR_COUNT = 500;
  private static final double MAX_INTERVAL_MILLIS = 10_000;

  private final Duration duration = Duration.ofSeconds(Long.getLong("mien.load.seconds"));
  private final double minIntervalMillis = 1000.0 / Integer.getInteger("mien.load.rate", 10);
  private final Queue<Long> acceptedNanos = new ConcurrentLinkedQueue<>();
  private final Queue<Long> rejectedNanos = new ConcurrentLinkedQueue<>();
  private final AtomicInteger staleReplyCount = new AtomicInteger();
  private Process server;

  @AfterEach
  void stopServer() {
    server.destroyForcibly();
  }

  @Test
  void servesEveryOpenSessionAndRejectsTheExcess() throws Exception {
    int port = startServer();
    byte[] smile = ChatClient.encodeJpeg(Portraits.renderFrame(ImageIO.read(SMILING.toFile()), 0));
    byte[] noFace = ChatClient.encodeJpeg(Portraits.renderEmptyFrame());
    List<ChatClient> visitors =
        IntStream.range(0, VISITOR_COUNT)
            .boxed()
            .gather(Gatherers.mapConcurrent(50, _ -> connectVisitor(port)))
            .toList();
    var excessVisitor = new ChatClient(port);
    excessVisitor.fetchReply("Chat needs no camera");

    List<Future<Integer>> results = new ArrayList<>();
    List<Long> residentMegabytes = new ArrayList<>();
    long startNanos = System.nanoTime();
    try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
      for (ChatClient visitor : visitors) {
        var random = new Random(results.size());
        boolean hasFace = results.size() % 10 != 0;
        results.add(
            executor.submit(
                () -> runVisitor(visitor, hasFace ? smile : noFace, hasFace, startNanos, random)));
      }
      for (int i = 0; i < 6; i++) {
        Thread.sleep(duration.dividedBy(6));
        // Admission would mean that an open session was evicted.
        assertThat(excessVisitor.openSession().body()).contains("\"max-sessions\"");
        residentMegabytes.add(readResidentMegabytes());
      }
    }
    double elapsedSeconds = (System.nanoTime() - startNanos) / 1e9;
    List<Integer> frameCounts = new ArrayList<>();
    for (Future<Integer> result : results) {
      frameCounts.add(result.get());
    }
    frameCounts.sort(null);

    assertThat(server.isAlive()).isTrue();
    System.out.printf(
        """
        Frames read: %d in %.1f s, %.0f a second; for each visitor: min %d, median %d, max %d
        Latency of a frame that was read: %s
        Latency of a rejection: %s; count: %d
        Replies that came after the last frame was stale: %d
        Server's resident memory after each sixth of the run, in MB: %s
        """,
        acceptedNanos.size(),
        elapsedSeconds,
        acceptedNanos.size() / elapsedSeconds,
        frameCounts.getFirst(),
        frameCounts.get(VISITOR_COUNT / 2),
        frameCounts.getLast(),
        formatPercentiles(acceptedNanos),
        formatPercentiles(rejectedNanos),
        rejectedNanos.size(),
        staleReplyCount.get(),
        residentMegabytes);
  }

  private static ChatClient connectVisitor(int port) {
    return assertDoesNotThrow(() -> {
      var visitor = new ChatClient(port);
      assertThat(visitor.openSession().statusCode()).isEqualTo(204);
      return visitor;
    });
  }

  /** Uploads for the duration, and then until a reply is checked. Returns the frames read. */
  private int runVisitor(
      ChatClient visitor, byte[] jpeg, boolean hasFace, long startNanos, Random random)
      throws Exception {
    double intervalMillis = minIntervalMillis;
    int frameCount = 0;
    Thread.sleep(random.nextInt(1000));
    while (true) {
      long requestNanos = System.nanoTime();
      HttpResponse<String> response = visitor.postFrame(jpeg);
      long latencyNanos = System.nanoTime() - requestNanos;
      JsonNode body = ChatClient.parseJson(response);
      double delayMillis;
      if (response.statusCode() == 200) {
        assertThat(body.findValuesAsString("top"))
            .isEqualTo(hasFace ? List.of("happiness") : List.of());
        acceptedNanos.add(latencyNanos);
        frameCount++;
        if (System.nanoTime() - startNanos > duration.toNanos() && checkReply(visitor, hasFace)) {
          return frameCount;
        }
        intervalMillis = Math.max(minIntervalMillis, 0.8 * intervalMillis);
        delayMillis = intervalMillis - latencyNanos / 1e6;
      } else {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(503);
        assertThat(body.get("reason").asString()).isEqualTo("max-frames-in-flight");
        rejectedNanos.add(latencyNanos);
        double retryAfterMillis =
            1000.0 * response.headers().firstValueAsLong("Retry-After").orElseThrow();
        intervalMillis = Math.min(MAX_INTERVAL_MILLIS, 2 * intervalMillis);
        delayMillis = Math.max(intervalMillis, retryAfterMillis) * random.nextDouble(1, 1.5);
      }
      Thread.sleep(Math.max(0, Math.round(delayMillis)));
    }
  }

  /** Returns false if the reply was so late that the visitor's last frame had become stale. */
  private boolean checkReply(ChatClient visitor, boolean hasFace) throws Exception {
    String sentence = visitor.fetchReply("Hello").at("/toolResults/0").asString();
    if (sentence.equals("No face is in view: no camera frames are arriving.")) {
      staleReplyCount.incrementAndGet();
      return false;
    }
    assertThat(sentence)
        .matches(hasFace ? "The user (smiled|is smiling).*" : "No face is in view.");
    return true;
  }

  /** Returns the port. The heap is small, so that unbounded buffering would end the process. */
  private int startServer() throws IOException {
    server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Chatbot.class.getName(),
                "0",
                "127.0.0.1",
                // On a slow machine, a session could otherwise expire before its first frame.
                "--mien.registry.idle-timeout=1h",
                "--mien.registry.max-sessions=" + VISITOR_COUNT)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String line = server.inputReader().readLine();
    assertThat(line).startsWith("Open http://127.0.0.1:");
    return URI.create(line.substring("Open ".length())).getPort();
  }

  private long readResidentMegabytes() throws IOException {
    Process ps = new ProcessBuilder("ps", "-o", "rss=", "-p", Long.toString(server.pid())).start();
    return Long.parseLong(ps.inputReader().readLine().strip()) / 1024;
  }

  private static String formatPercentiles(Queue<Long> nanos) {
    List<Long> sorted = nanos.stream().sorted().toList();
    return sorted.isEmpty()
        ? "none"
        : "median %.0f ms, 99th percentile %.0f ms"
            .formatted(
                sorted.get(sorted.size() / 2) / 1e6, sorted.get(sorted.size() * 99 / 100) / 1e6);
  }
}

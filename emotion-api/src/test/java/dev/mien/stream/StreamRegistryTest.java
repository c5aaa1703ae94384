package dev.mien.stream;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.stream.FakeRecognizer.createFrame;
import static dev.mien.stream.FakeRecognizer.createPerson;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import dev.mien.stream.OverloadException.Limit;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StreamRegistryTest {
  private final List<FakeRecognizer> recognizers = new CopyOnWriteArrayList<>();
  private final RecordingListener listener = new RecordingListener();
  private final CompletableFuture<?> decoderMayReturn = new CompletableFuture<>();
  private final StreamRegistry.Builder builder =
      StreamRegistry.builder().recognizer(this::createRecognizer).listener(_ -> listener);

  @Test
  void isolatesSessionsAndOpensNoneForQueries() {
    try (var registry = builder.build()) {
      assertThat(registry.push("a", () -> createFrame(0))).hasSize(1);

      assertThat(registry.latestScores("a").flatMap(EmotionScores::top)).contains(HAPPINESS);
      assertThat(registry.describeSince("a", Instant.EPOCH)).startsWith("The user is smiling");
      assertThat(registry.latestScores("b")).isEmpty();
      assertThat(registry.moodSince("b", Instant.EPOCH).label()).isEmpty();
      assertThat(registry.describeSince("b", Instant.EPOCH)).startsWith("No face is in view");
      assertThat(registry.sessionCount()).isOne();
    }
  }

  @Test
  void rejectsSessionPastLimitUntilOneIsRemoved() {
    try (var registry = builder.maxSessions(1).build()) {
      EmotionStream first = registry.open("a");

      assertRejected(registry, "b", Limit.SESSIONS);
      assertThat(registry.push("a", () -> createFrame(0))).hasSize(1);
      assertThat(registry.open("a")).isSameAs(first);

      assertThat(registry.remove("a")).isTrue();
      assertThat(registry.remove("a")).isFalse();
      assertThat(listener.visits).hasSize(1);
      assertThat(registry.push("b", () -> createFrame(0))).hasSize(1);
    }
  }

  @Test
  void rejectsFramePastLimitBeforeDecodingIt() {
    try (var registry = builder.maxFramesInFlight(1).build()) {
      var inFlight = startBlockedPush(registry, "a");

      assertRejected(registry, "a", Limit.FRAMES_PER_SESSION);
      assertRejected(registry, "b", Limit.FRAMES_IN_FLIGHT);
      assertThat(registry.framesInFlight()).isOne();
      assertThat(registry.sessionCount()).isOne();
      assertThat(registry.latestScores("a")).isEmpty();

      decoderMayReturn.complete(null);
      assertThat(inFlight.join()).hasSize(1);
      assertThat(registry.push("b", () -> createFrame(0))).hasSize(1);
    }
  }

  @Test
  void closesIdleSessionButNotOneWithFrameInFlight() throws Exception {
    try (var registry = builder.idleTimeout(Duration.ofMillis(1)).build()) {
      var inFlight = startBlockedPush(registry, "busy");
      registry.push("idle", () -> createFrame(0));
      listener.visits.take();
      assertThat(registry.sessionCount()).isOne();

      decoderMayReturn.complete(null);
      assertThat(inFlight.join()).hasSize(1);
      listener.visits.take();
      assertThat(registry.sessionCount()).isZero();
    }
  }

  @Test
  void keepsSessionAndReleasesSlotWhenDecodingFails() {
    var failure = new MienException("Not an image");
    try (var registry = builder.maxFramesInFlight(1).build()) {
      registry.push("a", () -> createFrame(0));

      assertThatThrownBy(() ->
              registry.push(
                  "a",
                  () -> {
                    throw failure;
                  }))
          .isSameAs(failure);
      assertThat(registry.latestScores("a")).isPresent();
      assertThat(registry.framesInFlight()).isZero();
    }
  }

  @Test
  void countsNoSessionWhoseFactoryFails() {
    try (var registry = builder.listener(_ -> null).build()) {
      assertThatThrownBy(() -> registry.push("a", () -> createFrame(0))).hasMessage("listener");

      assertThat(registry.sessionCount() + registry.framesInFlight()).isZero();
    }
  }

  @Test
  void replacesStreamThatTheCallerClosed() {
    try (var registry = builder.build()) {
      registry.open("a").close();

      assertThat(registry.push("a", () -> createFrame(0))).hasSize(1);
    }
  }

  @Test
  void closesEveryRecognizerEvenIfListenerThrows() {
    var registry = builder.build();
    registry.push("a", () -> createFrame(0));
    registry.push("b", () -> createFrame(0));
    listener.onEvent =
        event -> {
          throw new UnsupportedOperationException(event);
        };

    assertThatThrownBy(registry::close).isInstanceOf(UnsupportedOperationException.class);
    registry.close();
    assertThat(recognizers).hasSize(3).allMatch(recognizer -> recognizer.closeCount.get() == 1);
    assertThatIllegalStateException().isThrownBy(() -> registry.push("a", () -> createFrame(0)));
  }

  @Test
  void neverFailsAPushThatRacesWithExpiry() throws Exception {
    try (var registry = builder.idleTimeout(Duration.ofNanos(1)).build();
        var clients = Executors.newVirtualThreadPerTaskExecutor()) {
      var results =
          List.of("a", "b", "c", "d").stream()
              .map(key ->
                  clients.submit(() -> {
                    for (int i = 0; i < 200; i++) {
                      assertThat(registry.push(key, () -> createFrame(0))).hasSize(1);
                    }
                  }))
              .toList();
      for (var result : results) {
        result.get();
      }
      assertThat(registry.framesInFlight()).isZero();
    }
  }

  @Test
  void rejectsNonPositiveLimits() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.maxSessions(0))
        .withMessage("maxSessions must be positive, but was 0");
    assertThatIllegalArgumentException().isThrownBy(() -> builder.maxFramesInFlight(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.idleTimeout(Duration.ZERO));
  }

  private FakeRecognizer createRecognizer() {
    var recognizer = new FakeRecognizer();
    recognizer.visibleFaces = List.of(createPerson(1, HAPPINESS));
    recognizers.add(recognizer);
    return recognizer;
  }

  private CompletableFuture<List<EmotionScores>> startBlockedPush(
      StreamRegistry registry, String key) {
    var decoding = new CompletableFuture<ImageFrame>();
    var result =
        CompletableFuture.supplyAsync(
            () ->
                registry.push(
                    key,
                    () -> {
                      decoding.complete(createFrame(0));
                      decoderMayReturn.join();
                      return decoding.join();
                    }),
            Thread::startVirtualThread);
    decoding.join();
    return result;
  }

  private static void assertRejected(StreamRegistry registry, String key, Limit expected) {
    var decoded = new AtomicBoolean();
    assertThatExceptionOfType(OverloadException.class)
        .isThrownBy(() ->
            registry.push(
                key,
                () -> {
                  decoded.set(true);
                  return createFrame(0);
                }))
        .satisfies(exception -> assertThat(exception.limit()).isEqualTo(expected));
    assertThat(decoded).isFalse();
  }
}

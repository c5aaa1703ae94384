package dev.mien.spring;

import dev.mien.EmotionScores;
import dev.mien.stream.Mood;
import dev.mien.stream.StreamRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Reports how the face of the current request's user looks. Inject it into a controller or a
 * language model's tool:
 *
 * <pre>{@code
 * String sentence = userFace.describe(Duration.ofSeconds(10));
 * }</pre>
 *
 * <p>A user whose camera is off has an empty mood, and a sentence that says no face is in view. No
 * method opens a session. The bean finds the user through the calling thread, and throws {@link
 * IllegalStateException} outside a request: see {@link #forCurrentSession}.
 */
public final class UserFace {
  // The registry defines the results for a key that is not open.
  private static final String ABSENT_KEY = UUID.randomUUID().toString();

  private final StreamRegistry registry;
  private final Supplier<Optional<String>> keySupplier;

  UserFace(StreamRegistry registry, Supplier<Optional<String>> keySupplier) {
    this.registry = registry;
    this.keySupplier = keySupplier;
  }

  /** Returns one sentence for a prompt, about the last {@code window}. */
  public String describe(Duration window) {
    return describeSince(Instant.now().minus(window));
  }

  /** Returns one sentence for a prompt, about the time after {@code since}. */
  public String describeSince(Instant since) {
    return registry.describeSince(resolveKey(), since);
  }

  /** Returns the mood over the last {@code window}. */
  public Mood mood(Duration window) {
    return moodSince(Instant.now().minus(window));
  }

  /** Returns the mood over the time after {@code since}. */
  public Mood moodSince(Instant since) {
    return registry.moodSince(resolveKey(), since);
  }

  /** Returns the scores of the latest frame; empty if no frames are arriving. */
  public Optional<EmotionScores> latestScores() {
    return registry.latestScores(resolveKey());
  }

  /**
   * Returns the user's key in the {@link StreamRegistry}; empty if their camera is off. The key
   * changes each time that they turn it on.
   */
  public Optional<String> sessionKey() {
    return keySupplier.get();
  }

  /**
   * Returns an instance that is bound to the current {@link #sessionKey} and works on any thread,
   * such as one that streams a reply. Obtain a new one for each request.
   */
  public UserFace forCurrentSession() {
    Optional<String> key = sessionKey();
    return new UserFace(registry, () -> key);
  }

  private String resolveKey() {
    return sessionKey().orElse(ABSENT_KEY);
  }
}

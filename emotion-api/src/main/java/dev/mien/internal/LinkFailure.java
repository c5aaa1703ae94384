package dev.mien.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Parses the dynamic linker's errors for a native library that failed to load.
 *
 * @param messages the messages of the exception and its causes, with the root cause last
 */
public record LinkFailure(List<String> messages) {
  private static final Pattern MISSING_SYMBOL_VERSION =
      Pattern.compile("(?<=version .)\\w+_[\\d.]+(?=. not found)");
  private static final Pattern REQUIRED_MAC_OS =
      Pattern.compile("(?<=built for (?:macOS|Mac OS X) )[\\d.]+");
  // The wording of glibc, macOS and musl, in that order.
  private static final Pattern MISSING_LIBRARY =
      Pattern.compile(
          "[^\\s:]+(?=: cannot open shared object)"
              + "|(?<=Library not loaded: )\\S+"
              + "|(?<=Error loading shared library )[^\\s:]+");

  /** Collects the messages of {@code failure} and its causes. */
  public static LinkFailure of(Throwable failure) {
    return new LinkFailure(
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
            .map(Throwable::toString)
            .toList());
  }

  /** Returns the symbol version that a system library lacks, such as {@code GLIBC_2.35}. */
  public Optional<String> findMissingSymbolVersion() {
    return find(MISSING_SYMBOL_VERSION);
  }

  /** Returns the version of macOS that a library was built for, if this one is older. */
  public Optional<String> findRequiredMacOs() {
    return find(REQUIRED_MAC_OS);
  }

  /** Returns the name of a library that was not found. */
  public Optional<String> findMissingLibrary() {
    return find(MISSING_LIBRARY);
  }

  /** Returns whether a library is on a file system that is mounted {@code noexec}. */
  public boolean isNoexec() {
    return containsText("failed to map segment");
  }

  /** Returns whether any message contains {@code text}. */
  public boolean containsText(String text) {
    return messages.stream().anyMatch(message -> message.contains(text));
  }

  /** Returns the message of the root cause. */
  public String getRootCauseMessage() {
    return messages.get(messages.size() - 1);
  }

  private Optional<String> find(Pattern pattern) {
    return messages.stream()
        .flatMap(message -> pattern.matcher(message).results())
        .map(MatchResult::group)
        .findFirst();
  }
}

package dev.mien.training;

/** A progress listener, which may be called from several threads concurrently. */
@FunctionalInterface
public interface Progress {
  /** Ignores all reports. */
  Progress NONE = (stage, done, total) -> {};

  /** Reports that {@code done} of the {@code total} steps of {@code stage} are complete. */
  void report(String stage, int done, int total);
}

package dev.mien.cli;

import dev.mien.training.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/**
 * Shows progress: on a terminal as a bar that is redrawn, and otherwise as a periodic log line.
 * Nothing is shown during an initial delay. Thread-safe.
 */
public final class ProgressBar implements Progress, AutoCloseable {
  private static final long INITIAL_DELAY_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long REDRAW_INTERVAL_NANOS = Duration.ofMillis(100).toNanos();
  private static final long LOG_INTERVAL_NANOS = Duration.ofSeconds(5).toNanos();
  private static final int BAR_WIDTH = 24;
  private static final int MAX_STAGE_LENGTH = 32;

  private final PrintWriter err;
  private final boolean isTerminal;
  private String stage = "";
  private long stageStartNanos;
  private long nextDrawNanos;
  private String currentLine = "";

  /**
   * Draws on {@code err}. Java cannot detect whether standard error is a terminal, so the launcher
   * sets the property {@code mien.terminal}.
   */
  public ProgressBar(PrintWriter err) {
    this.err = err;
    isTerminal = Boolean.getBoolean("mien.terminal");
    nextDrawNanos = System.nanoTime() + (isTerminal ? INITIAL_DELAY_NANOS : LOG_INTERVAL_NANOS);
  }

  @Override
  public synchronized void report(String stage, int done, int total) {
    long nowNanos = System.nanoTime();
    if (!stage.equals(this.stage)) {
      this.stage = stage;
      stageStartNanos = nowNanos;
    }
    if (nowNanos - nextDrawNanos < 0 || (done >= total && !isTerminal)) {
      return;
    }
    nextDrawNanos = nowNanos + (isTerminal ? REDRAW_INTERVAL_NANOS : LOG_INTERVAL_NANOS);
    String line =
        formatLine(Math.min(1, done / Math.max(1.0, total)), (nowNanos - stageStartNanos) / 1e9);
    if (isTerminal) {
      drawLine(line);
    } else {
      err.println(line);
    }
  }

  /** Erases the bar, runs {@code action}, and draws the bar again. */
  public synchronized void hideDuring(Runnable action) {
    String line = currentLine;
    drawLine("");
    action.run();
    drawLine(line);
  }

  /** Erases the bar. */
  @Override
  public synchronized void close() {
    drawLine("");
  }

  private void drawLine(String line) {
    if (!line.equals(currentLine)) {
      currentLine = line;
      err.append("\r" + line + "\033[K").flush();
    }
  }

  private String formatLine(double fraction, double elapsedSeconds) {
    int filledWidth = (int) (fraction * BAR_WIDTH);
    String bar = "█".repeat(filledWidth) + "░".repeat(BAR_WIDTH - filledWidth);
    // A line that wraps cannot be redrawn.
    String name = Messages.escapeControls(stage);
    name = isTerminal ? name.substring(0, Math.min(name.length(), MAX_STAGE_LENGTH)) : name;
    String line =
        String.format(
            Locale.ROOT, "%s %3d%%", isTerminal ? name + " " + bar : name, (int) (100 * fraction));
    if (fraction == 0 || elapsedSeconds < 1) {
      return line;
    }
    long remainingSeconds = Math.round(elapsedSeconds * (1 - fraction) / fraction);
    return String.format(
        Locale.ROOT, "%s  %d:%02d left", line, remainingSeconds / 60, remainingSeconds % 60);
  }
}

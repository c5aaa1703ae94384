package dev.mien.video.internal;

import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_ERROR;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.setLogCallback;

import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.bytedeco.ffmpeg.avutil.LogCallback;
import org.bytedeco.javacpp.BytePointer;

/** Suppresses FFmpeg's log, and captures the errors that it reports nowhere else. */
public final class ErrorLog {
  private static final ThreadLocal<Consumer<String>> LISTENER = new ThreadLocal<>();

  private static final LogCallback CALLBACK =
      new LogCallback() {
        @Override
        public void call(int level, BytePointer line) {
          Consumer<String> listener = LISTENER.get();
          if (listener != null && level <= AV_LOG_ERROR) {
            listener.accept(line.getString());
          }
        }
      };

  private ErrorLog() {}

  /** Runs {@code call}, passing each error that it logs on this thread to {@code listener}. */
  public static int capture(IntSupplier call, Consumer<String> listener) {
    LISTENER.set(listener);
    try {
      return call.getAsInt();
    } finally {
      LISTENER.remove();
    }
  }

  static void install() {
    av_log_set_level(AV_LOG_ERROR);
    setLogCallback(CALLBACK);
  }
}

package dev.mien.video.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOInterruptCB;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.Pointer;

/** An {@code AVIOInterruptCB}, which FFmpeg polls to decide whether to abort a blocking call. */
public final class InterruptCallback implements AutoCloseable {
  private static final Map<Long, BooleanSupplier> CONDITIONS_BY_KEY = new ConcurrentHashMap<>();

  /** JavaCPP allows ten callbacks of a type in a process, so all inputs share one. */
  private static final AVIOInterruptCB.Callback_Pointer CALLBACK =
      new AVIOInterruptCB.Callback_Pointer() {
        @Override
        public int call(Pointer key) {
          return CONDITIONS_BY_KEY.getOrDefault(key.address(), () -> true).getAsBoolean() ? 1 : 0;
        }
      };

  private final Pointer key = avutil.av_malloc(1);

  /** Creates a callback that evaluates {@code shouldStop} on the blocked thread. */
  public InterruptCallback(BooleanSupplier shouldStop) {
    CONDITIONS_BY_KEY.put(key.address(), shouldStop);
  }

  /** Installs this callback in {@code format}, which must be closed before this is. */
  public void attachTo(AVFormatContext format) {
    format.interrupt_callback().callback(CALLBACK).opaque(key);
  }

  @Override
  public void close() {
    CONDITIONS_BY_KEY.remove(key.address());
    avutil.av_free(key);
  }
}

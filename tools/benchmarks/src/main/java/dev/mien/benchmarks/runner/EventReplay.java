package dev.mien.benchmarks.runner;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.StreamListener;
import java.awt.image.BufferedImage;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Derives the events of an {@link EmotionStream} from scores that were recorded earlier. */
public final class EventReplay {
  private static final ImageFrame BLANK_FRAME =
      ImageFrame.of(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));

  private EventReplay() {}

  /** Delivers the events of the primary face's {@code frames} to {@code listener}. */
  public static void replay(List<EmotionScores> frames, StreamListener listener) {
    var currentFrame = new AtomicReference<EmotionScores>();
    try (var stream = EmotionStream.of(createReplayRecognizer(currentFrame::get), listener)) {
      for (EmotionScores frame : frames) {
        if (frame.face().isPresent()) {
          currentFrame.set(frame);
          stream.push(BLANK_FRAME.at(frame.time()));
        }
      }
    }
  }

  /** Returns a recognizer that reports {@code currentFrame}, and supports only a stream's calls. */
  private static EmotionRecognizer createReplayRecognizer(Supplier<EmotionScores> currentFrame) {
    InvocationHandler handler =
        (_, method, _) ->
            switch (method.getName()) {
              case "pushAll" -> List.of(currentFrame.get());
              case "mainFaceId" -> OptionalLong.of(currentFrame.get().face().orElseThrow().id());
              case "isPresent", "close" -> true;
              default -> throw new UnsupportedOperationException(method.getName());
            };
    Class<?>[] interfaces = {EmotionRecognizer.class};
    return (EmotionRecognizer)
        Proxy.newProxyInstance(EmotionRecognizer.class.getClassLoader(), interfaces, handler);
  }
}

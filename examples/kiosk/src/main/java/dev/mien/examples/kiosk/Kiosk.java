package dev.mien.examples.kiosk;

import dev.mien.EmotionRecognizer;
import dev.mien.Wrapper;
import dev.mien.stream.EmotionStream;
import dev.mien.video.Video;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;

/** Feeds a camera to a stream, and displays the results until the window is closed. */
public final class Kiosk {
  private Kiosk() {}

  /** Takes a video file, an address, or nothing for the webcam. */
  public static void main(String[] args) throws InterruptedException {
    if (GraphicsEnvironment.isHeadless()) {
      System.err.println("The kiosk needs a display");
      System.exit(1);
    }
    try (FrameSource camera = openSource(args)) {
      run(
          camera,
          CompletableFuture.supplyAsync(KioskWindow::new, SwingUtilities::invokeLater).join());
    } catch (IOException | UncheckedIOException e) {
      System.err.println(e);
      System.exit(1);
    }
  }

  private static FrameSource openSource(String[] args) throws IOException {
    if (args.length == 0) {
      return new LiveCamera(Video.webcam());
    }
    return args[0].contains("://")
        ? new LiveCamera(Video.connect(URI.create(args[0])))
        : new LoopedVideo(Path.of(args[0]));
  }

  private static void run(FrameSource camera, KioskWindow window)
      throws IOException, InterruptedException {
    try {
      // A recognizer keeps its wrapper for life, so each choice gets a new one.
      while (window.isOpen()) {
        Optional<Wrapper> wrapper = window.getSelectedWrapper();
        // Ignores passers-by and posters in the outer 15% on each side of the frame.
        EmotionRecognizer.Builder builder = EmotionRecognizer.builder().region(0.15, 0, 0.7, 1);
        wrapper.ifPresent(builder::wrapper);
        EmotionRecognizer recognizer = builder.build();
        Host host = new Host(recognizer::mainFaceId, window::show);
        try (EmotionStream stream = EmotionStream.of(recognizer, host)) {
          while (window.isOpen() && window.getSelectedWrapper().equals(wrapper)) {
            stream.offer(camera.next());
          }
        }
      }
    } finally {
      window.close();
    }
  }
}

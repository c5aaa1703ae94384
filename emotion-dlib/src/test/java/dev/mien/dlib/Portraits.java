package dev.mien.dlib;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Fixtures for the dlib tests. */
final class Portraits {
  static final Path ROOT = Path.of(System.getProperty("mien.root"));
  static final ImageFrame SMILING = read(ROOT.resolve("portraits/astronaut.png"));
  static final ImageFrame NEUTRAL = read(ROOT.resolve("portraits/grace_hopper.jpg"));

  private Portraits() {}

  static EmotionRecognizer.Builder withDlib() {
    return EmotionRecognizer.builder().finder("dlib");
  }

  static ImageFrame read(Path file) {
    try {
      return ImageFrame.read(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.mien.benchmarks.server;

import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.Status;
import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.render.Images;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** What a visitor sends: a portrait before a shaky camera, as JPEGs. */
final class Webcam {
  private static final int FRAME_COUNT = 16;

  private final List<byte[]> jpegs = new ArrayList<>();

  Webcam() throws IOException {
    Path portrait = Path.of(System.getProperty("mien.root"), "portraits", "grace_hopper.jpg");
    var camera =
        new CameraSimulator(Images.scaleAndCenter(Images.read(portrait), 480, 640, 480), 1);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
      var jpeg = new ByteArrayOutputStream();
      ImageIO.write(camera.renderFrame(frame), "jpeg", jpeg);
      jpegs.add(jpeg.toByteArray());
    }
  }

  ImageFrame decode(int frame) {
    return ImageFrame.decode(jpegs.get(frame % FRAME_COUNT));
  }

  /** An unread face skips work, which would invalidate the timing. */
  static void requireReadable(EmotionScores scores) {
    if (scores.status() != Status.OK) {
      throw new IllegalStateException("Expected the status OK, but got " + scores.status());
    }
  }
}

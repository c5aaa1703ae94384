package dev.mien.video;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.video.internal.VideoWriter;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryLimitTest {
  @Test
  void readsAndWritesPastJavaCppMemoryLimit(@TempDir Path directory) throws Exception {
    String limit = "-Dorg.bytedeco.javacpp.maxPhysicalBytes=250M";
    String copy = directory.resolve("copy.mp4").toString();

    String output = ChildJvm.run(ChildJvm.createProcess(ReadPastLimit.class, limit, copy));

    assertThat(output).contains("50 frames, 152 columns, 1 copied");
  }

  @Test
  void namesMemoryLimitIfFfmpegCannotLoad() throws Exception {
    String limit = "-Dorg.bytedeco.javacpp.maxPhysicalBytes=1M";

    assertThat(ChildJvm.run(ChildJvm.createProcess(OpenPastLimit.class, limit)))
        .contains("clip.avi: cannot load FFmpeg", "past JavaCPP's memory limit");
  }

  static final class OpenPastLimit {
    static void main() {
      try {
        Video.open(Fixtures.getPath("clip.avi")).close();
      } catch (IOException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  static final class ReadPastLimit {
    static void main(String[] arguments) throws IOException {
      Video.open(Fixtures.getPath("clip.avi")).close();
      Arena.global().allocate(Pointer.maxPhysicalBytes()).fill((byte) 1);
      assertThat(Pointer.physicalBytes()).isGreaterThan(Pointer.maxPhysicalBytes());

      var photo = Photos.read(Fixtures.getPath("tiled-turned.heic"));
      Path copy = Path.of(arguments[0]);
      try (VideoWriter writer = VideoWriter.create(copy, 25, 90)) {
        writer.write(photo);
      }
      System.out.printf(
          "%d frames, %d columns, %d copied%n",
          Fixtures.readFrames(Fixtures.getPath("h264.mp4")).size(),
          photo.width(),
          Fixtures.readFrames(copy).size());
    }
  }
}

package dev.mien.cli.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.ImageFrame;
import dev.mien.cli.Main;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class MemoryBudgetTest {
  private static final long HEAP_BYTES = 64 << 20;

  @TempDir Path directory;

  @Test
  void readsLargePhotosWithSmallHeapAndManyProcessors() throws Exception {
    Path photos = Files.createDirectory(directory.resolve("photos"));
    Path first = photos.resolve("0.jpg");
    ImageIO.write(
        new BufferedImage(4000, 3000, BufferedImage.TYPE_BYTE_GRAY), "jpg", first.toFile());
    for (int i = 1; i < 6; i++) {
      Files.copy(first, photos.resolve(i + ".jpg"));
    }
    Path log = directory.resolve("log");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:ActiveProcessorCount=32",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "analyze",
                photos.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    int status = process.waitFor();
    assertThat(Files.readAllLines(log)).filteredOn(line -> line.contains("NO_FACE")).hasSize(6);
    assertThat(status).isZero();
  }

  @Test
  void blocksLargeVideoUntilSmallOnesClose() throws Exception {
    MemoryBudget memory = new MemoryBudget(HEAP_BYTES);
    var large = new FutureTask<>(() -> acquireVideoLease(memory, 3840, 2160));
    try (var _ = acquireVideoLease(memory, 640, 360);
        var _ = acquireVideoLease(memory, 640, 360)) {
      Thread waiter = new Thread(large);
      waiter.start();
      while (waiter.isAlive() && waiter.getState() != Thread.State.WAITING) {
        Thread.sleep(1);
      }
      assertThat(large).isNotDone();
    }
    large.get().close();
  }

  @Test
  void releasesPermitOfVideoWithoutFrames() throws IOException {
    MemoryBudget memory = new MemoryBudget(HEAP_BYTES);
    memory.acquireForVideo().close();
    assertThat(acquireVideoLease(memory, 3840, 2160)).isNotNull();
  }

  private static MemoryBudget.Lease acquireVideoLease(MemoryBudget memory, int width, int height)
      throws IOException {
    MemoryBudget.Lease lease = memory.acquireForVideo();
    lease.acquireForFrames(
        ImageFrame.of(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY)));
    return lease;
  }
}

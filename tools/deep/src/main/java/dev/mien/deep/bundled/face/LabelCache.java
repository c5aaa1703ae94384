package dev.mien.deep.bundled.face;

import dev.mien.internal.AtomicFile;
import dev.mien.spi.Pixels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Gatherers;

/**
 * Stores a teacher's outputs in chunks, keyed by the images' content, so that a run can resume.
 *
 * @param directory where the chunks are stored
 */
record LabelCache(Path directory) {
  /** The number of images in a chunk. */
  static final int CHUNK_SIZE = 2000;

  /** Produces the content of a chunk. */
  interface Computation {
    byte[] get() throws IOException;
  }

  /** Returns the stored chunk of {@code images}, after calling {@code compute} if there is none. */
  byte[] getOrCompute(List<Pixels> images, String extension, Computation compute)
      throws IOException {
    Path file = directory.resolve("%016x.%s".formatted(computeDigest(images), extension));
    if (!Files.exists(file)) {
      Files.createDirectories(directory);
      byte[] bytes = compute.get();
      AtomicFile.write(file, temporaryFile -> Files.write(temporaryFile, bytes));
    }
    return Files.readAllBytes(file);
  }

  /** Splits {@code items} into chunks of {@link #CHUNK_SIZE}. */
  static <T> List<List<T>> split(List<T> items) {
    return items.stream().gather(Gatherers.windowFixed(CHUNK_SIZE)).toList();
  }

  private static long computeDigest(List<Pixels> images) {
    long[] digest = {0};
    for (Pixels image : images) {
      image.forEachRow((row, _) -> digest[0] = 31 * digest[0] + Arrays.hashCode(row));
    }
    return digest[0];
  }
}

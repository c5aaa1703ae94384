package dev.mien.benchmarks.peer;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.Images;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Another SDK, behind a Node.js script {@code peer.js NAME MODE} that reads PPM frames, prints an
 * emotion or {@code none} for each, and ends its error stream with the mean time of a frame.
 *
 * @param name the SDK, as the script knows it
 * @param directory where the script is installed
 * @param cache the directory that keeps its answers
 */
public record Peer(String name, Path directory, Path cache) {
  private static final Pattern MEAN_TIME = Pattern.compile("mean ([0-9.]+) ms");

  /** The settings that a peer recommends for each kind of input. */
  public enum Mode {
    VIDEO,
    STILLS
  }

  /**
   * The output of one run of a peer.
   *
   * @param labels the top emotion of each, if it found a face
   * @param millisPerFrame the mean time after warm-up, without decoding
   */
  public record Output(List<Optional<Emotion>> labels, double millisPerFrame) {}

  /** Returns both peers. Unless the script has its packages, a copy is installed in a directory. */
  public static List<Peer> install(Path source, Path directory, Path cache) throws IOException {
    Path installed =
        Files.isDirectory(source.resolve("node_modules")) ? source : installCopy(source, directory);
    return List.of(new Peer("face-api", installed, cache), new Peer("human", installed, cache));
  }

  private static Path installCopy(Path source, Path directory) throws IOException {
    Files.createDirectories(directory);
    for (String file : List.of("peer.js", "package.json")) {
      Files.copy(
          source.resolve(file), directory.resolve(file), StandardCopyOption.REPLACE_EXISTING);
    }
    if (!Files.exists(directory.resolve("package-lock.json"))) {
      Path log = directory.resolve("install.log");
      awaitSuccess(
          new ProcessBuilder("npm", "install")
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start(),
          log);
    }
    return directory;
  }

  /** Runs the peer over images, on the cores that this process may use. */
  public Output run(Mode mode, Stream<BufferedImage> images) {
    try {
      Path labels = Files.createTempFile(name, ".out");
      Path log = Files.createTempFile(name, ".log");
      Process node =
          new ProcessBuilder("node", "peer.js", name, mode.name().toLowerCase(Locale.ROOT))
              .directory(directory.toFile())
              .redirectOutput(labels.toFile())
              .redirectError(log.toFile())
              .start();
      try (OutputStream in = node.getOutputStream()) {
        for (var iterator = images.iterator(); iterator.hasNext(); ) {
          writePpm(iterator.next(), in);
        }
      }
      awaitSuccess(node, log);
      Matcher time = MEAN_TIME.matcher(Files.readString(log));
      if (!time.find()) {
        throw new IOException(name + " printed no mean time: see " + log);
      }
      Output run =
          new Output(
              Files.readAllLines(labels).stream().map(Peer::parse).toList(),
              Double.parseDouble(time.group(1)));
      Files.delete(labels);
      Files.delete(log);
      return run;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Optional<Emotion> parse(String label) {
    return label.equals("none")
        ? Optional.empty()
        : Optional.of(Emotion.valueOf(label.toUpperCase(Locale.ROOT)));
  }

  private static void writePpm(BufferedImage image, OutputStream out) throws IOException {
    byte[] bgr = Images.getBytes(image);
    byte[] rgb = new byte[bgr.length];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = bgr[i + 2 - 2 * (i % 3)];
    }
    out.write(("P6\n" + image.getWidth() + " " + image.getHeight() + "\n255\n").getBytes(US_ASCII));
    out.write(rgb);
  }

  private static void awaitSuccess(Process process, Path log) throws IOException {
    // Not onExit(), which needs a thread of the common pool, where every thread may be waiting
    // here.
    try {
      if (process.waitFor() != 0) {
        throw new IOException(
            "A peer process exited with status " + process.exitValue() + ": see " + log);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("Interrupted while waiting for a peer", e);
    }
  }
}

package dev.mien.benchmarks.support;

import static org.bytedeco.opencv.global.opencv_core.setNumThreads;

import dev.mien.EmotionRecognizer;
import dev.mien.MienException;
import dev.mien.benchmarks.peer.Peer;
import dev.mien.impl.inference.opencv.OpenCvRuntime;
import dev.mien.training.data.DataSets;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Where the data and the peers are. */
public final class Inputs {
  @Option(names = "--data", description = "The directory of face data (default: ${DEFAULT-VALUE}).")
  private Path dataDirectory = Path.of("../shared/data");

  @Option(
      names = "--peers",
      description = "The directory with peer.js (default: ${DEFAULT-VALUE}).")
  private Path peerDirectory = Path.of("../shared/peers");

  @Option(names = "--no-peers", description = "Measure Mien alone.")
  private boolean skipsPeers;

  @Option(
      names = "--work",
      description = "Where peers and their answers are kept (default: ${DEFAULT-VALUE}).")
  private Path workDirectory = Path.of("target/benchmarks");

  /** Returns a file or directory of the data. */
  public Path resolveData(String name) {
    return dataDirectory.resolve(name).toAbsolutePath();
  }

  /** Returns the entries of a data {@code directory}, sorted by name. */
  public List<Path> listFiles(String directory) throws IOException {
    try (Stream<Path> files = Files.list(resolveData(directory))) {
      return files.sorted().toList();
    }
  }

  /** Returns the photos of {@code dataSet} that have one of {@code views}. */
  public List<Sample> readPhotos(String dataSet, String... views) throws IOException {
    List<Sample> samples = new ArrayList<>();
    for (String view : views) {
      samples.addAll(
          DataSets.reader().where("view", view).read(resolveData(dataSet)).forEvaluation());
    }
    return samples;
  }

  /** Returns the peers, installed. */
  public List<Peer> installPeers() throws IOException {
    return skipsPeers
        ? List.of()
        : Peer.install(peerDirectory, resolveWork("peers"), resolveWork("answers"));
  }

  /** Returns a path in the work directory, which persists between runs. */
  public Path resolveWork(String name) throws IOException {
    return Files.createDirectories(workDirectory).resolve(name);
  }

  /** Returns whether the optional dlib finder was built, and has its predictor. */
  public static boolean hasDlib() {
    try {
      EmotionRecognizer.builder().finder("dlib").build().close();
      return true;
    } catch (IllegalArgumentException | MienException e) {
      System.err.println("Skipping dlib: " + e.getMessage());
      return false;
    }
  }

  /** Makes OpenCV single-threaded, as the benchmarks run one recognizer on each core. */
  public static void disableOpenCvThreads() {
    OpenCvRuntime.load();
    setNumThreads(1);
  }
}

package dev.mien.benchmarks.peer;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.benchmarks.render.Images;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Caches a peer's labels on disk by the image's digest, as peers are slow and stateless. */
public final class PeerPredictionCache {
  // Their detectors miss a face that is tiny or fills the image; this margin suits them best.
  private static final int MAX_CROP_PIXELS = 200;
  private static final int SCALED_CROP_PIXELS = 144;
  private static final int PADDED_SIZE_PIXELS = 360;

  // A peer gives a label alone, and no benchmark asks where it saw the face.
  private static final Face PLACEHOLDER_FACE =
      new Face(1, new Face.Box(0, 0, 1, 1), List.of(), new Face.Pose(0, 0, 0));

  private PeerPredictionCache() {}

  /** Returns one-hot scores for each item's image, and runs the peer on each cache miss. */
  public static <T> List<EmotionScores> predict(
      Peer peer, Peer.Mode mode, List<T> items, Function<T, BufferedImage> toImage) {
    Path file = peer.cache().resolve(peer.name() + "-" + mode + ".answers");
    try {
      Map<String, String> cached = new HashMap<>();
      for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
        String[] fields = line.split(" ", 2);
        cached.put(fields[0], fields[1]);
      }
      List<String> keys =
          items.stream()
              .map(toImage)
              .map(image -> UUID.nameUUIDFromBytes(Images.getBytes(image)).toString())
              .toList();
      Set<String> seen = new HashSet<>(cached.keySet());
      List<Integer> missing =
          IntStream.range(0, keys.size()).filter(i -> seen.add(keys.get(i))).boxed().toList();
      if (!missing.isEmpty()) {
        Peer.Output run =
            peer.run(
                mode,
                missing.stream().map(items::get).map(toImage).map(PeerPredictionCache::padCrop));
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < missing.size(); i++) {
          String label = run.labels().get(i).map(Emotion::name).orElse("none");
          cached.put(keys.get(missing.get(i)), label);
          lines.add(keys.get(missing.get(i)) + " " + label);
        }
        Files.createDirectories(peer.cache());
        Files.write(file, lines, CREATE, APPEND);
      }
      return keys.stream()
          .map(key -> toScores(Peer.parse(Objects.requireNonNull(cached.get(key)))))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static EmotionScores toScores(Optional<Emotion> label) {
    return label
        .map(top ->
            Arrays.stream(Emotion.values()).mapToDouble(candidate -> candidate == top ? 1 : 0))
        .map(weights -> EmotionScores.of(Duration.ZERO, PLACEHOLDER_FACE, weights.toArray()))
        .orElse(EmotionScores.noFace(Duration.ZERO));
  }

  private static BufferedImage padCrop(BufferedImage toImage) {
    return toImage.getHeight() > MAX_CROP_PIXELS
        ? toImage
        : Images.scaleAndCenter(
            toImage, SCALED_CROP_PIXELS, PADDED_SIZE_PIXELS, PADDED_SIZE_PIXELS);
  }
}

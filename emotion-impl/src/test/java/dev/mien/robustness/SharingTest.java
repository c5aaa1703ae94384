package dev.mien.robustness;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recognizers share their networks, and nothing else. */
class SharingTest {
  private static final ImageFrame FACE = ImageFrame.of(TestImages.REFERENCE);

  @ParameterizedTest
  @ValueSource(strings = {"bundled", "format-2/lstm"})
  void concurrentRecognizersScoreLikeSequentialOnes(String model) {
    var builder = EmotionRecognizer.builder();
    if (!model.equals("bundled")) {
      builder.model(OldFilesTest.getModelPath(model));
    }
    List<List<ImageFrame>> scenes =
        IntStream.range(0, 4).mapToObj(seed -> SyntheticRecordings.generate(seed, 20)).toList();
    List<List<EmotionScores>> expected =
        scenes.stream().map(it -> play(builder.build(), it)).toList();

    List<Supplier<List<EmotionScores>>> players = new ArrayList<>();
    for (List<ImageFrame> scene : scenes) {
      EmotionRecognizer recognizer = builder.build();
      players.add(() -> play(recognizer, scene));
    }
    assertThat(runConcurrently(players)).isEqualTo(expected).anyMatch(scores -> !scores.isEmpty());
  }

  @Test
  void reloadsReplacedModelFile(@TempDir Path directory) throws IOException {
    Path file =
        Files.copy(OldFilesTest.getModelPath("format-1/geometry"), directory.resolve("own.mien"));
    try (EmotionRecognizer before = EmotionRecognizer.builder().model(file).build()) {
      List<EmotionScores> scores = before.analyze(FACE);
      Files.copy(OldFilesTest.getModelPath("format-1/voters"), file, REPLACE_EXISTING);

      try (EmotionRecognizer after = EmotionRecognizer.builder().model(file).build()) {
        assertThat(after.analyze(FACE)).isNotEqualTo(scores);
      }
      assertThat(before.analyze(FACE)).isEqualTo(scores);
    }
  }

  @Test
  void networkPoolGrowsWithConcurrencyUpToCoreCount() throws Exception {
    assertThat(new ForkedJvm().withOptions("-XX:ActiveProcessorCount=3").run(CountSets.class))
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("in turn 1"),
            line -> assertThat(line).isIn("at once 2", "at once 3"),
            line -> assertThat(line).isEqualTo("OK"),
            line -> assertThat(line).isEqualTo("none left 0"));
  }

  @Test
  void worksPastJavaCppMemoryLimitWhileRecognizerIsOpen() throws Exception {
    ForkedJvm jvm =
        new ForkedJvm()
            .withOptions("-Xmx96m", "-XX:MaxDirectMemorySize=1g", "-XX:ActiveProcessorCount=4");

    assertThat(jvm.run(PastJavaCppsLimit.class)).hasSize(9).containsOnly("HAPPINESS");
  }

  private static List<EmotionScores> play(EmotionRecognizer recognizer, List<ImageFrame> scene) {
    try (recognizer) {
      List<EmotionScores> all = new ArrayList<>();
      for (int i = 0; i < scene.size(); i++) {
        all.addAll(recognizer.pushAll(scene.get(i).at(Duration.ofMillis(100L * i))));
      }
      return all;
    }
  }

  private static <T> List<T> runConcurrently(List<Supplier<T>> tasks) {
    List<CompletableFuture<T>> started =
        tasks.stream()
            .map(task -> CompletableFuture.supplyAsync(task, it -> new Thread(it).start()))
            .toList();
    return started.stream().map(CompletableFuture::join).toList();
  }

  /** Counts sets of networks by the native objects that JavaCPP knows of. */
  static final class CountSets {
    public static void main(String[] args) {
      var builder = EmotionRecognizer.builder().model(OldFilesTest.getModelPath("format-2/lstm"));
      EmotionRecognizer.create().close();
      long before = Pointer.totalCount();
      List<EmotionRecognizer> all = new ArrayList<>(List.of(builder.build()));
      long perSet = Pointer.totalCount() - before;
      Consumer<String> report =
          phase -> {
            double sets = Math.ceil((Pointer.totalCount() - before) / (double) perSet);
            System.out.println(phase + " " + (int) sets);
          };
      while (all.size() < 40) {
        all.add(builder.build());
      }
      all.forEach(it -> it.push(FACE));
      report.accept("in turn");
      runConcurrently(all.stream().<Supplier<Object>>map(it -> () -> it.analyze(FACE)).toList());
      report.accept("at once");
      all.stream().skip(1).forEach(EmotionRecognizer::close);
      System.out.println(all.get(0).push(FACE).status());
      all.get(0).close();
      report.accept("none left");
    }
  }

  static final class PastJavaCppsLimit {
    private static final List<ByteBuffer> RETAINED_BUFFERS = new ArrayList<>();

    public static void main(String[] args) {
      byte[] jpeg = TestImages.readBytes("baseline.jpg");
      try (EmotionRecognizer first = EmotionRecognizer.create()) {
        RETAINED_BUFFERS.add(
            ByteBuffer.allocateDirect(Math.toIntExact(Pointer.maxPhysicalBytes())));
        assertThat(Pointer.physicalBytes()).isGreaterThan(Pointer.maxPhysicalBytes());
        System.out.println(first.push(ImageFrame.decode(jpeg)).top().orElseThrow());
        Supplier<Object> task =
            () -> {
              try (EmotionRecognizer next = EmotionRecognizer.create()) {
                return next.analyze(ImageFrame.decode(jpeg)).get(0).top().orElseThrow();
              }
            };
        runConcurrently(Stream.generate(() -> task).limit(8).toList()).forEach(System.out::println);
      }
    }
  }
}

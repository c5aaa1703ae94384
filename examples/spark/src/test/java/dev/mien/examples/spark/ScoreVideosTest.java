package dev.mien.examples.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.examples.fixtures.Portraits;
import dev.mien.examples.fixtures.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreVideosTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path directory;

  @Test
  void twoExecutorsMatchTheCommandLineAndSurviveACorruptVideo() throws Exception {
    Path videos = Files.createDirectory(directory.resolve("videos")).toRealPath();
    List<ImageFrame> frames = Portraits.renderTwoVisits();
    Path first = Portraits.writeVideo(frames, videos.resolve("a visit.mp4"));
    Path second = Portraits.writeVideo(frames.subList(0, 20), videos.resolve("b.mkv"));
    Path corrupt =
        Files.write(videos.resolve("c.mp4"), Arrays.copyOf(Files.readAllBytes(first), 5000));
    Path parquet = directory.resolve("scores");

    assertThat(runOnTwoExecutors(videos, parquet)).contains("3 videos, 1 with an error");

    assertThat(readFirstStageExecutorIds()).hasSize(3).containsOnly("0", "1");
    List<JsonNode> rows = parseJsonLines(readParquet(parquet));
    JsonNode error = rows.get(rows.size() - 1);
    assertThat(error.get("source").asText()).isEqualTo(corrupt.toString());
    assertThat(error.get("error").asText()).contains("c.mp4", "cut off");
    List<JsonNode> expected =
        parseJsonLines(
            Program.run("dev.mien.cli.Main", "analyze", first, second, "--format", "jsonl"));
    assertThat(expected).map(line -> line.get("top").asText()).contains("neutral", "happiness");
    assertThat(rows.subList(0, rows.size() - 1))
        .zipSatisfy(expected, ScoreVideosTest::assertRowMatchesLine);
  }

  private static void assertRowMatchesLine(JsonNode row, JsonNode line) {
    for (String column : List.of("source", "face", "status", "top")) {
      assertThat(row.path(column).asText("")).as(column).isEqualTo(line.get(column).asText(""));
    }
    // The command line rounds.
    assertThat(row.get("time").asDouble()).isCloseTo(line.get("time").asDouble(), within(1e-3));
    for (Emotion emotion : Emotion.values()) {
      String score = "/scores/" + emotion.label();
      assertThat(row.at(score).asDouble()).isCloseTo(line.at(score).asDouble(), within(1e-4));
    }
  }

  /** Spark's local cluster is a real master and two workers, which each start an executor's JVM. */
  private List<String> runOnTwoExecutors(Path videos, Path parquet) throws Exception {
    List<String> command = Program.createJavaCommand(ScoreVideos.class.getName(), videos, parquet);
    Stream.of(
            "master=local-cluster[2,1,1024]",
            "cores.max=2",
            "scheduler.minRegisteredResourcesRatio=1",
            "scheduler.maxRegisteredResourcesWaitingTime=4min",
            "executor.extraClassPath=" + System.getProperty("java.class.path"),
            "executor.extraJavaOptions=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
            "ui.enabled=false",
            "eventLog.enabled=true",
            "eventLog.compress=false",
            "eventLog.rolling.enabled=false",
            "eventLog.dir=" + Files.createDirectory(directory.resolve("events")))
        .forEach(setting -> command.add(1, "-Dspark." + setting));
    Path home = Files.createDirectories(directory.resolve("spark/jars")).getParent();
    var process = new ProcessBuilder(command).directory(directory.toFile());
    process
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                "127.0.0.1"));
    return Program.run(process);
  }

  private List<String> readFirstStageExecutorIds() throws IOException {
    try (Stream<Path> files = Files.list(directory.resolve("events"))) {
      Path log = files.filter(file -> !file.toString().endsWith(".crc")).findFirst().orElseThrow();
      return parseJsonLines(Files.readAllLines(log)).stream()
          .filter(event -> event.get("Event").asText().equals("SparkListenerTaskEnd"))
          .filter(event -> event.get("Stage ID").asInt() == 0)
          .map(event -> event.at("/Task Info/Executor ID").asText())
          .toList();
    }
  }

  private static List<String> readParquet(Path parquet) throws IOException {
    try (SparkSession spark =
        SparkSession.builder()
            .master("local")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .getOrCreate()) {
      return spark
          .read()
          .parquet(parquet.toString())
          .orderBy("source", "time", "face")
          .toJSON()
          .collectAsList();
    }
  }

  private static List<JsonNode> parseJsonLines(List<String> lines) throws IOException {
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(String.join("\n", lines)).readAll();
  }
}

package dev.mien.examples.spark;

import dev.mien.video.MediaKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Scores a directory of videos into Parquet. Every executor must see the directory at the same
 * path.
 */
public final class ScoreVideos {
  private ScoreVideos() {}

  /** Takes the directory of videos, then the Parquet directory to create. */
  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("Usage: spark VIDEO_DIRECTORY PARQUET_DIRECTORY");
      System.exit(2);
    }
    List<String> videos = listVideos(Path.of(args[0]));
    if (videos.isEmpty()) {
      System.err.println("No video in " + args[0]);
      System.exit(1);
    }
    try (SparkSession spark = SparkSession.builder().config(createSparkConf()).getOrCreate()) {
      // A stream is stateful, so a video cannot be split: each is one task.
      JavaRDD<Row> rows =
          JavaSparkContext.fromSparkContext(spark.sparkContext())
              .parallelize(videos, videos.size())
              .flatMap(video -> VideoRows.scoreVideo(video).iterator());
      spark.createDataFrame(rows, VideoRows.SCHEMA).write().parquet(args[1]);
      List<Row> failures = spark.read().parquet(args[1]).where("error is not null").collectAsList();
      failures.forEach(row -> System.err.println(row.<String>getAs("error")));
      System.out.println(videos.size() + " videos, " + failures.size() + " with an error");
    }
  }

  /** Uses the configured cluster, or else this machine's cores, on loopback. */
  private static SparkConf createSparkConf() {
    var settings = new SparkConf().setIfMissing("spark.app.name", "Mien");
    if (!settings.contains("spark.master")) {
      settings
          .setMaster("local[*]")
          .set("spark.driver.host", "127.0.0.1")
          .set("spark.ui.enabled", "false");
    }
    return settings;
  }

  private static List<String> listVideos(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory.toRealPath())) {
      return files
          .filter(file -> MediaKind.byName(file).equals(Optional.of(MediaKind.VIDEO)))
          .filter(file -> !Files.isDirectory(file))
          .map(Path::toString)
          .sorted()
          .toList();
    }
  }
}

package dev.mien.benchmarks;

import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mien.benchmarks.clips.ActedClip;
import dev.mien.benchmarks.clips.Ravdess;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** The data sets, for tests that need them. */
public final class TestInputs {
  public static final Path ROOT = Path.of(System.getProperty("mien.root"));

  private static final Map<Integer, List<ItemResult<ActedClip>>> KNOWN_ACTOR_RESULTS =
      new HashMap<>();
  private static List<ActedClip> ravdessClips;

  private TestInputs() {}

  /** Returns the inputs, or skips the calling test if the data directory is absent. */
  public static Inputs assumeData() {
    Path directory = ROOT.resolve("../shared/data");
    assumeTrue(Files.isDirectory(directory), "Needs the data sets in ../shared/data");
    Inputs.disableOpenCvThreads();
    return CommandLine.populateCommand(new Inputs(), "--data=" + directory);
  }

  /** Returns the RAVDESS clips of actors 1 to {@code lastActor}. */
  public static synchronized List<ActedClip> readRavdess(int lastActor) throws IOException {
    if (ravdessClips == null) {
      ravdessClips = ActedClip.read(assumeData().resolveData("ravdess"));
    }
    return ravdessClips.stream().filter(clip -> clip.actor() <= lastActor).toList();
  }

  /**
   * Returns the bundled model's results on those clips for known actors. Each actor is scored once
   * for all tests.
   */
  public static synchronized List<ItemResult<ActedClip>> scoreKnownActors(int lastActor)
      throws IOException {
    BenchmarkRunner runner = BenchmarkRunner.of(new ModelOption(), List.of());
    List<ItemResult<ActedClip>> results = new ArrayList<>();
    readRavdess(lastActor).stream()
        .collect(groupingBy(ActedClip::actor))
        .forEach((actor, clips) ->
            results.addAll(
                KNOWN_ACTOR_RESULTS.computeIfAbsent(
                    actor, _ -> Ravdess.runKnownActors(runner, clips))));
    return results;
  }
}

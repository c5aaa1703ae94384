package dev.mien.benchmarks.speed;

import static dev.mien.benchmarks.support.Table.formatNumber;

import dev.mien.benchmarks.peer.Peer;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.Table;
import dev.mien.impl.wrapper.Wrappers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import smile.math.MathEx;

/**
 * Prints the tables of the performance page. It pins itself with {@code taskset}, so needs Linux.
 */
@Command(name = "speed", description = "Time a frame, beside the peers on the same core.")
public final class SpeedCommand implements Callable<Void> {
  private static final int STARTUP_RUN_COUNT = 5;

  @Mixin private Inputs inputs = new Inputs();

  @Option(names = "--headline", description = "Stop after the comparison with the peers.")
  private boolean headline;

  @Option(
      names = "--seconds",
      description = "Of timing, after twice as much warm-up (default: ${DEFAULT-VALUE}).")
  private int seconds = 3;

  @Option(
      names = "--photo",
      description = "For the time to the first score (default: ${DEFAULT-VALUE}).")
  private Path photo = Path.of("portraits/grace_hopper.jpg");

  @Override
  public Void call() throws IOException, RunnerException {
    List<Peer> peers = inputs.installPeers();
    Processes.setCpuAffinity("0");
    double mean = printPeerComparison(peers);
    if (headline) {
      return null;
    }
    printVariations();
    Table stages = new Table("Stages", "Stage", List.of("ms a run"));
    for (RunResult stage : new Runner(createOptions("StageBenchmark", Map.of()).build()).run()) {
      stages.printRow(
          stage.getPrimaryResult().getLabel(),
          List.of(formatNumber(stage.getPrimaryResult().getScore(), 3)));
    }
    Table starts =
        new Table(
            "Start-up, median of " + STARTUP_RUN_COUNT,
            "Cores",
            List.of("First score, ms", "Second recognizer, ms", "Memory that it adds, MB"));
    starts.printRow("1", measureStartup());
    Processes.setCpuAffinity("0,1");
    starts.printRow("2", measureStartup());
    double twoThreadMillis =
        runBenchmark(withLongWarmup(createOptions("PushBenchmark.push", Map.of())).threads(2))
            .getPrimaryResult()
            .getScore();
    System.out.println(
        "\nTwo recognizers on two cores: "
            + formatNumber(2 * mean / twoThreadMillis, 2)
            + " times one on one");
    return null;
  }

  /** Prints Mien's times and the peers' on the same images, and returns the mean of a push. */
  private double printPeerComparison(List<Peer> peers) throws RunnerException {
    PeerComparisonTable table =
        new PeerComparisonTable(
            peers, BenchmarkFrames.render(inputs.resolveData("clips"), "smile", 480));
    Result<?> push = measureSteadyState("PushBenchmark.push", Map.of());
    table.printRow("`push`", push.getScore(), Peer.Mode.VIDEO);
    table.printRow(
        "`push`, 99th percentile", push.getStatistics().getPercentile(99), Peer.Mode.VIDEO);
    table.printRow(
        "A JPEG through `decode` and `push` (the peers do not decode)",
        measureSteadyState("PushBenchmark.push", Map.of("layout", "JPEG")).getScore(),
        Peer.Mode.VIDEO);
    table.printRow(
        "`analyze`",
        measureSteadyState("PushBenchmark.analyze", Map.of()).getScore(),
        Peer.Mode.STILLS);
    double teacher =
        measureSteadyState(
                "TeacherBenchmark", Map.of("teacher", inputs.resolveData("teacher").toString()))
            .getScore();
    table.printRow("Native baseline: the teacher's two networks", teacher, Peer.Mode.VIDEO);
    System.out.println(
        "\n`push` is "
            + formatNumber(teacher / push.getScore(), 1)
            + " times as fast as the native baseline");
    return push.getScore();
  }

  private Result<?> measureSteadyState(String benchmark, Map<String, String> parameters)
      throws RunnerException {
    return runBenchmark(withLongWarmup(createOptions(benchmark, parameters))).getPrimaryResult();
  }

  private void printVariations() throws RunnerException {
    List<Map<String, String>> variations = new ArrayList<>();
    Stream.of("smile", "speech", "shaken", "four", "empty", "busy")
        .forEach(scene -> variations.add(Map.of("scene", scene)));
    Stream.of("1080", "2160").forEach(height -> variations.add(Map.of("height", height)));
    Stream.of("INT_RGB", "INT_BGR", "RGB", "BGR", "RGBA", "BGRA", "GRAY", "NV21")
        .forEach(layout -> variations.add(Map.of("layout", layout)));
    Wrappers.NAMES.forEach(wrapper -> variations.add(Map.of("wrapper", wrapper.name())));
    if (Inputs.hasDlib()) {
      variations.add(Map.of("finder", "dlib"));
    }
    Table table =
        new Table(
            "`push`, one core", "With", List.of("Mean, ms", "99th percentile, ms", "Garbage, KB"));
    for (Map<String, String> variation : variations) {
      RunResult run =
          runBenchmark(
              createOptions("PushBenchmark.push", variation).addProfiler(GCProfiler.class));
      Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
      table.printRow(
          variation.toString().replaceAll("[{}]", ""),
          List.of(
              formatNumber(run.getPrimaryResult().getScore(), 2),
              formatNumber(run.getPrimaryResult().getStatistics().getPercentile(99), 2),
              allocation == null ? "–" : formatNumber(allocation.getScore() / 1000, 1)));
    }
  }

  private ChainedOptionsBuilder createOptions(String benchmark, Map<String, String> parameters) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(benchmark)
            .param("clips", inputs.resolveData("clips").toString())
            .mode(Mode.SampleTime)
            .timeUnit(TimeUnit.MILLISECONDS)
            .forks(1)
            .jvmArgs("-Xmx4g", "-Djava.awt.headless=true")
            .warmupIterations(1)
            .warmupTime(TimeValue.seconds(2L * seconds))
            .measurementIterations(1)
            .measurementTime(TimeValue.seconds(seconds))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    parameters.forEach(options::param);
    return options;
  }

  /** On one core, the compiler shares the processor with the benchmark for some twenty seconds. */
  private ChainedOptionsBuilder withLongWarmup(ChainedOptionsBuilder options) {
    return options.warmupIterations(4).measurementIterations(3);
  }

  private static RunResult runBenchmark(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle();
  }

  private List<String> measureStartup() throws IOException {
    List<String[]> runs = new ArrayList<>();
    for (int run = 0; run < STARTUP_RUN_COUNT; run++) {
      runs.add(Processes.runJava(FirstScore.class, photo.toString()).split(" ", -1));
    }
    return Stream.of(0, 1, 2)
        .map(field -> runs.stream().mapToInt(run -> Integer.parseInt(run[field])).toArray())
        .map(values -> Integer.toString(MathEx.median(values)))
        .toList();
  }
}

package dev.mien.benchmarks.server;

import static dev.mien.benchmarks.support.Table.formatNumber;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mien.benchmarks.support.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs each trial in a new JVM, on cores that Linux's {@code taskset} chooses. */
@Command(name = "server", description = "Measures many streams in one process. Needs no data.")
public final class ServerCommand implements Callable<Integer> {
  private static final String ONE_CORE = "0";
  private static final String TWO_CORES = "0,1";
  // Resident from the start, so that growth beyond it is native.
  private static final List<String> FIXED_HEAP =
      List.of("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch");

  private enum Part {
    MEMORY,
    OPENING,
    THROUGHPUT,
    CHURN
  }

  @Parameters(description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
  private List<Part> parts = List.of(Part.values());

  @Override
  public Integer call() throws IOException {
    Table table = new Table("A server, 640×480", "Measure", List.of("Result"));
    for (Part part : parts) {
      switch (part) {
        case MEMORY -> measureMemory(table);
        case OPENING -> measureOpenLatency(table);
        case THROUGHPUT -> measureThroughput(table);
        case CHURN -> measureChurn(table);
      }
    }
    return 0;
  }

  private static void measureMemory(Table table) throws IOException {
    double[] increase = runTrial(TWO_CORES, FIXED_HEAP, LiveStreams.class, 1000);
    printRow(
        table, "1,000 live streams, more than one: heap", formatNumber(increase[0], 0) + " MB");
    printRow(table, "The same: native memory", formatNumber(increase[1], 0) + " MB");
    printRow(table, "The same: threads, at their peak", formatNumber(increase[2], 0));
  }

  private static void measureOpenLatency(Table table) throws IOException {
    double[] millis = runTrial(TWO_CORES, List.of(), OpenLatency.class);
    printRow(
        table, "The second recognizer and its first frame", formatNumber(millis[0], 1) + " ms");
    printRow(table, "Each further one, median", formatNumber(millis[1], 1) + " ms");
  }

  private static void measureThroughput(Table table) throws IOException {
    double[] oneCore = runTrial(ONE_CORE, List.of(), Throughput.class, 200);
    double[] twoCores = runTrial(TWO_CORES, List.of(), Throughput.class, 200);
    printRow(
        table, "200 streams of JPEGs, one core", formatNumber(oneCore[0], 0) + " frames a second");
    printRow(table, "The same, two cores", formatNumber(twoCores[0], 0) + " frames a second");
    printRow(table, "Two cores over one", formatNumber(twoCores[0] / oneCore[0], 2));
    printRow(
        table, "The same for plain Java arithmetic", formatNumber(twoCores[3] / oneCore[3], 2));
    printRow(table, "Cores that the system kept busy, of two", formatNumber(twoCores[4], 2));
    printRow(
        table, "99th percentile, all 200 always waiting", formatNumber(twoCores[1], 0) + " ms");
    printRow(table, "99th percentile, at half that rate", formatNumber(twoCores[2], 1) + " ms");
  }

  private static void measureChurn(Table table) throws IOException {
    double[] shared = runTrial(TWO_CORES, FIXED_HEAP, Churn.class, 10_000, 4);
    printRow(
        table,
        "Growth over 10,000 recognizers, four at a time",
        formatNumber(shared[0], 1) + " MB");
    printRow(table, "Of that, over the last 5,000", formatNumber(shared[1], 1) + " MB");
    double[] unshared = runTrial(TWO_CORES, FIXED_HEAP, Churn.class, 100, 1);
    printRow(
        table, "Over 100 that each load the networks anew", formatNumber(unshared[0], 1) + " MB");
  }

  private static void printRow(Table table, String measure, String result) {
    table.printRow(measure, List.of(result));
  }

  /** Returns the numbers that a class's {@code main} prints, one to a line. */
  private static double[] runTrial(String cores, List<String> options, Class<?> main, int... counts)
      throws IOException {
    List<String> command = new ArrayList<>(List.of("taskset", "--cpu-list", cores));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.add("--enable-native-access=ALL-UNNAMED");
    command.add("-Dmien.root=" + System.getProperty("mien.root", "."));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Arrays.stream(counts).mapToObj(Integer::toString).forEach(command::add);
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(
          "The trial " + main.getSimpleName() + " exited with status " + process.exitValue());
    }
    return output.lines().mapToDouble(Double::parseDouble).toArray();
  }
}

package dev.mien.benchmarks.vlogs;

import static dev.mien.benchmarks.support.Table.formatNumber;
import static dev.mien.benchmarks.support.Table.formatPercent;

import dev.mien.Emotion;
import dev.mien.benchmarks.peer.Peer;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.benchmarks.support.Table;
import dev.mien.benchmarks.vlogs.VlogProtocol.Condition;
import dev.mien.benchmarks.vlogs.VlogProtocol.Split;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the tables on ordinary video. */
@Command(
    name = "vlogs",
    description = "False alarms, drift and ids on people who are just talking.")
public final class VlogsCommand implements Callable<Void> {
  // The peers keep no state and give no ids, so no other condition tells anything about them.
  private static final Set<Condition> PEER_CONDITIONS =
      Set.of(Condition.FULL_RATE, Condition.LOW_RATE);

  private record Measure(Condition condition, String name, Function<VlogResults, String> format) {}

  private static final List<Measure> LABEL_MEASURES =
      List.of(
          new Measure(
              Condition.FULL_RATE,
              "False alarms at 15 frames a second",
              it -> formatPercent(it.getFalseAlarmRate())),
          new Measure(
              Condition.LOW_RATE,
              "False alarms at 3 frames a second",
              it -> formatPercent(it.getFalseAlarmRate())),
          new Measure(
              Condition.FULL_RATE,
              "Label changes a minute",
              it -> formatNumber(it.getChangesPerMinute(Vlog.FRAME_RATE), 1)),
          new Measure(
              Condition.FULL_RATE,
              "Frames answered",
              it -> formatPercent(it.getAnsweredFraction())),
          new Measure(
              Condition.FULL_RATE,
              "Frames happy",
              it -> formatPercent(it.getLabelFraction(Emotion.HAPPINESS))));
  private static final List<Measure> STREAM_MEASURES =
      List.of(
          new Measure(
              Condition.DRIFT,
              "False alarms in the third minute",
              it -> formatPercent(it.getFalseAlarmRate())),
          new Measure(
              Condition.FULL_RATE,
              "Frames talking at 15 frames a second",
              it -> formatPercent(it.getTalkingFraction())),
          new Measure(
              Condition.DRIFT,
              "Frames talking at 5 frames a second",
              it -> formatPercent(it.getTalkingFraction())),
          new Measure(
              Condition.LOW_RATE,
              "Frames talking at 3 frames a second",
              it -> formatPercent(it.getTalkingFraction())),
          new Measure(
              Condition.FULL_RATE,
              "Ids for each person",
              it -> formatNumber(it.getIdsPerPerson(), 2)),
          new Measure(
              Condition.FULL_RATE,
              "People with more than one id",
              it -> formatPercent(it.getSplitFraction())),
          new Measure(
              Condition.LOW_RATE,
              "Ids for each person at 3 frames a second",
              it -> formatNumber(it.getIdsPerPerson(), 2)),
          new Measure(
              Condition.DIM,
              "Ids for each person in a dim, noisy room",
              it -> formatNumber(it.getIdsPerPerson(), 2)),
          new Measure(
              Condition.DIM,
              "Frames answered there",
              it -> formatPercent(it.getAnsweredFraction())),
          new Measure(
              Condition.DIM, "False alarms there", it -> formatPercent(it.getFalseAlarmRate())),
          new Measure(
              Condition.SWAP,
              "A new id within 1.5 s of a cut to another person",
              it -> formatPercent(it.getNewIdFraction())),
          new Measure(
              Condition.GRAY_SWAP, "The same in gray", it -> formatPercent(it.getNewIdFraction())));

  @Mixin private Inputs inputs = new Inputs();
  @Mixin private ModelOption model = new ModelOption();

  @Option(names = "--all-wrappers", description = "Measure all five wrappers, not the default one.")
  private boolean allWrappers;

  @Option(names = "--split", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
  private Set<Split> splits = EnumSet.allOf(Split.class);

  @Option(names = "--only", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
  private Set<Condition> conditions = EnumSet.allOf(Condition.class);

  @Override
  public Void call() throws IOException {
    Inputs.disableOpenCvThreads();
    List<Peer> peers = inputs.installPeers();
    BenchmarkRunner everyone = createAudience(peers);
    BenchmarkRunner mien = createAudience(List.of());
    for (Split split : splits) {
      List<Path> files = split.select(inputs.listFiles("vlogs"));
      Map<Boolean, Set<Condition>> withPeers =
          conditions.stream()
              .collect(
                  Collectors.groupingBy(
                      it -> !peers.isEmpty() && PEER_CONDITIONS.contains(it), Collectors.toSet()));
      Map<Condition, List<VlogResults>> results = new EnumMap<>(Condition.class);
      withPeers.forEach((hasPeers, some) ->
          results.putAll(VlogProtocol.run(hasPeers ? everyone : mien, files, some)));
      String title =
          "Vlogs, %s: %d people"
              .formatted(split.name().toLowerCase(Locale.ROOT).replace('_', ' '), files.size());
      printTable(title + ", labels", everyone.getSystemNames(), LABEL_MEASURES, results);
      printTable(title + ", over time", mien.getSystemNames(), STREAM_MEASURES, results);
    }
    return null;
  }

  private BenchmarkRunner createAudience(List<Peer> peers) {
    return allWrappers
        ? BenchmarkRunner.ofAllWrappers(model, peers)
        : BenchmarkRunner.of(model, peers);
  }

  private static void printTable(
      String title,
      List<String> systems,
      List<Measure> measures,
      Map<Condition, List<VlogResults>> results) {
    Table table = new Table(title, "Measure", systems);
    for (Measure measure : measures) {
      List<VlogResults> bySystem = results.get(measure.condition());
      if (bySystem != null) {
        table.printRow(measure.name(), bySystem.subList(0, systems.size()), measure.format());
      }
    }
  }
}

package dev.mien.benchmarks.clips;

import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.benchmarks.support.Table.formatPercent;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The RAVDESS protocol: each clip is shown alone, and after two neutral clips of its actor. */
public final class Ravdess {
  private static final int FRAME_RATE = 3;
  private static final int HELD_SECONDS = 20;
  private static final int WINDOW_SECONDS = 3;

  /** The actors that a table is about. */
  enum ActorSplit {
    TUNING("actors 01–06, who guide settings", 1, 6),
    HELD_OUT("actors 07–12, kept apart", 7, 12),
    ALL("all twelve actors", 1, 12);

    private final String title;
    private final int firstActor;
    private final int lastActor;

    ActorSplit(String title, int firstActor, int lastActor) {
      this.title = title;
      this.firstActor = firstActor;
      this.lastActor = lastActor;
    }

    boolean includes(ActedClip clip) {
      return clip.actor() >= firstActor && clip.actor() <= lastActor;
    }
  }

  private final BenchmarkRunner runner;
  private final List<List<ItemResult<ActedClip>>> strangerResults = new ArrayList<>();
  private final List<List<ItemResult<ActedClip>>> knownResults = new ArrayList<>();

  private Ravdess(BenchmarkRunner runner) {
    this.runner = runner;
    for (int system = 0; system < runner.getSystemNames().size(); system++) {
      strangerResults.add(new ArrayList<>());
      knownResults.add(new ArrayList<>());
    }
  }

  /** Prints the tables. */
  static void print(BenchmarkRunner runner, List<ActedClip> clips, ActorSplit split) {
    Ravdess ravdess = new Ravdess(runner);
    ravdess.runClips(
        clips.stream().filter(split::includes).toList(), /* includesStrangers= */ true);
    for (ActorSplit subset :
        split == ActorSplit.ALL ? List.of(ActorSplit.values()) : List.of(split)) {
      ravdess.printTable("known actor", ravdess.knownResults, subset);
      ravdess.printTable("stranger", ravdess.strangerResults, subset);
    }
  }

  /**
   * Returns the fraction of the strong expressions, of those read at first, that are still read
   * after 20 s.
   */
  static double measureHeldFraction(BenchmarkRunner runner, List<ActedClip> clips) {
    List<ActedClip> strong =
        clips.stream().filter(clip -> clip.isStrong() && clip.emotion() != NEUTRAL).toList();
    Map<ActedClip, FrameSequence> neutralFilms = new ConcurrentHashMap<>();
    List<ItemResult<ActedClip>> results =
        runner
            .runStreams(
                strong,
                clip ->
                    TestSequence.withIntroduction(
                        createIntroduction(
                            clip, clips, it -> neutralFilms.computeIfAbsent(it, ActedClip::render)),
                        clip.render().loop(HELD_SECONDS + WINDOW_SECONDS, FRAME_RATE, 1)))
            .getFirst();
    int windowLength = WINDOW_SECONDS * FRAME_RATE;
    return Table.computeFraction(
        results.stream().filter(result -> matchesActedEmotion(result, 0, windowLength)).toList(),
        result -> matchesActedEmotion(result, HELD_SECONDS * FRAME_RATE, windowLength));
  }

  private static boolean matchesActedEmotion(ItemResult<ActedClip> result, int start, int length) {
    return new ItemResult<>(result.item(), result.scores().subList(start, start + length))
        .computeTopEmotion()
        .equals(Optional.of(result.item().emotion()));
  }

  private static FrameSequence createIntroduction(
      ActedClip clip, List<ActedClip> all, Function<ActedClip, FrameSequence> render) {
    return Introduction.create(
        all.stream().filter(it -> it.actor() == clip.actor() && it.emotion() == NEUTRAL),
        clip,
        render);
  }

  /** Returns the first system's results on {@code clips} under the known-actor protocol. */
  public static List<ItemResult<ActedClip>> runKnownActors(
      BenchmarkRunner runner, List<ActedClip> clips) {
    Ravdess ravdess = new Ravdess(runner);
    ravdess.runClips(clips, /* includesStrangers= */ false);
    return ravdess.knownResults.get(0);
  }

  /** Processes one actor at a time, as the frames of all would fill gigabytes. */
  private void runClips(List<ActedClip> clips, boolean includesStrangers) {
    clips.stream()
        .collect(groupingBy(ActedClip::actor, TreeMap::new, toList()))
        .values()
        .forEach(actorClips -> runActor(actorClips, includesStrangers));
  }

  private void runActor(List<ActedClip> actorClips, boolean includesStrangers) {
    Map<ActedClip, FrameSequence> rendered =
        actorClips.parallelStream().collect(toMap(clip -> clip, ActedClip::render));
    Function<ActedClip, FrameSequence> sequence =
        clip -> Objects.requireNonNull(rendered.get(clip));
    if (includesStrangers) {
      appendResults(
          strangerResults,
          runner.runStreams(actorClips, sequence.andThen(TestSequence::ofAllFrames)));
    }
    appendResults(
        knownResults,
        runner.runStreams(
            actorClips,
            clip ->
                TestSequence.withIntroduction(
                    createIntroduction(clip, actorClips, sequence), sequence.apply(clip))));
  }

  private static <T> void appendResults(List<List<T>> bySystem, List<List<T>> additional) {
    IntStream.range(0, additional.size())
        .forEach(system -> bySystem.get(system).addAll(additional.get(system)));
  }

  private void printTable(
      String protocol, List<List<ItemResult<ActedClip>>> allResults, ActorSplit split) {
    List<List<ItemResult<ActedClip>>> bySystem =
        allResults.stream().map(all -> filterByClip(all, split::includes)).toList();
    Table table =
        new Table(
            "RAVDESS, " + protocol + ": " + split.title,
            "Measure (clips)",
            runner.getSystemNames());
    table.printRow(
        "Mean recall (" + bySystem.get(0).size() + ")",
        bySystem,
        all -> formatPercent(computeMeanRecall(all)));
    table.printRow("Weakest class", bySystem, Ravdess::formatWeakestClass);
    table.printRow(
        "Frames of neutral clips that read as neutral",
        bySystem,
        all -> formatPercent(computeNeutralFrameFraction(all)));
    for (Emotion emotion : Emotion.values()) {
      table.printRow(
          Table.formatEmotion(emotion)
              + " ("
              + filterByEmotion(bySystem.get(0), emotion).size()
              + ")",
          bySystem,
          all -> formatPercent(computeRecall(all, emotion)));
    }
  }

  static double computeNeutralFrameFraction(List<ItemResult<ActedClip>> all) {
    return ItemResult.computeFrameFraction(filterByEmotion(all, NEUTRAL), NEUTRAL);
  }

  static double computeMeanRecall(List<ItemResult<ActedClip>> all) {
    return Arrays.stream(Emotion.values())
        .mapToDouble(emotion -> computeRecall(all, emotion))
        .average()
        .orElseThrow();
  }

  private static String formatWeakestClass(List<ItemResult<ActedClip>> all) {
    Emotion weakest =
        Arrays.stream(Emotion.values())
            .min(Comparator.comparingDouble(emotion -> computeRecall(all, emotion)))
            .orElseThrow();
    return formatPercent(computeRecall(all, weakest)) + ", " + Table.formatEmotion(weakest);
  }

  static double computeRecall(List<ItemResult<ActedClip>> all, Emotion emotion) {
    return Table.computeFraction(
        filterByEmotion(all, emotion),
        result -> result.computeTopEmotion().equals(Optional.of(emotion)));
  }

  private static List<ItemResult<ActedClip>> filterByEmotion(
      List<ItemResult<ActedClip>> all, Emotion emotion) {
    return filterByClip(all, clip -> clip.emotion() == emotion);
  }

  private static List<ItemResult<ActedClip>> filterByClip(
      List<ItemResult<ActedClip>> all, Predicate<ActedClip> predicate) {
    return all.stream().filter(result -> predicate.test(result.item())).toList();
  }
}

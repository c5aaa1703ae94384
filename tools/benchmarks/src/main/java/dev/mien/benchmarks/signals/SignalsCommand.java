package dev.mien.benchmarks.signals;

import static dev.mien.benchmarks.support.Table.formatNumber;
import static dev.mien.benchmarks.support.Table.formatPercent;

import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.benchmarks.clips.ActedClip;
import dev.mien.benchmarks.clips.Ravdess;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.benchmarks.support.Table;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Prints the tables of the signals page. Neither peer is asked. */
@Command(
    name = "signals",
    description = "Actions, valence, arousal, gestures, looking, talking and pose.")
public final class SignalsCommand implements Callable<Void> {
  private static final List<Integer> FRAME_RATES = List.of(25, 8, 5);

  private enum Part {
    ACTED,
    GESTURES,
    ATTENTION,
    POSE,
    PITCH
  }

  @Parameters(description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
  private List<Part> parts = List.of(Part.values());

  @Mixin private Inputs inputs = new Inputs();
  @Mixin private ModelOption model = new ModelOption();

  @Override
  public Void call() throws IOException {
    Inputs.disableOpenCvThreads();
    BenchmarkRunner mien = BenchmarkRunner.of(model, List.of());
    var samples = new SignalSamples(mien, inputs);
    for (Part part : parts) {
      switch (part) {
        case ACTED -> printActed(mien);
        case GESTURES -> printGestures(samples);
        case ATTENTION -> printAttention(samples);
        case POSE -> PoseError.print(mien, inputs.resolveData("genki"));
        case PITCH -> PitchOrigin.print(mien, inputs);
      }
    }
    return null;
  }

  private void printActed(BenchmarkRunner mien) throws IOException {
    var results = Ravdess.runKnownActors(mien, ActedClip.read(inputs.resolveData("ravdess")));
    new SignalAuc(results).print();
    for (int firstActor : new int[] {1, 7}) {
      int lastActor = firstActor + 5;
      String title = "RAVDESS, known actors %02d–%02d".formatted(firstActor, lastActor);
      var selected =
          results.stream()
              .filter(it -> it.item().actor() >= firstActor && it.item().actor() <= lastActor)
              .toList();
      new SignalAuc(selected).printArousal(title);
      new ActionEventRates(selected).print(title);
    }
  }

  private void printGestures(SignalSamples samples) throws IOException {
    GestureTraces.print(inputs.resolveData("gestures"));
    Table table =
        new Table("Gestures in speech", "Clips", List.of("Nods a minute", "Shakes a minute"));
    for (String directory : List.of("vlogs", "clips/grid", "clips/ravdess")) {
      List<List<EmotionScores>> clips = samples.readClips(directory);
      double minutes =
          clips.stream().mapToLong(clip -> clip.getLast().time().toMillis()).sum() / 6e4;
      List<Gesture> gestures =
          clips.stream().flatMap(List::stream).flatMap(frame -> frame.gesture().stream()).toList();
      table.printRow(
          directory,
          List.of(Gesture.values()),
          gesture -> formatNumber(Collections.frequency(gestures, gesture) / minutes, 1));
    }
  }

  private static void printAttention(SignalSamples samples) throws IOException {
    Table table = new Table("Talking and looking", "Signal", List.of("Frames", "Right"));
    for (int rate : FRAME_RATES) {
      String name = "Talking: GRID in mid-sentence, " + rate + " frames a second";
      printRow(table, name, samples.scoreMidSentence(rate), EmotionScores::isTalking);
    }
    printRow(
        table, "Not talking: London, shaken", samples.scoreJitteredStills(), it -> !it.isTalking());
    printRow(
        table,
        "Looking: London, front",
        samples.scoreLondon("front"),
        EmotionScores::isLookingAtCamera);
    printRow(
        table,
        "Not looking: London, three-quarter",
        samples.scoreLondon("left_3quarter", "right_3quarter"),
        it -> !it.isLookingAtCamera());
  }

  /** A frame that was not read gives false for every signal, and so proves nothing. */
  private static void printRow(
      Table table, String name, List<EmotionScores> frames, Predicate<EmotionScores> isCorrect) {
    table.printRow(
        name,
        List.of(
            Integer.toString(frames.size()),
            formatPercent(frames, frame -> frame.label().isPresent() && isCorrect.test(frame))));
  }
}

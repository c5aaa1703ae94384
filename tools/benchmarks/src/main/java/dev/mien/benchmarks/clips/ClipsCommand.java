package dev.mien.benchmarks.clips;

import dev.mien.EmotionRecognizer;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.benchmarks.support.Table;
import dev.mien.benchmarks.teacher.TeacherSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the tables on acted clips, beside those on plain speech, which pull the other way. */
@Command(name = "clips", description = "Acted expressions and plain speech in real video.")
public final class ClipsCommand implements Callable<Void> {
  private enum Part {
    SPEECH,
    CREMA,
    SURPRISE,
    JAVANESE,
    RAVDESS,
    HELD,
    SAVED
  }

  @Mixin private Inputs inputs = new Inputs();
  @Mixin private ModelOption model = new ModelOption();

  @Option(names = "--all-wrappers", description = "Measure all five wrappers, not the default one.")
  private boolean allWrappers;

  @Option(
      names = "--teacher",
      description = "Add the expression teacher, at Mien's false-alarm rate on the vlogs.")
  private boolean includesTeacher;

  @Option(names = "--only", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
  private Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(
      names = "--actors",
      description = "Of RAVDESS: TUNING (01-06), HELD_OUT (07-12) or ALL (the default).")
  private Ravdess.ActorSplit split = Ravdess.ActorSplit.ALL;

  @Option(names = "--earlier", description = "The model that saved resting faces come from.")
  private Path earlierModelFile = Path.of("released-models/c068e19809485338/default.mien");

  @Override
  public Void call() throws IOException {
    Inputs.disableOpenCvThreads();
    BenchmarkRunner runner =
        allWrappers
            ? BenchmarkRunner.ofAllWrappers(model, inputs.installPeers())
            : BenchmarkRunner.of(model, inputs.installPeers());
    if (includesTeacher) {
      runner =
          runner.withStreamSystem(
              new TeacherSystem(
                  model.readModel(), inputs.resolveData("teacher"), inputs.listFiles("vlogs")));
    }
    if (parts.contains(Part.SPEECH)) {
      NeutralSpeech.print(runner, inputs.listFiles("clips/grid"));
    }
    if (parts.contains(Part.CREMA)) {
      CremaD.print(runner, inputs.resolveData("clips/crema-d"));
    }
    if (parts.contains(Part.SURPRISE)) {
      SurpriseClips.print(runner, inputs.listFiles("clips/ravdess"));
    }
    if (parts.contains(Part.JAVANESE)) {
      Javanese.print(runner, inputs.resolveData("javanese"));
    }
    if (parts.contains(Part.RAVDESS)) {
      Ravdess.print(runner, ActedClip.read(inputs.resolveData("ravdess")), split);
    }
    if (parts.contains(Part.HELD)) {
      List<ActedClip> clips =
          ActedClip.read(inputs.resolveData("ravdess")).stream().filter(split::includes).toList();
      new Table("RAVDESS, known actor: a strong clip looped", "Measure", List.of("Mien"))
          .printRow(
              "Read at first, and still after 20 s",
              List.of(
                  Table.formatPercent(
                      Ravdess.measureHeldFraction(BenchmarkRunner.of(model, List.of()), clips))));
    }
    if (parts.contains(Part.SAVED)) {
      try (EmotionRecognizer current = model.createBuilder().build();
          EmotionRecognizer earlier = EmotionRecognizer.builder().model(earlierModelFile).build()) {
        SavedBaselineCost.print(current, earlier, ActedClip.read(inputs.resolveData("ravdess")));
      }
    }
    return null;
  }
}

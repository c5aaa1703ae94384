package dev.mien.benchmarks.faces;

import dev.mien.EmotionRecognizer;
import dev.mien.benchmarks.clips.ActedClip;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.teachers.LandmarkTeacher;
import dev.mien.training.internal.read.FairFace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the tables on landmarks, and on which faces get an answer. */
@Command(name = "faces", description = "Landmarks, covered faces, animals, and who is answered.")
public final class FacesCommand implements Callable<Void> {
  private enum Part {
    LANDMARKS,
    BLINK,
    COVERED,
    MASKS,
    ANIMALS,
    FAIRFACE
  }

  @Mixin private Inputs inputs = new Inputs();
  @Mixin private ModelOption model = new ModelOption();

  @Option(names = "--only", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
  private Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(
      names = "--animals",
      description = "A directory of animals as PNG (default: ${DEFAULT-VALUE}).")
  private Path animals = Path.of("/usr/share/tuxpaint/stamps/animals");

  @Override
  public Void call() throws IOException {
    Inputs.disableOpenCvThreads();
    BenchmarkRunner runner = BenchmarkRunner.of(model, inputs.installPeers());
    try (EmotionRecognizer recognizer = model.createBuilder().build();
        LandmarkTeacher teacher = new LandmarkTeacher(inputs.resolveData("teacher"))) {
      ReferenceLandmarker reference = new ReferenceLandmarker(teacher);
      if (parts.contains(Part.LANDMARKS)) {
        LandmarkError.print(recognizer, reference, ActedClip.read(inputs.resolveData("ravdess")));
      }
      if (parts.contains(Part.BLINK)) {
        BlinkTiming.print(
            recognizer, reference, FrameSequence.read(inputs.resolveData("clips/grid/pwij3p.mpg")));
      }
      if (parts.contains(Part.COVERED)) {
        CoveredFaces.print(
            runner, Portrait.loadNeutral(inputs.readPhotos("london", "front"), reference));
      }
      if (parts.contains(Part.MASKS)) {
        Masks.print(
            runner,
            inputs.listFiles("masks"),
            Portrait.loadNeutral(inputs.readPhotos("london", "front"), reference));
      }
    }
    if (parts.contains(Part.ANIMALS)) {
      Animals.print(runner, animals);
    }
    if (parts.contains(Part.FAIRFACE)) {
      CoverageByGroup.print(
          BenchmarkRunner.of(model, List.of()), FairFace.read(inputs.resolveData("fairface")));
    }
    return null;
  }
}

package dev.mien.benchmarks.papers;

import dev.mien.EmotionRecognizer;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.support.FacePlace;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.impl.detection.MeshFinder;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.Evaluation;
import dev.mien.training.Progress;
import dev.mien.training.Protocol;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.DataSets;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.TrainingOptions;
import dev.mien.training.internal.TrainingRun;
import dev.mien.training.internal.measure.LandmarkCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The training runs and evaluations of a system. Each result is cached. */
final class Trials {
  private final Path directory;
  private final DataSet fer;
  private final DataSet facePlace;
  private final LandmarkCache landmarks;

  Trials(Inputs inputs) throws IOException {
    directory = Files.createDirectories(inputs.resolveWork("papers"));
    fer = DataSets.read(inputs.resolveData("fer2013"));
    List<Sample> posed =
        inputs.readPhotos("faceplace", "front").stream().map(FacePlace::withPersonId).toList();
    facePlace = new DataSet("Face Place", posed, List.of());
    List<Sample> all =
        Stream.of(fer.training(), fer.forEvaluation(), posed).flatMap(List::stream).toList();
    landmarks = LandmarkCacheFile.readOrDetect(all, directory.resolve("landmarks.bin"));
  }

  /** Returns the model file of {@code system}, which {@link #evaluateFer} writes. */
  Path getModelFile(PaperSystem system) {
    return directory.resolve(system.getFileName() + ".mien");
  }

  Score evaluateFer(PaperSystem system) throws IOException {
    return readOrCompute(
        system,
        "fer",
        () -> {
          TrainingRun.Result trained = createRun(system, Optional.empty(), fer).run();
          ModelFile.write(trained.model(), getModelFile(system));
          return trained.evaluation().orElseThrow();
        });
  }

  Score evaluatePatchedFer(PaperSystem system) throws IOException {
    return evaluateFerModel(
        system, "patched", Images.transformSamples(fer.forEvaluation(), Images::addPatch));
  }

  /** Trains from scratch on folds of Face Place. */
  Score evaluateFacePlace(PaperSystem system, Protocol protocol) throws IOException {
    return readOrCompute(
        system,
        protocol.toString(),
        () -> createRun(system, Optional.empty(), facePlace).crossValidate(protocol));
  }

  /** Tests the FER+ model on Face Place as it is. */
  Score evaluateUntuned(PaperSystem system) throws IOException {
    return evaluateFerModel(system, "untuned", facePlace.training());
  }

  /** Fine-tunes the FER+ model on folds of Face Place. */
  Score evaluateFineTuned(PaperSystem system) throws IOException {
    evaluateFer(system);
    return readOrCompute(
        system,
        "fine-tuned",
        () ->
            createRun(system, Optional.of(getModelFile(system)), facePlace)
                .crossValidate(Protocol.CROSS_VALIDATION));
  }

  private Score evaluateFerModel(PaperSystem system, String trialName, List<Sample> photos)
      throws IOException {
    evaluateFer(system);
    EmotionRecognizer.Builder builder = EmotionRecognizer.builder().model(getModelFile(system));
    return readOrCompute(
        system, trialName, () -> Evaluation.of(photos, builder::build, Progress.NONE));
  }

  private TrainingRun createRun(PaperSystem system, Optional<Path> initialModel, DataSet data) {
    TrainingOptions.Builder options =
        system.createOptionsBuilder(initialModel, directory.resolve("checkpoints"));
    options.finder(MeshFinder.NAME);
    options.landmarkCache(landmarks);
    options.evaluatesBundledModel(false);
    return new TrainingRun(options.build(), data);
  }

  private Score readOrCompute(PaperSystem system, String trialName, Score.Trial computation)
      throws IOException {
    return Score.readOrCompute(
        directory.resolve(system.getFileName() + "." + trialName), computation);
  }
}

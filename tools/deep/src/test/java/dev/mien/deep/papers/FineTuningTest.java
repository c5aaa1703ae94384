package dev.mien.deep.papers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import dev.mien.deep.ReleasedModels;
import dev.mien.deep.nn.layers.OnnxWeights;
import dev.mien.deep.nn.layers.Torch;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.papers.networks.Dachapally;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.Portraits;
import dev.mien.training.Protocol;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FineTuningTest {
  @TempDir Path directory;

  @Test
  void freezesEarlyLayersAndTrainsLateLayers() throws IOException {
    Path startModel = train("patch-cnn", 1, null, TrainingFixtures.DATA);
    Path tunedModel = train("patch-cnn", 4, startModel, createSwappedDataSet());

    List<float[]> before = readWeights(startModel);
    List<float[]> after = readWeights(tunedModel);
    // Two convolutions, each with the four vectors of its normalization.
    IntStream.range(0, 10).forEach(i -> assertThat(after.get(i)).isEqualTo(before.get(i)));
    IntStream.range(10, before.size())
        .forEach(i -> assertThat(after.get(i)).isNotEqualTo(before.get(i)));
    try (EmotionRecognizer recognizer = EmotionRecognizer.builder().model(tunedModel).build()) {
      assertThat(recognizer.push(ImageFrame.of(Portraits.createHappy(30))).top())
          .contains(Emotion.NEUTRAL);
    }
  }

  @Test
  void startsFromBundledModel() throws IOException {
    Path bundled = directory.resolve("bundled.mien");
    ModelFile.write(ModelFile.bundled(), bundled);
    float[] crop =
        TrainingFixtures.extractCrop(
            TrainingFixtures.loadImages(TrainingFixtures.DATA.test()).get(0));

    assertThat(
            TrainingFixtures.runNetwork(
                readNetwork(train("appearance-cnn", 0, bundled, TrainingFixtures.DATA)), crop))
        .containsExactly(
            TrainingFixtures.runNetwork(
                ReleasedModels.loadFirst().features().recipe().appearance(), crop),
            within(1e-5));
  }

  @Test
  void rejectsStartModelThatOnlySharesBundledFeatures() {
    Path trained =
        Path.of(System.getProperty("mien.root"), "released-models/ed61effdee4cba81/trained.mien");

    assertThatThrownBy(() -> train("appearance-cnn", 0, trained, TrainingFixtures.DATA))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll(
            "Cannot start appearance-cnn", "linear-svm", "no appearance network");
  }

  @Test
  void keepsFeatureSpaceWhenFineTuningLstm() throws IOException {
    Path startModel = directory.resolve("first.mien");
    TrainingFixtures.createTrainer("lstm", 1, null, directory)
        .features("areas")
        .wrapper(Wrapper.SEQUENTIAL)
        .train(TrainingFixtures.DATA)
        .save(startModel);
    Path tunedModel =
        train(
            "lstm", 1, startModel, new DataSet("others", TrainingFixtures.DATA.test(), List.of()));

    assertThat(ModelFile.read(tunedModel).features().fingerprint())
        .isEqualTo(ModelFile.read(startModel).features().fingerprint());
    assertThat(ModelFile.read(tunedModel).provenance())
        .containsEntry("feature.space", "inherited")
        .containsEntry("network", "none")
        .containsEntry("data", "others")
        .containsEntry("from.data", "portraits");
  }

  @Test
  void recomputesPrototypesWithZeroEpochs() throws IOException {
    Path tunedModel =
        train(
            "rau shallow",
            0,
            train("rau shallow", 1, null, TrainingFixtures.DATA),
            createSwappedDataSet());

    try (EmotionRecognizer recognizer = EmotionRecognizer.builder().model(tunedModel).build()) {
      assertThat(recognizer.push(ImageFrame.of(Portraits.createHappy(30))).get(Emotion.NEUTRAL))
          .isGreaterThan(0.9);
    }
  }

  @Test
  void rejectsStartModelOfOtherMethodBeforeTraining() throws IOException {
    Path otherModel = train("pixel-svm", 0, null, TrainingFixtures.DATA);

    for (String method : List.of("cnn1", "dbn", "lstm", "cnn-lstm")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> TrainingFixtures.createTrainer(method, 1, otherModel, directory))
          .withMessageContaining(
              "Cannot start " + method + " from a model of the method pixel-svm");
    }
  }

  private Path train(String method, int epochs, Path startModel, DataSet data) throws IOException {
    Path file = Files.createTempFile(directory, method, ".mien");
    TrainingFixtures.createTrainer(method, epochs, startModel, directory)
        .protocol(Protocol.NONE)
        .train(data)
        .save(file);
    return file;
  }

  /** Returns the portraits with their labels swapped, so that a model must relearn them. */
  private static DataSet createSwappedDataSet() {
    List<Sample> photos = TrainingFixtures.DATA.training();
    return new DataSet(
        "swapped",
        IntStream.range(0, photos.size())
            .mapToObj(i ->
                new Sample(
                    "" + i, Optional.empty(), photos.get(i ^ 1).label(), photos.get(i).picture()))
            .toList(),
        List.of());
  }

  private static Appearance readNetwork(Path model) {
    return ModelFile.read(model).features().recipe().appearance();
  }

  private static List<float[]> readWeights(Path model) {
    try (NDManager manager = Torch.newManager()) {
      Weights weights = new Weights(manager, 0);
      Dachapally.createPatchCnn(weights);
      return OnnxWeights.load(readNetwork(model).onnx(), weights).stream()
          .map(NDArray::toFloatArray)
          .toList();
    }
  }
}

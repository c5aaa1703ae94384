package dev.mien.benchmarks.accuracy;

import dev.mien.EmotionRecognizer;
import dev.mien.Wrapper;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.Method;
import dev.mien.training.Protocol;
import dev.mien.training.Trainer;
import dev.mien.training.data.DataSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Models on part of the features, under the static wrapper. Each is trained once, and cached. */
final class Ablation {
  private final DataSet data;
  private final Inputs inputs;

  Ablation(DataSet data, Inputs inputs) {
    this.data = data;
    this.inputs = inputs;
  }

  List<EvaluatedSystem> createSystems() throws IOException {
    return List.of(
        trainSystem("geometry", Method.RBF_SVM),
        trainSystem("appearance", Method.LINEAR_SVM),
        EvaluatedSystem.of("all, linear-svm", EmotionRecognizer.builder().wrapper(Wrapper.STATIC)));
  }

  private EvaluatedSystem trainSystem(String features, Method method) throws IOException {
    Path file =
        inputs.resolveWork(
            features
                + "-"
                + Long.toHexString(ModelFile.bundled().features().fingerprint())
                + ".mien");
    if (!Files.exists(file)) {
      new Trainer()
          .features(features)
          .method(method)
          .wrapper(Wrapper.STATIC)
          .protocol(Protocol.NONE)
          .train(data)
          .save(file);
    }
    return EvaluatedSystem.of(features + ", " + method, EmotionRecognizer.builder().model(file));
  }
}

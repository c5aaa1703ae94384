package dev.mien.deep.papers;

import dev.mien.Wrapper;
import dev.mien.deep.nn.optim.Batches;
import dev.mien.deep.papers.networks.Endrst;
import dev.mien.deep.papers.training.RowBatches;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.NetworkClassifier;
import dev.mien.training.Method;
import dev.mien.training.Progress;
import dev.mien.training.internal.fit.Estimator;
import dev.mien.training.internal.fit.MethodDescriptor;
import dev.mien.training.internal.fit.SmileEstimator;
import dev.mien.training.internal.fit.TrainingSet;
import dev.mien.training.internal.rows.Episode;
import dev.mien.training.internal.rows.TrainingRows;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Trains an LSTM for each sequential wrapper, and linear SVMs as the static classifier that every
 * model needs.
 */
record SequenceEstimator(NetworkTrainer trainer) implements Estimator {
  SequenceEstimator {
    if (trainer
        .startModel()
        .filter(model -> findLstm(model, model.defaultWrapper()).isEmpty())
        .isPresent()) {
      throw trainer.createStartModelError("it has no LSTM");
    }
  }

  private List<Wrapper> listWrappers() {
    return Stream.of(Wrapper.SEQUENTIAL_DIFFERENTIAL, Wrapper.SEQUENTIAL)
        .filter(wrapper ->
            trainer.startModel().map(model -> findLstm(model, wrapper).isPresent()).orElse(true))
        .toList();
  }

  @Override
  public MethodDescriptor describe() {
    return new MethodDescriptor(
        trainer.method(),
        listWrappers(),
        trainer.startModel().map(model -> model.features().recipe().sets()).orElse(Set.of()),
        /* acceptsCustomLabels= */ false,
        /* trainsAppearanceNetwork= */ false);
  }

  @Override
  public Model fit(TrainingSet data) {
    TrainingSet measured = trainer.startModel().map(data::withFeatureSpaceOf).orElse(data);
    Map<String, String> provenance = new HashMap<>();
    trainer
        .startModel()
        .map(startModel -> startModel.provenance().get("network"))
        .ifPresent(it -> provenance.put("network", it));
    Model model =
        measured.fit(
            rows -> fit(rows, data.getProgress(), provenance), /* staticScoresPhotos= */ false);
    return trainer.addStartModelCredits(model).withProvenance(provenance);
  }

  private Classifier fit(TrainingRows rows, Progress progress, Map<String, String> provenance) {
    Wrapper wrapper = Wrapper.named(rows.training().wrapper().name());
    if (wrapper.equals(Wrapper.STATIC)) {
      return new SmileEstimator(Method.LINEAR_SVM).fitClassifier(rows);
    }
    Batches batches = new RowBatches(rows.training());
    try (TrainedNetwork network =
        trainer.train(
            weights -> Endrst.createLstm(weights, (int) batches.getInputShape().size()),
            trainer.startModel().flatMap(model -> findLstm(model, wrapper)),
            recipe -> batches,
            rows.seed(),
            progress)) {
      provenance.put("classifier", network.getDescription());
      List<String> emotions = rows.training().listLabels();
      double logitScale =
          TrainedNetwork.fitLogitScale(
              Arrays.stream(rows.heldOut().computeInputs()).map(network::run).toList(),
              rows.heldOut().episodes().stream().map(Episode::label).toList(),
              emotions);
      return network.exportClassifier(emotions, logitScale);
    }
  }

  private static Optional<byte[]> findLstm(Model model, Wrapper wrapper) {
    return !wrapper.equals(Wrapper.STATIC)
            && model.classifiers().get(wrapper) instanceof NetworkClassifier lstm
        ? Optional.of(lstm.onnx())
        : Optional.empty();
  }
}

package dev.mien.deep.papers;

import dev.mien.deep.papers.networks.AppearanceNetwork;
import dev.mien.deep.papers.networks.Dachapally;
import dev.mien.deep.papers.networks.Endrst;
import dev.mien.deep.papers.networks.Neagoe;
import dev.mien.deep.papers.networks.Sreelakshmi;
import dev.mien.deep.papers.networks.Sun;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.Method;
import dev.mien.training.Networks.Options;
import dev.mien.training.internal.fit.Estimator;
import dev.mien.training.internal.fit.NetworkMethod;
import dev.mien.training.internal.fit.NetworkProvider;
import dev.mien.training.internal.fit.SmileEstimator;
import java.util.List;
import java.util.Set;

/** Maps each network method to its recipe and estimator. */
public final class TorchNetworks implements NetworkProvider {
  @Override
  public Estimator createEstimator(NetworkMethod method, Options options) {
    List<String> variant = method.resolveVariant(options.variant());
    var trainer =
        new NetworkTrainer(
            (method + " " + String.join(",", variant)).strip(),
            options.epochs(),
            options.from().map(ModelFile::read),
            options.checkpoints());
    return switch (method) {
      case APPEARANCE_CNN ->
          new FeatureEstimator(
              trainer,
              AppearanceNetwork::createRecipe,
              Set.of(),
              new SmileEstimator(Method.LINEAR_SVM));
      case LSTM -> new SequenceEstimator(trainer);
      case INCEPTION -> new ScoringEstimator(trainer, Endrst::createInception);
      case CNN_LSTM ->
          new FeatureEstimator(
              trainer,
              Endrst::createInceptionEmbedding,
              Set.of(FeatureSet.APPEARANCE),
              new SequenceEstimator(trainer.withoutOptions()));
      case CNN1 -> new ScoringEstimator(trainer, Neagoe::createCnn1);
      case CNN2 -> new ScoringEstimator(trainer, Neagoe::createCnn2);
      case DBN -> new ScoringEstimator(trainer, Neagoe::createDbn);
      case PIXEL_SVM -> new ScoringEstimator(trainer, Neagoe::createPixelSvm);
      case RAU ->
          new ScoringEstimator(
              trainer,
              variant.contains("deep") ? Dachapally::createDeepRau : Dachapally::createShallowRau);
      case PATCH_CNN -> new ScoringEstimator(trainer, Dachapally::createPatchCnn);
      case MOBILENET_V2 ->
          new ScoringEstimator(
              trainer,
              weights -> Sreelakshmi.createMobileNet(weights, variant.contains("occluded")));
      case ROI_KNN ->
          new ScoringEstimator(
              trainer,
              weights -> Sun.createRoiKnn(weights, variant.get(0), variant.contains("vote")));
    };
  }
}

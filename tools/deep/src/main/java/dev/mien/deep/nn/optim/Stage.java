package dev.mien.deep.nn.optim;

import ai.djl.ndarray.NDArray;
import dev.mien.deep.nn.layers.Layer;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;

/**
 * One phase of training, which updates {@code parameters} and freezes all other weights.
 *
 * @param name the name in progress reports
 * @param loss computes the loss of a batch from its inputs and targets
 * @param parameters the weights to update; empty if the loss function only accumulates statistics
 * @param epochs the number of passes over the data
 * @param learningRateFactor the learning rate, as a fraction of the default
 * @param isPretraining whether this is a pretraining stage, which fine-tuning skips
 */
public record Stage(
    String name,
    BinaryOperator<NDArray> loss,
    List<NDArray> parameters,
    int epochs,
    double learningRateFactor,
    boolean isPretraining) {
  /** Creates a stage with the default learning rate. */
  public Stage(String name, BinaryOperator<NDArray> loss, List<NDArray> parameters, int epochs) {
    this(name, loss, parameters, epochs, 1, false);
  }

  /** Returns a stage that trains all of {@code network} by cross-entropy with soft labels. */
  public static Stage createClassification(Layer network, int epochs) {
    return new Stage(
        "Training the network",
        (inputs, targets) ->
            network
                .forward(inputs, true)
                .logSoftmax(1)
                .mul(targets)
                .sum(new int[] {1})
                .mean()
                .neg(),
        network.getParameters(),
        epochs);
  }

  /**
   * Returns a copy named {@code name} that updates only the parameters of {@code trainedLayers}.
   */
  public Stage withTrainedLayers(String name, Layer trainedLayers) {
    return new Stage(
        name, loss, trainedLayers.getParameters(), epochs, learningRateFactor, isPretraining);
  }

  /** Returns a copy with its learning rate multiplied by {@code factor}. */
  public Stage withLearningRateFactor(double factor) {
    return new Stage(name, loss, parameters, epochs, learningRateFactor * factor, isPretraining);
  }

  /** Returns a copy that is marked as pretraining. */
  public Stage asPretraining() {
    return new Stage(name, loss, parameters, epochs, learningRateFactor, true);
  }

  /** Returns a copy with its epochs multiplied by {@code factor}, unless it has no parameters. */
  public Stage withEpochFactor(double factor) {
    int scaledEpochs = parameters.isEmpty() ? epochs : (int) Math.ceil(factor * epochs - 1e-9);
    return new Stage(name, loss, parameters, scaledEpochs, learningRateFactor, isPretraining);
  }

  /** Returns a copy without the parameters whose names are in {@code frozen}. */
  public Stage withFrozen(Set<String> frozen) {
    List<NDArray> unfrozen =
        parameters.stream().filter(it -> !frozen.contains(it.getName())).toList();
    return new Stage(name, loss, unfrozen, epochs, learningRateFactor, isPretraining);
  }
}

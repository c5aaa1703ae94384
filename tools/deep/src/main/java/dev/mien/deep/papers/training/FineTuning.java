package dev.mien.deep.papers.training;

import ai.djl.ndarray.NDArray;
import dev.mien.deep.nn.layers.OnnxWeights;
import dev.mien.deep.nn.layers.Weights;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Initializes a recipe from the weights of an exported network, for fine-tuning. */
public final class FineTuning {
  private static final double LEARNING_RATE_FACTOR = 0.4;

  private FineTuning() {}

  /**
   * Loads {@code onnx} into {@code weights}, and returns {@code recipe} without its pretraining, at
   * a lower learning rate, and with the first half of the loaded layers frozen.
   *
   * @throws IllegalArgumentException if {@code onnx} is invalid or has a different architecture
   */
  public static Recipe start(Recipe recipe, Weights weights, byte[] onnx) {
    List<NDArray> loaded = OnnxWeights.load(onnx, weights);
    List<NDArray> matrices = loaded.stream().filter(it -> it.getShape().dimension() > 1).toList();
    String firstUnfrozenName = matrices.get(matrices.size() / 2).getName();
    Set<String> frozen =
        loaded.stream()
            .map(NDArray::getName)
            .takeWhile(name -> !name.equals(firstUnfrozenName))
            .collect(Collectors.toSet());
    return recipe.withStages(
        recipe.stages().stream()
            .filter(stage -> !stage.isPretraining())
            .map(stage -> stage.withFrozen(frozen).withLearningRateFactor(LEARNING_RATE_FACTOR)));
  }
}

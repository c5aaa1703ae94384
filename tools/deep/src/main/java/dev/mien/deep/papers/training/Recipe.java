package dev.mien.deep.papers.training;

import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.optim.Stage;
import java.util.List;
import java.util.stream.Stream;

/**
 * A network and its training schedule.
 *
 * @param name identifies the architecture and training, in checkpoints and provenance; recipes that
 *     differ only in their export share it
 * @param exported the layers that are saved in the model
 * @param augmentation the augmentation, if the input is a face crop
 * @param stages the phases of its training
 */
public record Recipe(String name, Layer exported, Augmentation augmentation, List<Stage> stages) {
  /** Creates a recipe. */
  public Recipe(String name, Layer exported, Augmentation augmentation, Stage... stages) {
    this(name, exported, augmentation, List.of(stages));
  }

  /** Returns the epoch count of the longest stage. */
  private int getMaxEpochs() {
    return stages.stream().mapToInt(Stage::epochs).max().orElse(0);
  }

  /**
   * Returns a copy whose longest stage has {@code epochs}, with the other stages scaled in
   * proportion.
   */
  public Recipe withEpochs(int epochs) {
    double factor = (double) epochs / getMaxEpochs();
    return withStages(stages.stream().map(stage -> stage.withEpochFactor(factor)));
  }

  Recipe withStages(Stream<Stage> newStages) {
    return new Recipe(name, exported, augmentation, newStages.toList());
  }
}

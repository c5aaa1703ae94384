package dev.mien.deep.papers;

import static java.util.stream.Collectors.joining;

import ai.djl.ndarray.NDManager;
import dev.mien.deep.ReleasedModels;
import dev.mien.deep.nn.layers.Torch;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Batches;
import dev.mien.deep.nn.optim.Checkpoint;
import dev.mien.deep.nn.optim.TrainingLoop;
import dev.mien.deep.papers.training.FaceBatches;
import dev.mien.deep.papers.training.FineTuning;
import dev.mien.deep.papers.training.Recipe;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.Model;
import dev.mien.training.Progress;
import dev.mien.training.internal.measure.TrainingImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Trains recipes under one set of options.
 *
 * @param method the method's name, with its variant
 * @param epochs the epoch count of a recipe's longest stage; empty for the recipe's default
 * @param startModel the model to fine-tune
 * @param checkpointDirectory the checkpoint directory
 */
record NetworkTrainer(
    String method, OptionalInt epochs, Optional<Model> startModel, Path checkpointDirectory) {
  // With fewer faces, none are held out.
  private static final int MIN_FACE_COUNT_FOR_HOLDOUT = 100;

  /**
   * Returns a copy without {@code epochs} and {@code startModel}, for a method's second network.
   */
  NetworkTrainer withoutOptions() {
    return new NetworkTrainer(method, OptionalInt.empty(), Optional.empty(), checkpointDirectory);
  }

  /** Returns the {@code faces} that are held out from training. */
  static List<TrainingImage> filterHeldOut(List<TrainingImage> faces) {
    return faces.stream().filter(face -> isHeldOut(face, faces)).toList();
  }

  /** Fails fast, before face detection, if the start model has a different architecture. */
  void validateStartModel(Function<Weights, Recipe> recipeFactory) {
    if (startModel.isPresent()) {
      try (NDManager manager = Torch.newManager()) {
        createRecipe(recipeFactory, new Weights(manager, 0), findStartNetwork());
      }
    }
  }

  /** Trains a network on face crops. */
  TrainedNetwork trainOnFaces(
      Function<Weights, Recipe> recipeFactory,
      List<TrainingImage> faces,
      long seed,
      Progress progress) {
    List<TrainingImage> trainingFaces =
        faces.stream().filter(face -> !isHeldOut(face, faces)).toList();
    return train(
        recipeFactory,
        findStartNetwork(),
        it -> new FaceBatches(trainingFaces, it.augmentation()),
        seed,
        progress);
  }

  /** Trains a network, or fine-tunes {@code startOnnx} if it is present. */
  TrainedNetwork train(
      Function<Weights, Recipe> recipeFactory,
      Optional<byte[]> startOnnx,
      Function<Recipe, Batches> batchesFactory,
      long seed,
      Progress progress) {
    NDManager manager = Torch.newManager();
    try {
      Weights weights = new Weights(manager, seed);
      Recipe recipe = createRecipe(recipeFactory, weights, startOnnx);
      Batches batches = batchesFactory.apply(recipe);
      String description =
          recipe.name()
              + (startOnnx.isPresent() ? ", fine-tuned for " : ", ")
              + recipe.stages().stream()
                  .map(it -> Integer.toString(it.epochs()))
                  .collect(joining(" + "))
              + " epochs on "
              + batches.getSampleCount()
              + " samples, seed "
              + seed;
      String runDescription =
          description
              + " "
              + batches.computeDigest()
              + " "
              + startOnnx.map(Arrays::hashCode).orElse(0);
      new TrainingLoop(
              manager,
              weights,
              batches,
              seed,
              Checkpoint.of(checkpointDirectory, runDescription),
              progress)
          .run(recipe.stages());
      return new TrainedNetwork(manager, recipe.exported(), batches.getInputShape(), description);
    } catch (IOException e) {
      manager.close();
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (RuntimeException e) {
      manager.close();
      throw e;
    }
  }

  /**
   * Returns {@code model} with the start model's data and license terms added to its provenance.
   */
  Model addStartModelCredits(Model model) {
    return startModel
        .map(Model::provenance)
        .map(startProvenance ->
            Stream.of("data", "data.terms", "from.data", "from.data.terms")
                .filter(startProvenance::containsKey)
                .collect(
                    Collectors.toMap(
                        key -> key.startsWith("from.") ? key : "from." + key,
                        startProvenance::get,
                        (later, earlier) -> later + "; before that, " + earlier)))
        .map(model::withProvenance)
        .orElse(model);
  }

  /** Returns the error for a model that this method cannot start from. */
  IllegalArgumentException createStartModelError(String reason) {
    return new IllegalArgumentException(
        "Cannot start "
            + method
            + " from a model of the method "
            + startModel.orElseThrow().provenance().getOrDefault("method", "unknown")
            + ": "
            + reason);
  }

  private Recipe createRecipe(
      Function<Weights, Recipe> recipeFactory, Weights weights, Optional<byte[]> startOnnx) {
    Recipe recipe = recipeFactory.apply(weights);
    if (startOnnx.isPresent()) {
      try {
        recipe = FineTuning.start(recipe, weights, startOnnx.get());
      } catch (IllegalArgumentException e) {
        throw createStartModelError(String.valueOf(e.getMessage()));
      }
    }
    return epochs.isPresent() ? recipe.withEpochs(epochs.getAsInt()) : recipe;
  }

  private Optional<byte[]> findStartNetwork() {
    // The bundled face network cannot be fine-tuned on crops, so the first release's appearance
    // network is used instead.
    return startModel
        .map(model -> ReleasedModels.isBundled(model) ? ReleasedModels.loadFirst() : model)
        .map(model -> {
          Appearance network = model.features().recipe().appearance();
          if (network.length() == 0) {
            throw createStartModelError("it has no appearance network");
          }
          return network.onnx();
        });
  }

  private static boolean isHeldOut(TrainingImage face, List<TrainingImage> all) {
    return face.heldOut() && all.size() >= MIN_FACE_COUNT_FOR_HOLDOUT;
  }
}

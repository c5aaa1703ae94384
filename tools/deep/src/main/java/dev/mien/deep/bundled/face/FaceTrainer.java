package dev.mien.deep.bundled.face;

import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import dev.mien.deep.nn.layers.Covariance;
import dev.mien.deep.nn.layers.Torch;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Checkpoint;
import dev.mien.deep.nn.optim.TrainingLoop;
import dev.mien.impl.detection.FacePreprocessor;
import dev.mien.impl.math.PixelStatistics;
import dev.mien.training.Progress;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Trains the face network.
 *
 * @param epochs the number of passes over the labeled faces
 * @param seed the random seed
 * @param checkpointDirectory the directory from which a stopped run resumes
 */
public record FaceTrainer(int epochs, long seed, Path checkpointDirectory) {
  private static final int MIN_BATCH_COUNT = 8;

  /** Returns the trained network's ONNX file. */
  public byte[] train(FaceData data) throws IOException {
    ViewBatches batches = new ViewBatches(data);
    Checkpoint checkpoint =
        Checkpoint.of(
            checkpointDirectory,
            "face network " + epochs + " " + seed + " " + batches.computeDigest());
    Torch.setThreadCount(
        Math.max(1, Runtime.getRuntime().availableProcessors() / ViewBatches.SHARD_COUNT));
    try (NDManager manager = Torch.newManager()) {
      Weights weights = new Weights(manager, seed);
      FaceRecipe recipe = new FaceRecipe(weights, data.labeled());
      new TrainingLoop(manager, weights, batches, seed, checkpoint, Progress.NONE)
          .run(List.of(recipe.createStage(epochs)));
      Iterator<AnnotatedFace> faces = data.labeled().iterator();
      FacePreprocessor preprocessor = new FacePreprocessor(NetworkLayout.INPUT);
      Consumer<float[]> nextUnaugmentedView =
          view -> {
            AnnotatedFace face = faces.next();
            preprocessor.crop(face.image(), face.shape().region(), view);
            PixelStatistics.standardize(view);
          };
      // Even with few faces, the bottleneck needs many more views than it has units.
      int viewCount = Math.max(batches.getSampleCount(), MIN_BATCH_COUNT * ViewBatches.BATCH_SIZE);
      return recipe.export(
          computeCovariance(recipe, manager, data.labeled().size(), nextUnaugmentedView),
          computeCovariance(
              recipe, manager, viewCount, batches.startEpoch(new Random(seed))::next));
    }
  }

  private static Covariance computeCovariance(
      FaceRecipe recipe, NDManager manager, int viewCount, Consumer<float[]> nextView) {
    int batchSize = Math.min(viewCount, ViewBatches.BATCH_SIZE);
    float[] view = new float[NetworkLayout.PIXEL_COUNT];
    return Covariance.of(
        viewCount / batchSize,
        batch -> {
          FloatBuffer views = FloatBuffer.allocate(batchSize * NetworkLayout.PIXEL_COUNT);
          while (views.hasRemaining()) {
            nextView.accept(view);
            views.put(view);
          }
          Shape shape =
              new Shape(
                  batchSize, 1, NetworkLayout.VIEW_SIZE_PIXELS, NetworkLayout.VIEW_SIZE_PIXELS);
          return recipe.computeTrunkOutputs(manager.create(views.array(), shape));
        });
  }
}

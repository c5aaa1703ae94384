package dev.mien.deep.nn.optim;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.GradientCollector;
import dev.mien.MienException;
import dev.mien.deep.nn.layers.BatchNormalization;
import dev.mien.deep.nn.layers.Torch;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.training.Progress;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Trains a network stage by stage, with a linear warm-up and decay of the learning rate, and saves
 * checkpoints.
 */
public final class TrainingLoop {
  private static final Logger LOG = LoggerFactory.getLogger(TrainingLoop.class);

  private static final double PEAK_LEARNING_RATE = 5e-3;
  private static final double WARM_UP_FRACTION = 0.02;
  private static final int CHECKPOINT_INTERVAL_STEPS = 100;

  private static final long SHARD_SEED_STRIDE = 0x9e3779b97f4a7c15L;

  private record Batch(float[] inputs, float[] targets) {}

  private final NDManager manager;
  private final Weights weights;
  private final Batches batches;
  private final long seed;
  private final Checkpoint checkpoint;
  private final Progress progress;
  private final int batchSize;
  private final int stepsPerEpoch;

  /** Creates a loop that trains {@code weights} on {@code batches}. */
  public TrainingLoop(
      NDManager manager,
      Weights weights,
      Batches batches,
      long seed,
      Checkpoint checkpoint,
      Progress progress) {
    this.manager = manager;
    this.weights = weights;
    this.batches = batches;
    this.seed = seed;
    this.checkpoint = checkpoint;
    this.progress = progress;
    batchSize = batches.getBatchSize();
    stepsPerEpoch =
        Math.max(
            Batches.MIN_STEPS_PER_EPOCH,
            batches.getSampleCount() / (batchSize * batches.getShardCount()));
  }

  /** Runs all {@code stages}, resuming from the checkpoint if it exists. */
  public void run(List<Stage> stages) throws IOException {
    int completedEpochs = checkpoint.restore(weights.getAll());
    int precedingEpochs = 0;
    for (Stage stage : stages) {
      if (completedEpochs < precedingEpochs + stage.epochs()) {
        runStage(stage, precedingEpochs, Math.max(0, completedEpochs - precedingEpochs));
      }
      precedingEpochs += stage.epochs();
    }
  }

  private void runStage(Stage stage, int precedingEpochs, int firstEpoch) throws IOException {
    stage.parameters().forEach(array -> array.setRequiresGradient(true));
    try (NDManager stageManager = manager.newSubManager();
        ExecutorService workers = Executors.newCachedThreadPool()) {
      Optimizer optimizer = new Optimizer(stageManager, stage.parameters());
      if (firstEpoch > 0) {
        checkpoint.restore(optimizer.getState());
      }
      int epochsBetweenSaves = (CHECKPOINT_INTERVAL_STEPS + stepsPerEpoch - 1) / stepsPerEpoch;
      for (int epochNumber = firstEpoch + 1; epochNumber <= stage.epochs(); epochNumber++) {
        double loss =
            runEpoch(
                stage,
                optimizer,
                workers,
                epochNumber - 1,
                seed * 1_000_003 + precedingEpochs + epochNumber - 1);
        LOG.info(
            "{}, epoch {} of {}: loss {}", stage.name(), epochNumber, stage.epochs(), (float) loss);
        if (!Double.isFinite(loss)) {
          throw new MienException(
              "Training diverged: the loss was "
                  + loss
                  + " in epoch "
                  + epochNumber
                  + " with seed "
                  + seed
                  + "; try another seed");
        }
        if (epochNumber == stage.epochs()) {
          checkpoint.save(weights.getAll(), precedingEpochs + epochNumber);
        } else if (epochNumber % epochsBetweenSaves == 0) {
          checkpoint.save(
              weights.getAll().addAll(optimizer.getState()), precedingEpochs + epochNumber);
        }
      }
    }
    stage.parameters().forEach(array -> array.setRequiresGradient(false));
  }

  private double runEpoch(
      Stage stage, Optimizer optimizer, Executor workers, int epoch, long epochSeed) {
    Torch.getEngine().setRandomSeed(Long.hashCode(epochSeed));
    List<Batches.Epoch> shards =
        IntStream.range(0, batches.getShardCount())
            .mapToObj(
                shard -> batches.startEpoch(new Random(epochSeed + shard * SHARD_SEED_STRIDE)))
            .toList();
    int stepCount = stage.epochs() * stepsPerEpoch;
    double loss = 0;
    List<CompletableFuture<Batch>> next = prefetch(shards, workers);
    for (int step = epoch * stepsPerEpoch; step < (epoch + 1) * stepsPerEpoch; step++) {
      double fractionDone = (step + 0.5) / stepCount;
      double learningRate =
          PEAK_LEARNING_RATE
              * stage.learningRateFactor()
              * Math.min(fractionDone / WARM_UP_FRACTION, 1 - fractionDone);
      List<Batch> current = next.stream().map(CompletableFuture::join).toList();
      loss += accumulateGradients(stage, current, workers);
      if (step + 1 < (epoch + 1) * stepsPerEpoch) {
        next = prefetch(shards, workers);
      }
      try (NDScope scope = new NDScope()) {
        optimizer.step((float) learningRate, step);
      }
      progress.report(stage.name(), step + 1, stepCount);
    }
    return loss / stepsPerEpoch;
  }

  /** Starts to draw each shard's next batch, on the cores that the optimizer leaves idle. */
  private List<CompletableFuture<Batch>> prefetch(List<Batches.Epoch> shards, Executor workers) {
    return shards.stream()
        .map(samples -> CompletableFuture.supplyAsync(() -> drawBatch(samples), workers))
        .toList();
  }

  private Batch drawBatch(Batches.Epoch samples) {
    float[] input = new float[(int) batches.getInputShape().size()];
    FloatBuffer inputs = FloatBuffer.allocate(batchSize * input.length);
    FloatBuffer targets = FloatBuffer.allocate(batchSize * batches.getTargetLength());
    for (int i = 0; i < batchSize; i++) {
      for (double value : samples.next(input)) {
        targets.put((float) value);
      }
      inputs.put(input);
    }
    return new Batch(inputs.array(), targets.array());
  }

  /**
   * Sums the gradients of all {@code shards}, each on its own thread, and returns the mean loss.
   */
  private double accumulateGradients(Stage stage, List<Batch> shards, Executor workers) {
    try (GradientCollector collector = Torch.getEngine().newGradientCollector()) {
      List<CompletableFuture<Float>> replicas =
          shards.stream()
              .skip(1)
              .map(batch ->
                  CompletableFuture.supplyAsync(
                      () ->
                          BatchNormalization.callAsReplica(
                              () -> backpropagate(stage, batch, collector)),
                      workers))
              .toList();
      double loss = backpropagate(stage, shards.getFirst(), collector);
      return (loss + replicas.stream().mapToDouble(CompletableFuture::join).sum()) / shards.size();
    }
  }

  private float backpropagate(Stage stage, Batch batch, GradientCollector collector) {
    try (NDScope scope = new NDScope()) {
      NDArray loss =
          stage
              .loss()
              .apply(
                  manager.create(
                      batch.inputs, new Shape(batchSize).addAll(batches.getInputShape())),
                  manager.create(batch.targets, new Shape(batchSize, batches.getTargetLength())));
      if (!stage.parameters().isEmpty()) {
        collector.backward(loss);
      }
      return loss.getFloat();
    }
  }
}

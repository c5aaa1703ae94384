package dev.mien.deep.bundled.face;

import ai.djl.ndarray.types.Shape;
import dev.mien.deep.nn.optim.Batches;
import dev.mien.deep.nn.optim.WeightedSampler;
import dev.mien.impl.math.PixelStatistics;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The face network's batches, each with a fixed number of views of every kind. */
final class ViewBatches implements Batches {
  static final int LABELED_COUNT = 38;
  private static final int UNLABELED_COUNT = 15;
  private static final int SYNTHETIC_COUNT = 34;
  private static final int NON_FACE_COUNT = 9;
  static final int BATCH_SIZE = LABELED_COUNT + UNLABELED_COUNT + SYNTHETIC_COUNT + NON_FACE_COUNT;

  // The layers are small, so data parallelism scales better than intra-operation threads.
  static final int SHARD_COUNT = 2;

  // Few photos show closed eyes, so they are oversampled.
  private static final double CLOSED_EYES_WEIGHT = 5;

  private final FaceData data;
  private final WeightedSampler<AnnotatedFace> labeledSampler;
  private final WeightedSampler<AnnotatedFace> unlabeledSampler;
  private final WeightedSampler<AnnotatedFace> syntheticSampler;

  ViewBatches(FaceData data) {
    this.data = data;
    syntheticSampler =
        WeightedSampler.balanced(data.synthetic(), AnnotatedFace::getTeacherProbabilities);
    labeledSampler = WeightedSampler.balanced(data.labeled(), AnnotatedFace::getMeanLabel);
    unlabeledSampler =
        new WeightedSampler<>(
            data.unlabeled(), face -> face.hasClosedEyes() ? CLOSED_EYES_WEIGHT : 1);
  }

  @Override
  public int getSampleCount() {
    return data.labeled().size() * BATCH_SIZE / LABELED_COUNT;
  }

  @Override
  public Shape getInputShape() {
    return new Shape(1, NetworkLayout.VIEW_SIZE_PIXELS, NetworkLayout.VIEW_SIZE_PIXELS);
  }

  @Override
  public int getTargetLength() {
    return Target.LENGTH;
  }

  @Override
  public int getBatchSize() {
    return BATCH_SIZE;
  }

  @Override
  public int getShardCount() {
    return SHARD_COUNT;
  }

  @Override
  public long computeDigest() {
    return Stream.of(data.labeled(), data.unlabeled(), data.synthetic())
        .flatMap(List::stream)
        .mapToLong(face -> Arrays.hashCode(Target.of(face, face.shape())))
        .reduce(0, (digest, next) -> 31 * digest + next);
  }

  @Override
  public Epoch startEpoch(Random random) {
    List<AnnotatedFace> labeled = labeledSampler.draw(random);
    List<AnnotatedFace> unlabeled = unlabeledSampler.draw(random);
    List<AnnotatedFace> synthetic = syntheticSampler.draw(random);
    var augmenter = new ViewAugmenter(data, random);
    return new Epoch() {
      private int viewIndex;

      @Override
      public double[] next(float[] view) {
        int batchIndex = viewIndex / BATCH_SIZE;
        int indexInBatch = viewIndex++ % BATCH_SIZE;
        double[] target;
        if (indexInBatch < LABELED_COUNT) {
          target =
              augmenter.drawLabeled(
                  getCyclic(labeled, batchIndex * LABELED_COUNT + indexInBatch), view);
        } else if (indexInBatch < LABELED_COUNT + UNLABELED_COUNT) {
          target =
              augmenter.drawFace(
                  getCyclic(unlabeled, batchIndex * UNLABELED_COUNT + indexInBatch), view);
        } else if (indexInBatch < BATCH_SIZE - NON_FACE_COUNT) {
          target = augmenter.drawFace(pick(synthetic), view);
          Target.discountSynthetic(target);
        } else {
          target = augmenter.drawNonFace(pick(random.nextBoolean() ? labeled : unlabeled), view);
        }
        PixelStatistics.standardize(view);
        return target;
      }

      private AnnotatedFace pick(List<AnnotatedFace> faces) {
        return faces.get(random.nextInt(faces.size()));
      }
    };
  }

  private static AnnotatedFace getCyclic(List<AnnotatedFace> faces, int index) {
    return faces.get(index % faces.size());
  }
}

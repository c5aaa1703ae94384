package dev.mien.deep.papers.training;

import ai.djl.ndarray.types.Shape;
import dev.mien.deep.nn.optim.Batches;
import dev.mien.deep.nn.optim.WeightedSampler;
import dev.mien.impl.math.PixelStatistics;
import dev.mien.impl.model.AppearanceCropper;
import dev.mien.training.internal.measure.TrainingImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/** Batches of augmented face crops, with rare emotions oversampled. */
public final class FaceBatches implements Batches {
  private static final Shape CROP_SHAPE =
      new Shape(1, AppearanceCropper.SIZE_PIXELS, AppearanceCropper.SIZE_PIXELS);

  private final List<TrainingImage> faces;
  private final Augmentation augmentation;
  private final WeightedSampler<TrainingImage> sampler;

  /** Creates batches of {@code faces} under {@code augmentation}. */
  public FaceBatches(List<TrainingImage> faces, Augmentation augmentation) {
    this.faces = faces;
    this.augmentation = augmentation;
    sampler = WeightedSampler.balanced(faces, face -> face.label().shares());
  }

  @Override
  public int getSampleCount() {
    return faces.size();
  }

  @Override
  public Shape getInputShape() {
    return CROP_SHAPE;
  }

  @Override
  public long computeDigest() {
    Augmentation.CropGenerator generator = Augmentation.NONE.createGenerator(faces, new Random(0));
    float[] crop = new float[AppearanceCropper.PIXEL_COUNT];
    long digest = 0;
    for (TrainingImage face : faces) {
      digest = 31 * digest + Arrays.hashCode(generator.generateCrop(face, crop));
      digest = 31 * digest + Arrays.hashCode(crop);
    }
    return digest;
  }

  @Override
  public Epoch startEpoch(Random random) {
    List<TrainingImage> order = sampler.draw(random);
    Augmentation.CropGenerator generator = augmentation.createGenerator(faces, random);
    var nextIndex = new AtomicInteger();
    return crop -> {
      double[] target =
          generator.generateCrop(order.get(nextIndex.getAndIncrement() % order.size()), crop);
      PixelStatistics.standardize(crop);
      return target;
    };
  }
}

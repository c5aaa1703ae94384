package dev.mien.benchmarks.render;

import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Adds camera jitter and sensor noise to a photo. It cycles through a few cached variants. */
public final class CameraSimulator {
  private static final int VARIANT_COUNT = 7;
  private static final double SHIFT_SIGMA_PIXELS = 2;
  private static final double ROTATION_SIGMA_RADIANS = 0.01;
  private static final double NOISE_SIGMA = 3;

  private final BufferedImage still;
  private final long seed;
  private final Map<Integer, BufferedImage> variants = new HashMap<>();

  /** Creates a simulator for {@code still}, whose jitter and noise depend only on {@code seed}. */
  public CameraSimulator(BufferedImage still, long seed) {
    this.still = still;
    this.seed = seed;
  }

  /** Returns the image for {@code frameIndex}. */
  public BufferedImage renderFrame(int frameIndex) {
    return variants.computeIfAbsent(frameIndex % VARIANT_COUNT, this::renderVariant);
  }

  private BufferedImage renderVariant(int variantIndex) {
    Random random = new Random((seed + variantIndex) * 0x9e3779b97f4a7c15L);
    var jitter =
        AffineTransform.getRotateInstance(
            ROTATION_SIGMA_RADIANS * random.nextGaussian(),
            still.getWidth() / 2.0,
            still.getHeight() / 2.0);
    jitter.translate(
        SHIFT_SIGMA_PIXELS * random.nextGaussian(), SHIFT_SIGMA_PIXELS * random.nextGaussian());
    BufferedImage jittered =
        Images.draw(
            still.getWidth(),
            still.getHeight(),
            graphics -> {
              // Fills the edge that the jitter uncovers.
              graphics.drawImage(still, 0, 0, null);
              graphics.drawImage(still, jitter, null);
            });
    return Images.addNoise(jittered, NOISE_SIGMA, random);
  }
}

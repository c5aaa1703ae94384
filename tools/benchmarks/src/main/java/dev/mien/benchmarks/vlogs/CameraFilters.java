package dev.mien.benchmarks.vlogs;

import dev.mien.benchmarks.render.Images;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/** Degrades frames as poor cameras do. */
final class CameraFilters {
  // What FFmpeg's eq=brightness=-0.25,noise=alls=14:allf=t does to 8-bit YUV.
  private static final int LUMA_OFFSET = -64;
  private static final double NOISE_DEVIATION = 14 / Math.sqrt(3);
  private static final int NOISE_TABLE_LENGTH = 1 << 13;

  private CameraFilters() {}

  /** Returns the luminance of {@code image} in all three channels. */
  static BufferedImage toGray(BufferedImage image) {
    var result = new BufferedImage(image.getWidth(), image.getHeight(), image.getType());
    byte[] source = Images.getBytes(image);
    byte[] target = Images.getBytes(result);
    for (int i = 0; i < source.length; i += 3) {
      Arrays.fill(target, i, i + 3, (byte) Math.round(getLuminance(source, i)));
    }
    return result;
  }

  /** Returns a filter for a dim room with a noisy sensor, whose noise differs in every frame. */
  static UnaryOperator<BufferedImage> createDimFilter(long seed) {
    Random random = new Random(seed);
    double[] noise =
        DoubleStream.generate(() -> NOISE_DEVIATION * random.nextGaussian())
            .limit(NOISE_TABLE_LENGTH)
            .toArray();
    return image -> {
      int width = image.getWidth();
      var result = new BufferedImage(width, image.getHeight(), image.getType());
      byte[] source = Images.getBytes(image);
      byte[] target = Images.getBytes(result);
      int chromaStart = 0;
      for (int y = 0; y < image.getHeight(); y++) {
        int lumaStart = random.nextInt(noise.length - width);
        // Chroma has half the resolution, as in 4:2:0 video.
        chromaStart = y % 2 == 0 ? random.nextInt(noise.length - 2 * width) : chromaStart;
        for (int x = 0, i = 3 * y * width; x < width; x++, i += 3) {
          double luma = 16 + getLuminance(source, i) / 1.164;
          double change = 1.164 * (Math.max(LUMA_OFFSET, -luma) + noise[lumaStart + x]);
          double u = noise[chromaStart + x / 2];
          double v = noise[chromaStart + width + x / 2];
          target[i] = addClamped(source[i], change + 2.017 * u);
          target[i + 1] = addClamped(source[i + 1], change - 0.392 * u - 0.813 * v);
          target[i + 2] = addClamped(source[i + 2], change + 1.596 * v);
        }
      }
      return result;
    };
  }

  private static double getLuminance(byte[] bgr, int offset) {
    return 0.114 * (bgr[offset] & 0xff)
        + 0.587 * (bgr[offset + 1] & 0xff)
        + 0.299 * (bgr[offset + 2] & 0xff);
  }

  private static byte addClamped(byte value, double change) {
    return (byte) Math.clamp((int) ((value & 0xff) + change + 0.5), 0, 255);
  }
}

package dev.mien.cli.analyze;

import dev.mien.EmotionRecognizer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that exclude faces by position and size, as a picocli mixin. */
final class FaceFilterOptions {
  @Option(
      names = "--region",
      paramLabel = "X,Y,WIDTH,HEIGHT",
      split = ",",
      hideParamSyntax = true,
      description =
          "Ignores faces whose center is outside this rectangle, in fractions of the frame. Default: 0,0,1,1.")
  private @Nullable List<Double> region;

  @Option(
      names = "--min-face-size",
      paramLabel = "FRACTION",
      description = "Ignores faces narrower than this fraction of the frame's width. Default: 0.")
  private double minFaceSize;

  /** Sets the options on {@code builder}, and reports an invalid value as a usage error. */
  void configure(EmotionRecognizer.Builder builder, CommandLine command) {
    if (region != null && region.size() != 4) {
      throw new ParameterException(
          command, "--region must be 4 numbers, X,Y,WIDTH,HEIGHT, but was " + region);
    }
    try {
      builder.minFaceSize(minFaceSize);
      if (region != null) {
        builder.region(region.get(0), region.get(1), region.get(2), region.get(3));
      }
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command, e.getMessage(), e);
    }
  }
}

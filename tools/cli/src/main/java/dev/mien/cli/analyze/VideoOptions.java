package dev.mien.cli.analyze;

import dev.mien.cli.Timestamps;
import dev.mien.video.Video;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The options that select frames of a video, as a picocli mixin. */
final class VideoOptions {
  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "Reads at most this many frames in each second of a video. Default: all.")
  private double maxFrameRate = Double.POSITIVE_INFINITY;

  @Option(
      names = "--from",
      paramLabel = "TIME",
      converter = TimestampConverter.class,
      description = "Starts each video at this time, such as 90, 1:30 or 1:02:03.5.")
  private Duration from = Duration.ZERO;

  @Option(
      names = "--to",
      paramLabel = "TIME",
      converter = TimestampConverter.class,
      description = "Ends each video before this time.")
  private @Nullable Duration to;

  static final class TimestampConverter implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      try {
        return Timestamps.parse(text);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  void validate(CommandLine command) {
    if (!(maxFrameRate > 0)) {
      throw new ParameterException(
          command, "--fps must be greater than 0, but was " + maxFrameRate);
    } else if (to != null && to.compareTo(from) <= 0) {
      throw new ParameterException(
          command,
          "--to must be later than --from, but they were %s s and %s s"
              .formatted(to.toMillis() / 1e3, from.toMillis() / 1e3));
    }
  }

  Video.Builder createBuilder() {
    Video.Builder builder = Video.builder().maxFrameRate(maxFrameRate).from(from);
    return to == null ? builder : builder.to(to);
  }

  Duration getStart() {
    return from;
  }

  /** Returns the rate at which frames of {@code video} are read. */
  double getFrameRate(Video video) {
    return Math.min(maxFrameRate, video.frameRate());
  }

  /** Returns the completed fraction of {@code video} at {@code time}; 0 if its end is unknown. */
  double computeProgress(Video video, Duration time) {
    Duration end =
        video.duration().filter(duration -> to == null || duration.compareTo(to) < 0).orElse(to);
    double lengthMillis = end == null ? 0 : end.minus(from).toMillis();
    return lengthMillis > 0 ? Math.min(1, time.minus(from).toMillis() / lengthMillis) : 0;
  }
}

package dev.mien.cli.train;

import dev.mien.ImageFrame;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.DataSets;
import dev.mien.training.data.VideoSource;
import dev.mien.video.MediaKind;
import dev.mien.video.Photos;
import dev.mien.video.Video;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that choose a data set, as a picocli mixin. */
final class DataOptions {
  @Parameters(
      paramLabel = "DATA",
      description =
          "A directory for each label, a labels.csv or its directory, FER2013, CK+ or JAFFE.")
  Path dataPath = Path.of("");

  @Option(
      names = "--where",
      paramLabel = "COLUMN=VALUE",
      description =
          "Keeps the rows of a labels.csv that have this value. Repeat it for more values or columns.")
  List<String> filters = new ArrayList<>();

  @Option(
      names = "--labels",
      paramLabel = "NAME",
      split = ",",
      description = "Lists the labels, so that any other is an error. Default: those in the data.")
  List<String> labels = new ArrayList<>();

  @Option(
      names = "--clips",
      description = "Treats the images in each directory as the frames of one clip.")
  boolean clips;

  @Option(
      names = "--frame-rate",
      paramLabel = "N",
      description = "The frame rate of clips that are directories. Default: 30.")
  double frameRate = DataSets.DEFAULT_FRAME_RATE;

  DataSet readDataSet() throws IOException {
    DataSets.Reader reader =
        DataSets.reader().videos(new FfmpegVideoSource()).labels(labels).frameRate(frameRate);
    if (clips) {
      reader.foldersAsClips();
    }
    for (String filter : filters) {
      String[] parts = filter.split("=", 2);
      if (parts.length < 2) {
        throw new IllegalArgumentException(
            "Expected --where COLUMN=VALUE, but got \"" + filter + "\"");
      }
      reader.where(parts[0], parts[1]);
    }
    return reader.read(dataPath);
  }

  private static final class FfmpegVideoSource implements VideoSource {
    @Override
    public boolean isVideo(Path file) {
      return MediaKind.byName(file).filter(MediaKind.VIDEO::equals).isPresent();
    }

    @Override
    public ImageFrame photo(Path file) throws IOException {
      return Photos.read(file);
    }

    @Override
    public void play(Path file, Consumer<ImageFrame> consumer) throws IOException {
      try (Video video = Video.builder().threads(1).open(file)) {
        video.forEach(consumer);
      } catch (UncheckedIOException e) {
        throw e.getCause();
      }
    }
  }
}

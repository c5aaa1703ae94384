package dev.mien.training.data;

import static java.util.Objects.requireNonNull;

import dev.mien.training.internal.read.DataSetLoader;
import dev.mien.training.internal.read.FrameDirectories;
import dev.mien.training.internal.read.ReadOptions;
import dev.mien.training.internal.read.RowFilter;
import dev.mien.training.internal.read.TextNormalizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/**
 * Reads labelled faces, detecting their layout: a directory for each label, a {@code labels.csv},
 * FER2013, CK+ or JAFFE. Photos and clips are opened only when they are used.
 *
 * <pre>{@code
 * DataSet all = DataSets.read(Path.of("photos"));
 * DataSet some = DataSets.reader().where("view", "front").read(Path.of("photos"));
 * DataSet clips = DataSets.reader().foldersAsClips().frameRate(3).read(Path.of("frames"));
 * }</pre>
 */
public final class DataSets {
  /** The default frame rate of a directory of frames, in frames per second. */
  public static final double DEFAULT_FRAME_RATE = 30;

  private static final double MIN_FRAME_RATE = 0.001;

  private DataSets() {}

  /** Reads a directory or a CSV file with the default options; see {@link Reader#read}. */
  public static DataSet read(Path data) throws IOException {
    return reader().read(data);
  }

  /** Returns a reader that keeps every row and treats every file as a photo. */
  public static Reader reader() {
    return new Reader();
  }

  /** Options for reading. Not thread-safe. */
  public static final class Reader {
    private final RowFilter filter = new RowFilter();
    private final Set<String> labels = new TreeSet<>();
    private VideoSource videos = VideoSource.NONE;
    private double frameRate = DEFAULT_FRAME_RATE;
    private boolean directoriesAsClips;

    private Reader() {}

    /**
     * Keeps the rows of a {@code labels.csv} that have {@code value} in {@code column}, ignoring
     * case. Values for one column are combined with OR, and columns with AND.
     */
    public Reader where(String column, String value) {
      filter.allow(column, value);
      return this;
    }

    /**
     * Declares the labels of a table or a directory tree, so that any other is an error. This is
     * needed only if two labels have nearly the same spelling, if labels could be mistaken for
     * persons, or to keep contempt in addition to the emotions.
     */
    public Reader labels(Collection<String> names) {
      names.forEach(name -> labels.add(TextNormalizer.toLabelName(name)));
      return this;
    }

    /** Sets the decoder for videos, and for further image formats such as HEIC. */
    public Reader videos(VideoSource videos) {
      this.videos = requireNonNull(videos, "videos");
      return this;
    }

    /**
     * Treats the images in one directory as the frames of one clip, in the natural order of their
     * names. Images in the table's own directory, or directly in a top-level label directory,
     * remain photos. A table row that names a directory is a clip even without this option.
     */
    public Reader foldersAsClips() {
      directoriesAsClips = true;
      return this;
    }

    /**
     * Sets the frame rate of clips that are directories; the default is 30. Videos and CK+ keep
     * their own frame rates.
     *
     * @throws IllegalArgumentException unless {@code framesPerSecond} is finite and at least 0.001
     */
    public Reader frameRate(double framesPerSecond) {
      if (!Double.isFinite(framesPerSecond) || framesPerSecond < MIN_FRAME_RATE) {
        throw new IllegalArgumentException(
            "The frame rate must be finite and at least "
                + MIN_FRAME_RATE
                + ", but was "
                + framesPerSecond);
      }
      frameRate = framesPerSecond;
      return this;
    }

    /**
     * Reads a directory or a CSV file.
     *
     * @throws IOException if {@code data} has no known layout, no sample, a label that is probably
     *     a typo, or a clip with inconsistent frames; the message names the file and the row
     */
    public DataSet read(Path data) throws IOException {
      var frameDirectories = new FrameDirectories(frameRate, directoriesAsClips, videos);
      return DataSetLoader.load(data, new ReadOptions(filter, videos, frameDirectories, labels));
    }
  }
}

package dev.mien.training.internal.read;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import dev.mien.training.internal.read.FileTree.Entry;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The JAFFE layout, whose file names encode the person and the emotion, as in {@code
 * KA.AN1.39.tiff}.
 */
final class JaffeLayout implements DataSetLayout {
  private static final String TERMS =
      "Lyons, Kamachi and Gyoba; for non-commercial research, by agreement with its owners";
  // In the order of Emotion.
  private static final List<String> EMOTION_CODES =
      List.of("AN", "DI", "FE", "HA", "NE", "SA", "SU");
  private static final Pattern PHOTO_FILE_NAME =
      Pattern.compile(
          "(?i)([A-Z]{2})[.-](" + String.join("|", EMOTION_CODES) + ")\\d\\.\\d+\\.\\w+");

  @Override
  public String getName() {
    return "JAFFE";
  }

  @Override
  public boolean supportsClips() {
    return false;
  }

  /** JAFFE files that were sorted into label directories take their labels from the directories. */
  @Override
  public boolean matches(DataSetSource source, ReadOptions options) throws IOException {
    FileTree tree = source.getTree();
    return tree.entries().stream().anyMatch(entry -> parsePerson(entry).isPresent())
        && !LabelDirectoriesLayout.hasKnownLabel(tree, options);
  }

  static Optional<String> parsePerson(Entry entry) {
    Matcher name = PHOTO_FILE_NAME.matcher(entry.getFileName());
    return name.matches() ? TextNormalizer.toPersonId(name.group(1)) : Optional.empty();
  }

  @Override
  public DataSet read(DataSetSource source, ReadOptions options) throws IOException {
    FileTree tree = source.getTree();
    DataSetBuilder builder = new DataSetBuilder(tree.root());
    for (Entry entry : tree.entries()) {
      Matcher name = PHOTO_FILE_NAME.matcher(entry.getFileName());
      if (name.matches()) {
        Emotion emotion =
            Emotion.values()[EMOTION_CODES.indexOf(name.group(2).toUpperCase(Locale.ROOT))];
        builder.add(
            Split.TRAINING,
            new Sample(
                entry.name(),
                parsePerson(entry),
                Label.of(emotion),
                () -> ImageFrame.read(entry.file())));
      } else {
        builder.skip(entry.name(), Skipped.Reason.UNLABELLED);
      }
    }
    return builder.build(getName(), TERMS, tree.listFiles());
  }
}

package dev.mien.training.internal.read;

import static dev.mien.spi.FeatureHistory.STEPS_PER_SECOND;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Sample.Clip;
import dev.mien.training.data.Skipped;
import dev.mien.training.internal.read.FileTree.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The CK+ layout: frames such as {@code S005_001_00000011.png}, and for some sequences a label file
 * such as {@code S005_001_00000011_emotion.txt}. Only file names matter, not their directories.
 */
final class CohnKanadeLayout implements DataSetLayout {
  private static final String TERMS =
      "Lucey, Cohn, Kanade and others; for non-commercial research, by agreement with its owners";
  private static final Pattern FRAME_FILE_NAME =
      Pattern.compile("((S\\d{3})_\\d{3})_\\d{8}\\.(png|jpe?g)");
  private static final Pattern LABEL_FILE_NAME =
      Pattern.compile("(S\\d{3}_\\d{3})_\\d{8}_emotion\\.txt");
  private static final Pattern LABEL_CODE = Pattern.compile("[0-7](\\.0*(e\\+0+)?)?");
  private static final List<String> LABELS_BY_CODE =
      List.of("neutral", "anger", "contempt", "disgust", "fear", "happy", "sadness", "surprise");
  // The frame rate that Endršt's thesis assumes for these sequences.
  private static final Duration FRAME_INTERVAL = Duration.ofSeconds(1).dividedBy(STEPS_PER_SECOND);

  @Override
  public String getName() {
    return "CK+";
  }

  @Override
  public boolean matches(DataSetSource source, ReadOptions options) throws IOException {
    return source.getTree().entries().stream()
        .anyMatch(entry -> LABEL_FILE_NAME.matcher(entry.getFileName()).matches());
  }

  static Optional<String> parsePerson(Entry entry) {
    Matcher name = FRAME_FILE_NAME.matcher(entry.getFileName());
    return name.matches() ? TextNormalizer.toPersonId(name.group(2)) : Optional.empty();
  }

  @Override
  public DataSet read(DataSetSource source, ReadOptions options) throws IOException {
    FileTree tree = source.getTree();
    Map<String, TreeMap<String, Entry>> sequences = new TreeMap<>();
    Map<String, Path> labels = new HashMap<>();
    for (Entry entry : tree.entries()) {
      Matcher frame = FRAME_FILE_NAME.matcher(entry.getFileName());
      Matcher label = LABEL_FILE_NAME.matcher(entry.getFileName());
      if (frame.matches()) {
        sequences
            .computeIfAbsent(frame.group(1), _ -> new TreeMap<>())
            .put(entry.getFileName(), entry);
      } else if (label.matches()) {
        labels.put(label.group(1), entry.file());
        sequences.putIfAbsent(label.group(1), new TreeMap<>());
      }
    }
    DataSetBuilder builder = new DataSetBuilder(tree.root());
    for (var sequence : sequences.entrySet()) {
      String name = sequence.getKey();
      List<Entry> frames = List.copyOf(sequence.getValue().values());
      Path labelFile = labels.get(name);
      if (labelFile == null) {
        builder.skip(name, Skipped.Reason.UNLABELLED);
      } else if (frames.isEmpty()) {
        builder.skip(name, Skipped.Reason.UNREADABLE);
      } else {
        readLabel(labelFile)
            .map(
                label -> Sample.ofClip(name, parsePerson(frames.get(0)), label, createClip(frames)))
            .ifPresentOrElse(
                sample -> builder.add(Split.TRAINING, sample),
                () -> builder.skip(name, Skipped.Reason.CONTEMPT));
      }
    }
    return builder.build(getName(), TERMS, tree.listFiles());
  }

  private static Optional<Label> readLabel(Path file) throws IOException {
    String code = Files.readString(file, ISO_8859_1).strip();
    if (!LABEL_CODE.matcher(code).matches()) {
      throw new IOException(
          file + ": unknown label \"" + code + "\". Expected a number from 0 to 7");
    }
    return Emotion.ofLabel(LABELS_BY_CODE.get(code.charAt(0) - '0')).map(Label::of);
  }

  private static Clip createClip(List<Entry> frames) {
    return new Clip(
        consumer -> {
          for (int i = 0; i < frames.size(); i++) {
            consumer.accept(
                ImageFrame.read(frames.get(i).file()).at(FRAME_INTERVAL.multipliedBy(i)));
          }
        },
        true);
  }
}

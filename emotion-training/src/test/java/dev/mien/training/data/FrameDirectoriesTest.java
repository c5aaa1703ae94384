package dev.mien.training.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.EmotionRecognizer;
import dev.mien.training.Evaluation;
import dev.mien.training.Portraits;
import dev.mien.training.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameDirectoriesTest {
  @TempDir Path directory;

  @Test
  void playsListedDirectoryInNaturalOrder() throws IOException {
    writeFrames("take/f1.png", "take/F2.JPG", "take/f10.png", "take/.f3.png", "take/more/f4.png");
    Files.writeString(directory.resolve("take/notes.txt"), "no frame");
    writeTable("file,emotion\ntake/,happy\n");

    DataSet data = DataSets.read(directory);
    assertThat(play(data.training().get(0))).containsExactly("0 at 0", "1 at 33", "2 at 66");
    assertThat(data.files()).contains(directory.resolve("take/f10.png"));
    assertThat(play(DataSets.reader().frameRate(2.5).read(directory).training().get(0)))
        .containsExactly("0 at 0", "1 at 400", "2 at 800");
  }

  @Test
  void groupsListedFramesOnlyWhenClipsAreRequested() throws IOException {
    writeFrames("a/2.png", "a/10.png", "a/11.png", "b/1.png", "alone.png", "a/.hidden.png");
    writeTable(
        """
        file,emotion,person
        a/10.png,happy,p1
        b/1.png,neutral,p1
        a/2.png,happy,p1
        a/.hidden.png,happy,p1
        alone.png,sad,p2
        """);
    assertThat(DataSets.read(directory).training()).hasSize(5).allMatch(it -> it.clip().isEmpty());

    List<Sample> samples = readAsClips().training();
    assertThat(describe(samples))
        .containsExactly("photo alone.png p2 SADNESS", "clip a p1 HAPPINESS", "clip b p1 NEUTRAL");
    assertThat(play(samples.get(1))).containsExactly("0 at 0", "1 at 33");
  }

  @Test
  void rejectsClipWithInconsistentFrames() throws IOException {
    for (String second : List.of("sad,p1,train", "happy,p2,train", "happy,p1,test")) {
      writeTable("file,emotion,person,split\na/1.png,happy,p1,train\na/2.png," + second);
      assertThatThrownBy(this::readAsClips)
          .hasMessageContaining("row 3: a/2.png is a frame of the same clip as a/1.png");
    }
  }

  @Test
  void readsLeafDirectoryBelowLabelAsClip() throws IOException {
    writeFrames("happy/p1/take/1.png", "happy/p1/take/2.png", "sad/take/1.png", "sad/alone.png");
    assertThat(DataSets.read(directory).training()).hasSize(4).allMatch(it -> it.clip().isEmpty());
    assertThat(describe(readAsClips().training()))
        .containsExactly(
            "photo sad/alone.png - SADNESS",
            "clip happy/p1/take p1 HAPPINESS",
            "clip sad/take - SADNESS");
  }

  @Test
  void readsLabelDirectoryBelowPersonAsClip() throws IOException {
    writeFrames("test/p1/happy/1.png", "test/p1/happy/2.png", "test/p1/sad/take/1.png");
    assertThat(describe(readAsClips().test()))
        .containsExactly("clip test/p1/happy p1 HAPPINESS", "clip test/p1/sad/take p1 SADNESS");
  }

  @Test
  void reportsEmptyDirectoryAndCorruptFrame() throws IOException {
    writeFrames("happy/bad/1.png");
    Files.writeString(directory.resolve("happy/bad/2.png"), "not an image");
    Files.createDirectories(directory.resolve("happy/empty"));
    DataSet tree = readAsClips();
    writeTable("file,emotion\nhappy/bad,happy\nhappy/empty,happy\n");
    for (DataSet data : List.of(tree, DataSets.read(directory))) {
      assertThat(
              Evaluation.of(data.training(), EmotionRecognizer::create, Progress.NONE).unreadable())
          .satisfiesExactly(
              bad -> assertThat(bad.toString()).contains("2.png"),
              empty -> assertThat(empty.toString()).contains("empty", "contains no images"));
    }
  }

  @Test
  void rejectsNonPositiveOrNonFiniteFrameRate() {
    for (double rate : new double[] {0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatThrownBy(() -> DataSets.reader().frameRate(rate))
          .isInstanceOf(IllegalArgumentException.class);
    }
  }

  private DataSet readAsClips() throws IOException {
    return DataSets.reader().foldersAsClips().read(directory);
  }

  private void writeTable(String text) throws IOException {
    Files.writeString(directory.resolve("labels.csv"), text);
  }

  /** Writes portraits whose widths encode their indices in {@code names}. */
  private void writeFrames(String... names) throws IOException {
    for (int i = 0; i < names.length; i++) {
      Portraits.write(
          Portraits.createHappy(0).getSubimage(0, 0, 150 + i, 160), directory.resolve(names[i]));
    }
  }

  private static List<String> play(Sample sample) throws IOException {
    List<String> descriptions = new ArrayList<>();
    sample
        .clip()
        .orElseThrow()
        .frames()
        .play(it ->
            descriptions.add(
                (it.pixels().width() - 150) + " at " + it.time().orElseThrow().toMillis()));
    return descriptions;
  }

  private static List<String> describe(List<Sample> samples) {
    return samples.stream()
        .map(it ->
            "%s %s %s %s"
                .formatted(
                    it.clip().isPresent() ? "clip" : "photo",
                    it.name(),
                    it.person().orElse("-"),
                    it.label().emotion().orElseThrow()))
        .toList();
  }
}

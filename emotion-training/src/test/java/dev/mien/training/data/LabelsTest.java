package dev.mien.training.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "Bored BORED. bored engaged, bored engaged",
    "Happy confused joy, confused happiness",
    "Tre\u0300s très 20℃ 👩\u200d🔧, 20℃ très 👩\u200d🔧",
    "bad sad glad, bad glad sadness",
    "tired wired engaged disengaged, disengaged engaged tired wired",
    "level1 level2 group_a group_b -1 1 1.5 15, -1 1 1.5 15 group_a group_b level1 level2",
    "happy sad contempt n/a, happiness sadness",
    "bored contempt, bored contempt"
  })
  void normalizesLabelText(String rawLabels, String expectedLabels) throws IOException {
    assertThat(readLabels(DataSets.reader(), rawLabels))
        .containsExactly(expectedLabels.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "happy hapy, hapy, happy",
    "neutral suprise, suprise, surprise",
    "sad sda, sda, sad",
    "confused confussed confused, confussed, confused",
    "bored bored bored bored ored, ored, bored",
    "very-bored very-bored very_bored, very_bored, very-bored"
  })
  void rejectsLikelyTypo(String rawLabels, String typo, String correction) {
    assertThatThrownBy(() -> readLabels(DataSets.reader(), rawLabels))
        .hasMessageContaining("unknown label \"%s\". Did you mean \"%s\"?", typo, correction);
  }

  @Test
  void acceptsExactlyTheDeclaredLabels() throws IOException {
    DataSets.Reader reader = DataSets.reader().labels(List.of("grin", "Grim", "contempt"));
    assertThat(readLabels(reader, "grin grim contempt"))
        .containsExactly("contempt", "grim", "grin");
    assertThatThrownBy(() -> readLabels(reader, "grin happy"))
        .hasMessageContaining("row 3: unknown label \"happy\"");
  }

  @Test
  void rejectsOverlongLabel() {
    assertThatThrownBy(() -> readLabels(DataSets.reader(), "x".repeat(61)))
        .hasMessageContaining("row 2: Expected a label of 1 to 60");
  }

  private List<String> readLabels(DataSets.Reader reader, String rawLabels) throws IOException {
    StringBuilder table = new StringBuilder("file,label\n");
    for (String word : rawLabels.split(" ", -1)) {
      table.append(table.length()).append(".png,").append(word).append('\n');
    }
    Files.writeString(directory.resolve("labels.csv"), table);
    return reader.read(directory).training().stream()
        .map(it -> it.label().original())
        .distinct()
        .sorted()
        .toList();
  }
}

package dev.mien.training.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mien.Wrapper;
import dev.mien.training.Portraits;
import dev.mien.training.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutsTest {
  @TempDir Path directory;

  @Test
  void readsLabelsPersonsAndSplitsFromDirectories() throws IOException {
    createEmptyFiles(
        "train/Happy/a.png",
        "train/ANGRY/p1/b.png",
        "test/sadness/c.png",
        "train/Happy/.DS_Store",
        "ours.mien.checkpoints/run.checkpoint",
        "notes.txt");
    DataSet data = DataSets.read(directory);
    assertThat(describe(data.training()))
        .containsExactly("train/ANGRY/p1/b.png p1 ANGER", "train/Happy/a.png - HAPPINESS");
    assertThat(describe(data.test())).containsExactly("test/sadness/c.png - SADNESS");
    assertThat(data.skipped()).containsExactly(new Skipped("notes.txt", Skipped.Reason.UNLABELLED));
  }

  @Test
  void readsPersonsAboveLabelsAndReportsUnknownLabel() throws IOException {
    createEmptyFiles("p1/happy/a.png", "p2/sad/a.png");
    assertThat(describe(DataSets.read(directory).training()))
        .containsExactly("p1/happy/a.png p1 HAPPINESS", "p2/sad/a.png p2 SADNESS");
    createEmptyFiles("p2/hapy/a.png");
    assertThatThrownBy(() -> DataSets.read(directory))
        .hasMessageContaining("unknown label \"hapy\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "images/train/happy/a.png images/test/sad/a.png | - happiness | - sadness",
        "set 1/train/happy/a.png set 1/test/sad/a.png logo/a.png | - happiness | - sadness",
        "images/happy/a.png images/sad/a.png | - happiness, - sadness |",
        "ours/2024/happy/anna/a.png ours/2024/sad/dev/a.png | anna happiness, dev sadness |",
        "anna/happy/a.png anna/sad/a.png | anna happiness, anna sadness |",
        "happy/train/a.png happy/test/a.png | - happiness | - happiness",
        "0_happy/a.png 1-Bored/a.png | - happiness, - bored |",
        "1_star/a.png 2_star/a.png | - 1_star, - 2_star |",
        "nod/a.png wink/a.png notes/a.txt | - nod, - wink |",
        "bored/joy/a.png wink/joy/a.png | joy bored, joy wink |",
        "anna/bored/a.png anna/wink/a.png bo/wink/a.png | anna bored, anna wink, bo wink |",
        "p1/nod/a.png p1/wink/a.png p2/wink/a.png | p1 nod, p1 wink, p2 wink |",
        "anna/sad/a.png bo/sad/a.png | anna sadness, bo sadness |",
        "nod/anna/a.png wink/bo/a.png | anna nod, bo wink |"
      })
  void infersRoleOfEachDirectoryLevel(String files, String expectedTraining, String expectedTest)
      throws IOException {
    createEmptyFiles(files.split("(?<=\\.png) ", -1));
    DataSet data = DataSets.read(directory);
    assertThat(formatPersonsAndLabels(data.training())).isEqualTo(expectedTraining);
    assertThat(formatPersonsAndLabels(data.test()))
        .isEqualTo(expectedTest == null ? "" : expectedTest);
  }

  @Test
  void requiresDeclaredLabelsWhenLevelsAreAmbiguous() throws IOException {
    createEmptyFiles("anna/nod/a.png", "anna/wink/a.png", "bo/nod/a.png");
    assertThatThrownBy(() -> DataSets.read(directory))
        .hasMessageContaining("anna")
        .hasMessageContaining("--labels");
    assertThat(
            formatPersonsAndLabels(
                DataSets.reader().labels(List.of("Nod", "wink")).read(directory).training()))
        .isEqualTo("anna nod, anna wink, bo nod");
  }

  @ParameterizedTest
  @ValueSource(strings = {"person_name,Set", "Subject No.,usage", "speaker_id,whatever"})
  void findsPersonAndSplitColumnsUnderAlternativeHeadings(String columns) throws IOException {
    Files.writeString(
        directory.resolve("labels.csv"),
        "file,label," + columns + "\na.png,happy,Ann,Training\nb.png,sad,Bo,PublicTest\n");
    assertThat(formatPersonsAndLabels(DataSets.read(directory).training()))
        .isEqualTo("ann happiness");
    assertThat(formatPersonsAndLabels(DataSets.read(directory).test())).isEqualTo("bo sadness");
  }

  @Test
  void rejectsAmbiguousSplitColumn() throws IOException {
    assertRejected("file,label,is_test\na.png,happy,1\n", "the column \"istest\"");
    assertRejected("file,label,set\na.png,happy,test\nb.png,sad,tset\n", "unknown split \"tset\"");
    assertRejected("file,label,old,new\na.png,happy,test,train\n", "[old, new]");
  }

  @Test
  void resolvesFileIgnoringCaseAndUnicodeNormalization() throws IOException {

    assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "needs a UTF-8 locale");
    Portraits.write(Portraits.createHappy(0), directory.resolve("Zoe\u0308/rene\u0301e.png"));
    Files.writeString(directory.resolve("labels.csv"), "file,label\nZoë/Renée.PNG,happy\n");
    assertThat(DataSets.read(directory).training().get(0).picture().load().pixels().width())
        .isEqualTo(160);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file,person,emotion\na.png,p1,happiness\nb.png,,neutral\n",
        "\uFEFFsep=;\r\nFile Name;Person ;EMOTION;\r\na.png;P1; Happy ;\r\n;;;\r\nb.png;;NEUTRAL.;\r\n",
        "Our photos\n\nlabel\tsubject\tfile\n\"joy\"\tp1\ta.png\nneutral\t\tb.png"
      })
  void readsTableInAnySupportedEncodingAndDialect(String text) throws IOException {
    Path table = directory.resolve("labels.csv");
    for (byte[] bytes : List.of(text.getBytes(UTF_8), ("\uFEFF" + text).getBytes(UTF_16LE))) {
      Files.write(table, bytes);
      for (Path input : List.of(table, directory)) {
        assertThat(describe(DataSets.read(input).training()))
            .containsExactly("a.png p1 HAPPINESS", "b.png - NEUTRAL");
      }
    }
  }

  @Test
  void reportsRowOfTableError() throws IOException {
    assertRejected("file,emotion\na.png,happy\n\nb.png,hapy\n", "row 4: unknown label \"hapy\"");
    assertRejected("file,emotion\na.png,happy\n./a.png,sad\n", "row 3: ./a.png has another label");
    assertRejected("file,emotion\né.png,happy\n", "CSV UTF-8");
    assertRejected("file,emotion\n\"a.png,happy\nb.png,sad\n", "quotation mark");
    assertRejected("a.png,happy\n", "header row");
    assertRejected("file,emotion\n", "no labelled photo");
  }

  @Test
  void filtersRowsByAnyColumn() throws IOException {
    Files.writeString(
        directory.resolve("labels.csv"), "file,emotion,view\na.png,sad,Front\nb.png,sad,side\n");
    assertThat(describe(DataSets.reader().where("view", "front").read(directory).training()))
        .containsExactly("a.png - SADNESS");
    assertThatThrownBy(() -> DataSets.reader().where("view", "frnt").read(directory))
        .hasMessageContaining("[front, side]");
  }

  @Test
  void crossValidatesJaffeByPerson() throws IOException {
    List<String> persons = List.of("KA", "KL", "YM");
    for (int i = 0; i < persons.size(); i++) {
      Portraits.write(
          Portraits.createHappy(i),
          directory.resolve("jaffedbase/" + persons.get(i) + ".HA1.2" + i + ".tiff"));
      Portraits.write(
          Portraits.createNeutral(i),
          directory.resolve("jaffedbase/" + persons.get(i) + ".NE2.3" + i + ".tiff"));
    }
    assertThat(new Trainer().wrapper(Wrapper.STATIC).train(DataSets.read(directory)).provenance())
        .containsEntry("data", "JAFFE")
        .containsEntry("data.labels", "happiness 3, neutral 3")
        .containsEntry("protocol.folds", "3");
  }

  @Test
  void readsFer2013PlainOrGzippedWithOptionalVotes() throws IOException {
    String text =
        "emotion,pixels,Usage\n"
            + formatFerRow(4, 1, "Training")
            + formatFerRow(4, 1, "Training")
            + formatFerRow(6, 2, "Training")
            + formatFerRow(6, 2, "PublicTest");
    Path plain = Files.writeString(directory.resolve("faces.csv"), text);
    try (var zip =
        new GZIPOutputStream(Files.newOutputStream(directory.resolve("fer2013.csv.gz")))) {
      zip.write(text.getBytes(UTF_8));
    }
    for (Path input : List.of(plain, directory)) {
      assertThat(describe(DataSets.read(input).training())).containsExactly("row 2 - SADNESS");
      assertThat(describe(DataSets.read(input).test())).containsExactly("row 5 - NEUTRAL");
    }

    String votes =
        "Usage,Image name,neutral,happiness,surprise,sadness,anger,disgust,fear,contempt,unknown,NF\n"
            + "Training,,1,0,0,3,5,0,0,1,0,0\n".repeat(3);
    Files.writeString(directory.resolve("fer2013new.csv"), votes);
    assertThatThrownBy(() -> DataSets.read(directory))
        .hasMessageContaining("row for row, at row 5");
    Files.writeString(
        directory.resolve("fer2013new.csv"), votes + "PublicTest,,5,5,0,0,0,0,0,0,0,0\n");
    assertThat(describe(DataSets.read(directory).training())).containsExactly("row 2 - ANGER");
    assertThat(DataSets.read(directory).forEvaluation()).isEmpty();
  }

  @Test
  void rejectsOptionsThatLayoutDoesNotSupport() throws IOException {
    createEmptyFiles("KA.HA1.29.tiff");
    assertThatThrownBy(() -> DataSets.reader().where("view", "front").read(directory))
        .hasMessageEndingWith("can be filtered, but the layout is JAFFE");
    assertThatThrownBy(() -> DataSets.reader().foldersAsClips().read(directory))
        .hasMessageContaining("JAFFE contains photos");
  }

  @Test
  void prefersLabelDirectoriesToJaffeFileNames() throws IOException {
    createEmptyFiles("sad/KA.HA1.29.tiff");
    assertThat(formatPersonsAndLabels(DataSets.read(directory).training())).isEqualTo("ka sadness");
  }

  @Test
  void readsFer2013ContentFromLabelsCsv() throws IOException {
    Files.writeString(
        directory.resolve("labels.csv"), "emotion,pixels,Usage\n" + formatFerRow(4, 1, "Training"));
    assertThat(describe(DataSets.read(directory).training())).containsExactly("row 2 - SADNESS");
  }

  private void assertRejected(String table, String message) throws IOException {
    Files.writeString(directory.resolve("labels.csv"), table, ISO_8859_1);
    assertThatThrownBy(() -> DataSets.read(directory))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(message);
  }

  private static String formatFerRow(int code, int intensity, String usage) {
    return code + "," + (intensity + " ").repeat(48 * 48).strip() + "," + usage + "\n";
  }

  private void createEmptyFiles(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(directory.resolve(name).getParent());
      Files.createFile(directory.resolve(name));
    }
  }

  private static String formatPersonsAndLabels(List<Sample> samples) {
    return samples.stream()
        .map(it -> it.person().orElse("-") + " " + it.label().original())
        .collect(joining(", "));
  }

  private static List<String> describe(List<Sample> samples) {
    return samples.stream()
        .map(it ->
            it.name() + " " + it.person().orElse("-") + " " + it.label().emotion().orElseThrow())
        .toList();
  }
}

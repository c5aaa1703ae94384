package dev.mien.cli.train;

import static dev.mien.cli.CommandResult.runMien;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.cli.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainAndEvaluateTest {
  @TempDir Path directory;

  @BeforeEach
  void createDataSet() throws IOException {
    for (String name : new String[] {"astronaut.png", "grace_hopper.jpg"}) {
      Files.copy(
          Path.of(System.getProperty("mien.root"), "portraits", name), directory.resolve(name));
    }
    Files.writeString(directory.resolve("broken.mp4"), "no video");
    Files.writeString(
        directory.resolve("labels.csv"),
        "file,emotion,view\nastronaut.png,Happy,front\ngrace_hopper.jpg,neutral,front\nbroken.mp4,sad,side\n");
  }

  @Test
  void trainsAndEvaluatesModel() {
    Path model = directory.resolve("ours.mien");
    CommandResult training =
        runMien("train", directory, "--method", "knn", "--out", model, "--terms", "public domain");
    assertThat(training.status()).as(training.err()).isZero();
    assertThat(training.out()).contains("public domain", "No scores");
    assertThat(training.err()).contains("1 unreadable", "broken.mp4");
    assertThat(directory.resolve("ours.mien.html")).content().contains("broken.mp4");

    CommandResult evaluation =
        runMien("evaluate", directory, "--model", model, "--where", "view=front");
    assertThat(evaluation.err()).isEmpty();
    assertThat(evaluation.out())
        .containsPattern("accuracy +100.0% \\(2 of 2\\)")
        .containsPattern("happiness +0 +0 +0 +1 +0 +0 +0 +1 +100.0%")
        .contains("mean recall", "share answered", "calibration error");
  }

  @Test
  void trainsOnFrameDirectoriesAsClips() throws IOException {
    Path frames = directory.resolve("frames");
    for (String frame : List.of("1.png", "2.png", "3.png")) {
      Path happy = Files.createDirectories(frames.resolve("happy/take"));
      Path neutral = Files.createDirectories(frames.resolve("neutral/take"));
      Files.copy(directory.resolve("astronaut.png"), happy.resolve(frame));
      Files.copy(directory.resolve("grace_hopper.jpg"), neutral.resolve(frame));
    }
    Path model = directory.resolve("ours.mien");
    CommandResult training = runMien("train", frames, "--clips", "--frame-rate=3", "--out", model);
    assertThat(training.status()).as(training.err()).isZero();

    assertThat(runMien("evaluate", frames, "--model", model, "--clips").out()).contains("(2 of 2)");
    assertThat(runMien("evaluate", frames, "--clips", "--strangers").out()).contains("(2 of 2)");
    assertThat(runMien("evaluate", frames).out()).contains("(6 of 6)");
    assertThat(runMien("evaluate", frames, "--frame-rate=0").err()).contains("frame rate must be");
  }

  @Test
  void readsHeicAndAvifAsPhotosAndFrames() throws IOException {
    Path fixtures =
        Path.of(System.getProperty("mien.root"), "emotion-video/src/test/resources/dev/mien/video");
    Path clip = Files.createDirectories(directory.resolve("phone/happy/take"));
    Files.copy(fixtures.resolve("tiled-turned.heic"), clip.resolve("1.HEIC"));
    Files.copy(fixtures.resolve("plain.avif"), clip.resolve("2.avif"));

    assertThat(runMien("evaluate", directory.resolve("phone")).out()).contains("100.0% (2 of 2)");
    assertThat(runMien("evaluate", directory.resolve("phone"), "--clips").out())
        .contains("100.0% (1 of 1)");
  }

  @Test
  void rejectsInvalidOutputAndKeepsInputs() throws IOException {
    Path table = directory.resolve("labels.csv");
    String before = Files.readString(table);
    Path model = directory.resolve("ours.mien");
    assertThat(runMien("train", directory, "--out", table).err()).contains("one of the inputs");
    assertThat(runMien("train", directory, "--out", directory.resolve("astronaut.png")).err())
        .contains("one of the inputs");
    assertThat(runMien("evaluate", directory, "--report", table).err())
        .contains("one of the inputs");
    assertThat(runMien("train", directory, "--out", directory).err())
        .contains("not of a directory");
    assertThat(runMien("train", directory, "--out", table.resolve("m.mien")).err())
        .contains("already exists");
    assertThat(runMien("train", directory, "--out", model, "--report", model).status())
        .isEqualTo(2);
    assertThat(runMien("train", directory, "--out", model, "--method", "svm").err())
        .contains("rbf-svm");
    assertThat(table).hasContent(before);
    assertThat(model).doesNotExist();
  }

  @Test
  void replacesOutputOnlyWithOverwrite() throws IOException {
    Path model = Files.writeString(directory.resolve("old.mien"), "a week of training");
    Path report = Files.writeString(directory.resolve("new.mien.html"), "its report");
    for (CommandResult result :
        List.of(
            runMien("train", directory, "--out", model),
            runMien("train", directory, "--out", directory.resolve("new.mien")),
            runMien("evaluate", directory, "--report", report))) {
      assertThat(result.status()).isEqualTo(1);
      assertThat(result.err()).contains("the file exists; add --overwrite");
    }
    assertThat(model).hasContent("a week of training");
    assertThat(report).hasContent("its report");

    assertThat(runMien("train", directory, "--out", model, "--overwrite").status()).isZero();
    assertThat(
            runMien("evaluate", directory, "--model", model, "--report", report, "--overwrite")
                .status())
        .isZero();
    assertThat(report).content().contains("<html");
  }

  @Test
  void rejectsNetworkOptionsForSmileMethod() {
    Path model = directory.resolve("ours.mien");
    for (String option : List.of("--epochs=3", "--variant=deep", "--from=other.mien")) {
      CommandResult result = runMien("train", directory, "--out", model, option);
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains("linear-svm trains no network");
    }
  }

  @Test
  void findsProfilesOfOptionalModules() {
    assertThat(
            OptionalModules.findRequiredProfiles(
                "train", "d", "--method=ROI_KNN", "--finder", "dlib"))
        .containsExactly("deep", "dlib");
    assertThat(OptionalModules.findRequiredProfiles("train", "cnn1", "--method", "knn", "--finder"))
        .isEmpty();
    assertThat(OptionalModules.findRequiredProfiles("analyze", "--", "--finder=dlib")).isEmpty();
  }

  @Test
  void trainsAndEvaluatesCustomLabels() throws IOException {
    Files.writeString(
        directory.resolve("labels.csv"), "file,label\nastronaut.png,grin\ngrace_hopper.jpg,Grim\n");
    Path model = directory.resolve("ours.mien");

    assertThat(runMien("train", directory, "--out", model).err())
        .contains("Did you mean", "--labels");
    CommandResult training =
        runMien("train", directory, "--out", model, "--labels=grin,grim", "--rest=grim");

    assertThat(training.out()).as(training.err()).containsPattern("rest.label +grim");
    assertThat(runMien("evaluate", directory, "--model", model, "--labels=grin,grim").out())
        .containsPattern("grin +0 +1 +1 +100.0%");
  }
}

package dev.mien.benchmarks.teacher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Wrapper;
import dev.mien.benchmarks.TestInputs;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.SmileClassifier;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.teachers.ExpressionTeacher;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The teacher's column is comparable only if a recording is scored as a stream is. */
class RecordingTest {
  private final Model model = ModelFile.bundled();

  @Test
  void replayOfMienFeaturesGivesTheScoresOfPush() throws IOException {
    Inputs inputs = TestInputs.assumeData();
    FrameSequence sequence =
        FrameSequence.read(inputs.resolveData("clips/crema-d/1001_DFA_HAP_XX.flv")).resample(5);
    byte[] onnx =
        Files.readAllBytes(inputs.resolveData("teacher").resolve(ExpressionTeacher.FILE_NAME));

    try (var recorder = new Recorder(model, onnx);
        var recognizer = EmotionRecognizer.create()) {
      List<EmotionScores> replayed =
          recorder.record(sequence).score(model, Recording.Frame::getMienFeatures);

      assertThat(replayed).hasSize(sequence.length());
      for (int i = 0; i < sequence.length(); i++) {
        EmotionScores expected = recognizer.push(sequence.getFrame(i));
        assertThat(replayed.get(i).top()).isEqualTo(expected.top());
        for (Emotion emotion : Emotion.values()) {
          assertThat(replayed.get(i).get(emotion)).isCloseTo(expected.get(emotion), within(1e-6));
        }
      }
    }
  }

  @Test
  void differentialClassifierIsTheSoftmaxOfTheShiftedLogits() {
    double[] averageNeutral = {-1, -2, 0, 1, 4, 0, -2};
    double[] change = {3, 0, -1, 0, -2, 1, -1};
    double[] expected = {2, -2, -1, 1, 2, 1, -3};
    Vectors.softmax(expected);

    Model teacher = new TeacherModel(model, averageNeutral, 1).build(0);

    assertThat(((SmileClassifier) teacher.classifier(Wrapper.STATIC_DIFFERENTIAL)).predict(change))
        .containsExactly(expected, within(1e-9));
  }
}

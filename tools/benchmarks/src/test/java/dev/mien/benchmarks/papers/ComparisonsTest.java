package dev.mien.benchmarks.papers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Wrapper;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.training.Evaluation;
import dev.mien.training.Method;
import dev.mien.training.Portraits;
import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ComparisonsTest {
  @Test
  void evaluatesEachTrialOnTheSamePhotos() {
    List<Sample> photos = Portraits.createSamples(5, 5);
    var comparison =
        new PhotoComparison(
            photos,
            photo -> Optional.of(photos.get(1)).filter(it -> photo.equals(photos.get(0))),
            Progress.NONE);
    assertThat(comparison.evaluateStatic(Method.KNN, "areas").outcomes()).hasSize(10);
    assertThat(comparison.evaluateStatic(Method.LINEAR_SVM, "distances").accuracy()).isEqualTo(1);
    assertThat(
            comparison
                .evaluateWithBaseline(Method.LINEAR_SVM, Wrapper.STATIC_DIFFERENTIAL, true)
                .outcomes())
        .extracting(Evaluation.Outcome::sample)
        .containsExactly(photos.get(0));
  }

  @Test
  void everyWrapperLearnsFromClipsOfOtherPersons() {
    var comparison = new ClipComparison(Portraits.createClips(), Progress.NONE);
    for (Wrapper wrapper : Wrappers.NAMES) {
      Evaluation scores = comparison.evaluateMean(wrapper, true);
      assertThat(scores.outcomes()).hasSize(9);
      assertThat(scores.accuracy()).as("%s", wrapper).isEqualTo(1);
    }
  }
}

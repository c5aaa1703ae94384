package dev.mien.benchmarks.teacher;

import dev.mien.Emotion;
import dev.mien.Wrapper;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.PairwiseSvm;
import dev.mien.impl.model.ScoringSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import smile.classification.SVM;

/**
 * Builds a model whose features are the teacher's logits, with Mien's scoring settings.
 *
 * @param mien the model whose settings and action ranges are copied
 * @param averageNeutral the teacher's mean logits for a neutral face
 * @param referenceNoise as in {@link ScoringSettings}, in squared logits
 */
record TeacherModel(Model mien, double[] averageNeutral, double referenceNoise) {
  Model build(double expressionMargin) {
    ScoringSettings settings = mien.scoring();
    return new Model(
        mien.finder(),
        new FeatureSpace(mien.features().recipe(), mien.features().projection(), averageNeutral),
        Map.of(
            Wrapper.STATIC,
            createSoftmax(new double[averageNeutral.length]),
            // The teacher's opinion of the average face after the same change from its baseline.
            Wrapper.STATIC_DIFFERENTIAL,
            createSoftmax(averageNeutral)),
        Wrapper.STATIC_DIFFERENTIAL,
        new ScoringSettings(
            settings.restLabel(),
            settings.staticPhotos(),
            settings.staticWeight(),
            settings.smoothingSeconds(),
            settings.smileSmoothingSeconds(),
            settings.hysteresis(),
            settings.priorSeconds(),
            settings.memorySeconds(),
            referenceNoise,
            expressionMargin),
        Map.of());
  }

  /** Returns the classifier {@code softmax(input + offsets)}. */
  private static PairwiseSvm createSoftmax(double[] offsets) {
    int last = offsets.length - 1;
    List<SVM<double[]>> machines = new ArrayList<>();
    double[][] calibration = new double[last][last + 1];
    for (int i = 0; i < last; i++) {
      // Machine i gives the log-odds of label i against the last label.
      double[] weights = new double[offsets.length];
      weights[i] = 1;
      weights[last] = -1;
      machines.add(
          new SVM<>(
              PairwiseSvm.createKernel(0),
              new double[][] {weights},
              new double[] {1},
              offsets[i] - offsets[last]));
      calibration[i][i] = 1;
    }
    return new PairwiseSvm(Emotion.LABELS, 0, machines, calibration);
  }
}

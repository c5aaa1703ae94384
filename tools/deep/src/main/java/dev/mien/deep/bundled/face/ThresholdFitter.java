package dev.mien.deep.bundled.face;

import dev.mien.Action;
import dev.mien.impl.detection.Blendshapes;
import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.ActionRange;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FaceNetwork;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Fits the face network's thresholds as quantiles over real faces: the presence and occlusion
 * thresholds for fixed error rates, and the range of each action.
 */
public final class ThresholdFitter {
  /** The fraction of held-out faces that fall below the presence threshold. */
  public static final double FALSE_REJECTION_RATE = 0.004;

  /** The fraction of held-out faces above the occlusion threshold; some of them are occluded. */
  public static final double FALSE_OCCLUSION_RATE = 0.003;

  // An action's maximum resting level is a quantile over neutral faces, and its full strength is a
  // quantile over all faces.
  private static final double REST_QUANTILE = 0.95;
  private static final double FULL_STRENGTH_QUANTILE = 0.99;

  private ThresholdFitter() {}

  /** Returns the network {@code onnx} with thresholds fitted on {@code data}. */
  public static FaceNetwork fit(byte[] onnx, FaceData data) {
    var withoutThresholds = new FaceNetwork(onnx, NetworkLayout.SPEC, 0, 0, Map.of());
    try (FaceAnalyzer analyzer = FaceAnalyzer.open(withoutThresholds, Appearance.NONE)) {
      List<Observation> heldOut = analyzeAll(analyzer, data.heldOut());
      List<Observation> all = analyzeAll(analyzer, data.labeled());
      List<Observation> neutral =
          analyzeAll(analyzer, data.labeled().stream().filter(AnnotatedFace::isNeutral).toList());
      Map<Action, ActionRange> ranges = new EnumMap<>(Action.class);
      for (Action action : Action.values()) {
        ToDoubleFunction<Observation> level =
            face -> Blendshapes.computeLevels(face.actions())[action.ordinal()];
        ranges.put(
            action,
            new ActionRange(
                computeQuantile(neutral, level, 0.5),
                computeQuantile(neutral, level, REST_QUANTILE),
                computeQuantile(all, level, FULL_STRENGTH_QUANTILE)));
      }
      return new FaceNetwork(
          onnx,
          NetworkLayout.SPEC,
          computeQuantile(heldOut, Observation::presenceMargin, FALSE_REJECTION_RATE),
          computeQuantile(heldOut, Observation::coverMargin, 1 - FALSE_OCCLUSION_RATE),
          ranges);
    }
  }

  private static List<Observation> analyzeAll(FaceAnalyzer analyzer, List<AnnotatedFace> faces) {
    return faces.stream().map(face -> analyzer.analyzeShape(face.image(), face.shape())).toList();
  }

  private static double computeQuantile(
      List<Observation> faces, ToDoubleFunction<Observation> value, double fraction) {
    return faces.stream().mapToDouble(value).sorted().toArray()[(int) (fraction * faces.size())];
  }
}

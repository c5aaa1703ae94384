package dev.mien.impl.model;

/**
 * The specification of a face network's input and outputs.
 *
 * @param input the crop that it takes
 * @param outputs the layout of what it returns
 * @param quality the thresholds for a readable face
 * @param gaze the thresholds for looking at the camera
 */
public record FaceNetworkSpec(
    InputSpec input, OutputLayout outputs, QualityConfig quality, GazeConfig gaze) {
  /**
   * What format 3 implies for its network. A model without a face network takes its crop and
   * thresholds from here too. Stored files depend on these values, so they must never change.
   */
  public static final FaceNetworkSpec FORMAT_3 =
      new FaceNetworkSpec(
          new InputSpec(64, 1, 1.3, 0.06, InputSpec.Normalization.STANDARDIZE),
          new OutputLayout("face", OutputLayout.packSlices(64, 48), 8, 30),
          new QualityConfig(0.3, 7, 51, 45, 0.0095),
          new GazeConfig(17, 22, 42, -0.21, 0.6));
}

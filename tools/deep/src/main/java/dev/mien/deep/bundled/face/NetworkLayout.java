package dev.mien.deep.bundled.face;

import dev.mien.impl.model.FaceNetworkSpec;
import dev.mien.impl.model.InputSpec;
import dev.mien.impl.model.OutputLayout;
import dev.mien.impl.model.OutputLayout.Output;
import dev.mien.spi.Region;

/**
 * The input and outputs of the network that {@link FaceRecipe} builds, as constants for training.
 */
final class NetworkLayout {
  static final FaceNetworkSpec SPEC = FaceNetworkSpec.FORMAT_3;

  static final InputSpec INPUT = SPEC.input();
  static final int VIEW_SIZE_PIXELS = INPUT.sizePixels();
  static final int PIXEL_COUNT = INPUT.length();
  static final Region VIEW_BOUNDS = INPUT.bounds();

  static final String OUTPUT_NAME = SPEC.outputs().tensorName();
  static final int OUTPUT_LENGTH = SPEC.outputs().length();
  static final float LANDMARK_UNIT_PIXELS = (float) SPEC.outputs().landmarkUnitPixels();
  static final float POSE_UNIT_DEGREES = (float) SPEC.outputs().poseUnitDegrees();
  static final int ACTION_COUNT = OutputLayout.BLENDSHAPE_COUNT;
  static final int APPEARANCE_LENGTH = SPEC.outputs().getSlice(Output.APPEARANCE).length();
  static final int TEXTURE_LENGTH = SPEC.outputs().getSlice(Output.TEXTURE).length();

  // The offset of each output in the output vector.
  static final int LANDMARKS_OFFSET = getOffset(Output.LANDMARKS);
  static final int POSE_OFFSET = getOffset(Output.POSE);
  static final int ACTIONS_OFFSET = getOffset(Output.ACTIONS);
  static final int PRESENCE_OFFSET = getOffset(Output.PRESENCE);
  static final int OCCLUSION_OFFSET = getOffset(Output.COVER);
  static final int APPEARANCE_OFFSET = getOffset(Output.APPEARANCE);

  private NetworkLayout() {}

  private static int getOffset(Output output) {
    return SPEC.outputs().getSlice(output).offset();
  }
}

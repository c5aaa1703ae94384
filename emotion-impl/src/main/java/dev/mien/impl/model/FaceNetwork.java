package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.requireInRange;

import dev.mien.Action;
import dev.mien.impl.inference.NetworkSpec;
import java.util.Map;

/**
 * The network that computes everything known of a face from its crop, with the thresholds that were
 * fitted for it.
 *
 * @param onnx its file
 * @param spec its input, outputs and fixed thresholds
 * @param minPresenceLogit below which the crop shows no upright human face
 * @param maxCoverLogit above which the face is too occluded to read
 * @param actionRanges what converts an action's level to its strength
 */
public record FaceNetwork(
    byte[] onnx,
    FaceNetworkSpec spec,
    double minPresenceLogit,
    double maxCoverLogit,
    Map<Action, ActionRange> actionRanges) {
  /** The name under which it finds faces, in a builder, a model file and on the command line. */
  public static final String FINDER = "mien";

  /** Checks the thresholds. */
  public FaceNetwork {
    requireInRange("face.least.presence", minPresenceLogit, -1000, 1000);
    requireInRange("face.most.cover", maxCoverLogit, -1000, 1000);
    actionRanges = Map.copyOf(actionRanges);
  }

  /** Returns what an engine needs to load it. */
  public NetworkSpec toNetworkSpec() {
    InputSpec input = spec.input();
    return NetworkSpec.ofOnnx(
        onnx,
        spec.outputs().tensorName(),
        1,
        input.channels(),
        input.sizePixels(),
        input.sizePixels());
  }
}

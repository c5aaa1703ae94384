package dev.mien.impl.model.io;

import dev.mien.Action;
import dev.mien.impl.model.ActionRange;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FaceNetworkSpec;
import dev.mien.impl.model.GazeConfig;
import dev.mien.impl.model.InputSpec;
import dev.mien.impl.model.OutputLayout;
import dev.mien.impl.model.OutputLayout.Output;
import dev.mien.impl.model.OutputLayout.Slice;
import dev.mien.impl.model.QualityConfig;
import java.util.EnumMap;
import java.util.Map;

/** The keys of a manifest that describe the face network. */
final class FaceNetworkCodec {
  private static final String MIN_PRESENCE_KEY = "face.least.presence";
  private static final String MAX_COVER_KEY = "face.most.cover";

  private FaceNetworkCodec() {}

  static boolean hasNetwork(Manifest manifest) {
    return manifest.has(MIN_PRESENCE_KEY);
  }

  static FaceNetwork read(Manifest manifest, byte[] onnx) {
    Map<Action, ActionRange> ranges = new EnumMap<>(Action.class);
    for (Action action : Action.values()) {
      String prefix = "action." + action.label();
      if (manifest.has(prefix + ".full")) {
        ranges.put(
            action,
            new ActionRange(
                manifest.getDouble(prefix + ".usual.rest"),
                manifest.getDouble(prefix + ".highest.rest"),
                manifest.getDouble(prefix + ".full")));
      }
    }
    return new FaceNetwork(
        onnx,
        manifest.getFormat() < 4 ? FaceNetworkSpec.FORMAT_3 : readSpec(manifest),
        manifest.getDouble(MIN_PRESENCE_KEY),
        manifest.getDouble(MAX_COVER_KEY),
        ranges);
  }

  static void write(FaceNetwork network, Manifest manifest) {
    manifest
        .put(MIN_PRESENCE_KEY, network.minPresenceLogit())
        .put(MAX_COVER_KEY, network.maxCoverLogit());
    network
        .actionRanges()
        .forEach((action, range) -> {
          String prefix = "action." + action.label();
          manifest
              .put(prefix + ".usual.rest", range.meanRestLevel())
              .put(prefix + ".highest.rest", range.maxRestLevel())
              .put(prefix + ".full", range.fullLevel());
        });
    writeSpec(network.spec(), manifest);
  }

  private static FaceNetworkSpec readSpec(Manifest manifest) {
    Map<Output, Slice> slices = new EnumMap<>(Output.class);
    for (Output output : Output.values()) {
      slices.put(
          output,
          new Slice(
              manifest.getInt(output.key() + ".offset"),
              manifest.getInt(output.key() + ".length")));
    }
    return new FaceNetworkSpec(
        new InputSpec(
            manifest.getInt("face.input.size"),
            manifest.getInt("face.input.channels"),
            manifest.getDouble("face.input.crop.scale"),
            manifest.getDouble("face.input.crop.rise"),
            manifest.getEnum("face.input.normalization", InputSpec.Normalization.class)),
        new OutputLayout(
            manifest.getString("face.output.tensor"),
            slices,
            manifest.getDouble("face.output.landmarks.unit"),
            manifest.getDouble("face.output.pose.unit")),
        new QualityConfig(
            manifest.getDouble("face.quality.max.outside"),
            manifest.getDouble("face.quality.min.brightness"),
            manifest.getDouble("face.quality.max.yaw"),
            manifest.getDouble("face.quality.max.pitch"),
            manifest.getDouble("face.quality.min.sharpness")),
        new GazeConfig(
            manifest.getDouble("face.gaze.max.yaw"),
            manifest.getDouble("face.gaze.max.pitch"),
            manifest.getDouble("face.gaze.eye.unit"),
            manifest.getDouble("face.gaze.level.pitch"),
            manifest.getDouble("face.gaze.max.eyes.closed")));
  }

  private static void writeSpec(FaceNetworkSpec spec, Manifest manifest) {
    spec.outputs()
        .slices()
        .forEach((output, slice) ->
            manifest
                .put(output.key() + ".offset", slice.offset())
                .put(output.key() + ".length", slice.length()));
    manifest
        .put("face.input.size", spec.input().sizePixels())
        .put("face.input.channels", spec.input().channels())
        .put("face.input.crop.scale", spec.input().cropScale())
        .put("face.input.crop.rise", spec.input().cropRise())
        .putEnum("face.input.normalization", spec.input().normalization())
        .put("face.output.tensor", spec.outputs().tensorName())
        .put("face.output.landmarks.unit", spec.outputs().landmarkUnitPixels())
        .put("face.output.pose.unit", spec.outputs().poseUnitDegrees())
        .put("face.quality.max.outside", spec.quality().maxOutsideFraction())
        .put("face.quality.min.brightness", spec.quality().minBrightness())
        .put("face.quality.max.yaw", spec.quality().maxYawDegrees())
        .put("face.quality.max.pitch", spec.quality().maxPitchDegrees())
        .put("face.quality.min.sharpness", spec.quality().minSharpness())
        .put("face.gaze.max.yaw", spec.gaze().maxYawDegrees())
        .put("face.gaze.max.pitch", spec.gaze().maxPitchDegrees())
        .put("face.gaze.eye.unit", spec.gaze().eyeUnitDegrees())
        .put("face.gaze.level.pitch", spec.gaze().levelEyePitch())
        .put("face.gaze.max.eyes.closed", spec.gaze().maxEyesClosed());
  }
}

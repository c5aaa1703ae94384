package dev.mien.teachers;

import dev.mien.Emotion;
import dev.mien.impl.detection.FacePreprocessor;
import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.inference.NetworkSpec;
import dev.mien.impl.model.InputSpec;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.List;

/** Runs face-api's expression network as a distillation teacher. Not thread-safe. */
public final class ExpressionTeacher implements AutoCloseable {
  /** The name of the network's file. */
  public static final String FILE_NAME = "face_expression.onnx";

  /** The number of pooled features. */
  public static final int FEATURE_COUNT = 256;

  /** The length of the result of {@link #predict}. */
  public static final int OUTPUT_LENGTH = Emotion.LABELS.size() + FEATURE_COUNT;

  // A darker crop is amplified to this mean, because the student's standardized input is invariant
  // to exposure.
  private static final double MIN_BRIGHTNESS = 80;

  private static final InputSpec INPUT =
      new InputSpec(112, 3, 1.2, 0, InputSpec.Normalization.UNIT_RANGE);
  private static final List<Emotion> LOGIT_ORDER =
      List.of(
          Emotion.NEUTRAL,
          Emotion.HAPPINESS,
          Emotion.SURPRISE,
          Emotion.SADNESS,
          Emotion.ANGER,
          Emotion.DISGUST,
          Emotion.FEAR);

  private final FacePreprocessor preprocessor = new FacePreprocessor(INPUT);
  private final InferenceSession session;

  /** Loads the network from the bytes of {@link #FILE_NAME}. */
  public ExpressionTeacher(byte[] onnx) {
    int size = INPUT.sizePixels();
    session =
        InferenceEngine.getDefault()
            .openSession(NetworkSpec.ofOnnx(onnx, "expression", 1, 3, size, size), OUTPUT_LENGTH);
  }

  /** Returns a logit for each {@link Emotion}, in that type's order, then the pooled features. */
  public float[] predict(Pixels image, Region face) {
    // The network takes the unnormalized crop, from 0 to 255.
    float[] crop = session.getInput();
    float gain = (float) (MIN_BRIGHTNESS / Math.max(1, preprocessor.crop(image, face, crop)));
    for (int i = 0; gain > 1 && i < crop.length; i++) {
      crop[i] = Math.min(255, gain * crop[i]);
    }
    float[] raw = session.runChecked();
    float[] output = raw.clone();
    for (int i = 0; i < LOGIT_ORDER.size(); i++) {
      output[LOGIT_ORDER.get(i).ordinal()] = raw[i];
    }
    return output;
  }

  @Override
  public void close() {
    session.close();
  }
}

package dev.mien.impl.detection;

import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.inference.NetworkSpec;
import dev.mien.impl.model.io.BundledResources;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import java.util.ArrayList;
import java.util.List;

/** MediaPipe's single-shot face detector, in its short-range or full-range variant. */
final class BlazeFace implements AutoCloseable {
  // An anchor's values are a box (center, then size) and six key points, the eyes first.
  private static final int VALUES_PER_ANCHOR = 16;
  // A low threshold, because a landmark fit verifies every candidate.
  private static final double MIN_LOGIT = -0.5;
  // Where the 68 landmarks lie in a detector's box, on average.
  private static final double LANDMARK_OFFSET_Y = 0.07;
  private static final double LANDMARK_SCALE = 0.9;

  /** A square grid of cells over the input, each with some anchors at its center. */
  private record Grid(int cellsPerSide, int anchorsPerCell) {}

  /** A face and the detector's logit for it. */
  record Detection(Region region, double logit) {}

  private final int inputSizePixels;
  private final List<Grid> grids;
  private final Sampler sampler;
  private final InferenceSession session;

  private BlazeFace(String file, int inputSizePixels, List<Grid> grids, String... outputNames) {
    this.inputSizePixels = inputSizePixels;
    this.grids = grids;
    this.sampler = new Sampler(inputSizePixels, 2);
    this.session =
        InferenceEngine.getDefault()
            .openSession(
                NetworkSpec.ofTflite(BundledResources.read(file), inputSizePixels, outputNames));
  }

  static BlazeFace openShortRange() {
    return new BlazeFace(
        "face_detection_short_range.tflite",
        128,
        List.of(new Grid(16, 2), new Grid(8, 6)),
        "classificators",
        "regressors");
  }

  static BlazeFace openFullRange() {
    return new BlazeFace(
        "face_detection_full_range.tflite",
        192,
        List.of(new Grid(48, 1)),
        "reshaped_classifier_face_4",
        "reshaped_regressor_face_4");
  }

  /** Returns the detections in the axis-aligned {@code window}, before non-maximum suppression. */
  List<Detection> detect(Pixels image, Region window) {
    sampler.planes(image, window, -1, session.getInput());
    float[][] outputs = session.run();
    float[] logits = outputs[0];
    List<Detection> detections = new ArrayList<>();
    int anchor = 0;
    for (Grid grid : grids) {
      for (int cell = 0; cell < grid.cellsPerSide * grid.cellsPerSide; cell++) {
        for (int i = 0; i < grid.anchorsPerCell; i++, anchor++) {
          if (logits[anchor] > MIN_LOGIT) {
            int row = cell / grid.cellsPerSide;
            Region center =
                window.shifted(
                    (cell % grid.cellsPerSide + 0.5) / grid.cellsPerSide - 0.5,
                    (row + 0.5) / grid.cellsPerSide - 0.5);
            detections.add(new Detection(decodeRegion(outputs[1], anchor, center), logits[anchor]));
          }
        }
      }
    }
    return detections;
  }

  private Region decodeRegion(float[] values, int anchor, Region center) {
    int offset = anchor * VALUES_PER_ANCHOR;
    double scale = center.size() / inputSizePixels;
    Region box =
        new Region(
            center.x() + values[offset] * scale,
            center.y() + values[offset + 1] * scale,
            Math.max(values[offset + 2], values[offset + 3]) * scale,
            Math.atan2(
                values[offset + 7] - values[offset + 5], values[offset + 6] - values[offset + 4]));
    return box.shifted(0, LANDMARK_OFFSET_Y).scaled(LANDMARK_SCALE);
  }

  @Override
  public void close() {
    session.close();
  }
}

package dev.mien.benchmarks.faces;

import static dev.mien.benchmarks.support.Table.formatNumber;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.benchmarks.clips.ActedClip;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.support.Table;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** How far Mien's landmarks lie from the teacher's, on a fixed part of RAVDESS. */
final class LandmarkError {
  // Coprime with the number of actors, so that each is sampled equally often.
  private static final int CLIP_STRIDE = 7;
  // Where the protocol draws the face.
  private static final Region FACE_REGION = new Region(320, 255, 210, 0);

  private LandmarkError() {}

  static void print(
      EmotionRecognizer recognizer, ReferenceLandmarker reference, List<ActedClip> clips) {
    var pushed = new DoubleSummaryStatistics();
    var analyzed = new DoubleSummaryStatistics();
    int frameCount = 0;
    for (int clip = 0; clip < clips.size(); clip += CLIP_STRIDE) {
      FrameSequence sequence = clips.get(clip).render();
      frameCount += sequence.length();
      recognizer.reset();
      for (int i = 0; i < sequence.length(); i++) {
        ImageFrame frame = sequence.getFrame(i);
        Optional<FaceShape> truth = reference.fitNear(frame, FACE_REGION);
        addError(LandmarkMetrics.toShape(recognizer.push(frame)), truth, pushed);
        addError(
            recognizer.analyze(frame).stream().findFirst().flatMap(LandmarkMetrics::toShape),
            truth,
            analyzed);
      }
    }
    Table table =
        new Table(
            "Landmarks against the teacher on RAVDESS, in outer-eye distances",
            "Through",
            List.of("Mean point distance", "Worst frame", "Frames where both found the face"));
    table.printRow("`push`", formatCells(pushed, frameCount));
    table.printRow("`analyze`", formatCells(analyzed, frameCount));
  }

  private static void addError(
      Optional<FaceShape> estimate, Optional<FaceShape> truth, DoubleSummaryStatistics errors) {
    if (estimate.isPresent() && truth.isPresent()) {
      errors.accept(LandmarkMetrics.computeNormalizedError(estimate.get(), truth.get()));
    }
  }

  private static List<String> formatCells(DoubleSummaryStatistics errors, int frameCount) {
    return errors.getCount() == 0
        ? List.of("–", "–", "0 of " + frameCount)
        : List.of(
            formatNumber(100 * errors.getAverage(), 2) + "%",
            Table.formatPercent(errors.getMax()),
            errors.getCount() + " of " + frameCount);
  }
}

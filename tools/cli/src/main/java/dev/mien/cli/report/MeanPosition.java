package dev.mien.cli.report;

import dev.mien.Face;
import dev.mien.ImageFrame;

/** A face's mean position in the frame, which distinguishes visits without an image. */
final class MeanPosition {
  private double sumX;
  private double sumY;
  private double aspectRatio;
  private long frameCount;

  /** The frame's aspect ratio and the face's center, as CSS values. */
  record Marker(double aspectRatio, String left, String top) {}

  void add(Face.Box box, ImageFrame frame) {
    sumX += (box.x() + box.width() / 2.0) / frame.width();
    sumY += (box.y() + box.height() / 2.0) / frame.height();
    aspectRatio = (double) frame.width() / frame.height();
    frameCount++;
  }

  Marker createMarker() {
    return new Marker(
        Math.round(100 * aspectRatio) / 100.0,
        ValueFormat.formatCssPercent(sumX / frameCount),
        ValueFormat.formatCssPercent(sumY / frameCount));
  }
}

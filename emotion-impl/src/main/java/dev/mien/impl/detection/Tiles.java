package dev.mien.impl.detection;

import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.ArrayList;
import java.util.List;

/** Covers part of an image with overlapping squares. */
public final class Tiles {
  private Tiles() {}

  /** Returns tiles, row by row, over the part of a window that lies in the image. */
  public static List<Region> createGrid(
      Pixels image, Region window, double sizePixels, double overlapPixels) {
    List<Region> tiles = new ArrayList<>();
    for (double y :
        computeCenters(window.y(), window.size(), image.height(), sizePixels, overlapPixels)) {
      for (double x :
          computeCenters(window.x(), window.size(), image.width(), sizePixels, overlapPixels)) {
        tiles.add(new Region(x, y, sizePixels, 0));
      }
    }
    return tiles;
  }

  private static double[] computeCenters(
      double center, double span, int extent, double sizePixels, double overlapPixels) {
    double start = Math.max(0, center - span / 2);
    double centerRange = Math.min(extent, center + span / 2) - start - sizePixels;
    int stepCount = (int) Math.max(0, Math.ceil(centerRange / (sizePixels - overlapPixels)));
    double[] centers = new double[stepCount + 1];
    for (int i = 0; i <= stepCount; i++) {
      centers[i] =
          start + sizePixels / 2 + (stepCount == 0 ? centerRange / 2 : centerRange * i / stepCount);
    }
    return centers;
  }
}

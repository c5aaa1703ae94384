package dev.mien.deep.bundled.face;

import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;
import java.util.Arrays;

/**
 * Deforms a square plane so that its landmarks move to other positions, by Shepard's inverse
 * distance weighting. Not thread-safe.
 */
final class Warp {
  // The displacement is computed at nodes this many pixels apart, and interpolated between them.
  private static final int NODE_SPACING_PIXELS = 3;

  // The landmarks that expressions do not move: temples, nose bridge and eye corners.
  private static final int[] RIGID_LANDMARK_INDICES = {0, 16, 27, 28, 29, 36, 39, 42, 45};

  private final int size;
  private final int gridSize;
  private final float[] nodeX;
  private final float[] nodeY;
  private final float[] totalWeights;
  private final float[] weights;
  private final float[] mappedX;
  private final float[] mappedY;
  private final float[] sourceX;
  private final float[] sourceY;

  /** Creates a warp whose output is {@code size} pixels wide. */
  Warp(int size) {
    this.size = size;
    gridSize = size / NODE_SPACING_PIXELS + 2;
    int nodeCount = gridSize * gridSize;
    nodeX = new float[nodeCount];
    nodeY = new float[nodeCount];
    for (int node = 0; node < nodeCount; node++) {
      int row = node / gridSize;
      nodeX[node] = node % gridSize * NODE_SPACING_PIXELS + 0.5f;
      nodeY[node] = row * NODE_SPACING_PIXELS + 0.5f;
    }
    totalWeights = new float[nodeCount];
    weights = new float[nodeCount];
    mappedX = new float[nodeCount];
    mappedY = new float[nodeCount];
    sourceX = new float[size * size];
    sourceY = new float[size * size];
  }

  /** Returns a square that moves with the head, but not with the expression. */
  static Region computeRigidRegion(FaceShape shape) {
    double x = Arrays.stream(RIGID_LANDMARK_INDICES).mapToDouble(shape::x).average().orElseThrow();
    double y = Arrays.stream(RIGID_LANDMARK_INDICES).mapToDouble(shape::y).average().orElseThrow();
    double meanDistance =
        Arrays.stream(RIGID_LANDMARK_INDICES)
            .mapToDouble(point -> Math.hypot(shape.x(point) - x, shape.y(point) - y))
            .average()
            .orElseThrow();
    return new Region(x, y, meanDistance, shape.region().angle());
  }

  /** Sets the mapping that takes {@code source}'s landmarks to {@code target}'s. */
  Warp setMapping(FaceShape source, FaceShape target) {
    Region from = computeRigidRegion(source);
    Region to = computeRigidRegion(target);
    interpolateDisplacements(source.moved(from, to), target);
    float cos = (float) (from.size() / to.size() * Math.cos(from.angle() - to.angle()));
    float sin = (float) (from.size() / to.size() * Math.sin(from.angle() - to.angle()));
    for (int node = 0; node < nodeX.length; node++) {
      float x = nodeX[node] + mappedX[node] / totalWeights[node] - (float) to.x();
      float y = nodeY[node] + mappedY[node] / totalWeights[node] - (float) to.y();
      mappedX[node] = (float) from.x() + x * cos - y * sin - 0.5f;
      mappedY[node] = (float) from.y() + x * sin + y * cos - 0.5f;
    }
    upsample(mappedX, sourceX);
    upsample(mappedY, sourceY);
    return this;
  }

  /** Returns a deformed copy of a square {@code plane} of any size. */
  float[] apply(float[] plane) {
    int planeSize = (int) Math.sqrt(plane.length);
    float[] warped = new float[size * size];
    for (int i = 0; i < warped.length; i++) {
      warped[i] = interpolate(plane, planeSize, sourceX[i], sourceY[i]);
    }
    return warped;
  }

  /** Interpolates the values at the nodes to every pixel, first along columns, then along rows. */
  private void upsample(float[] nodes, float[] pixels) {
    float[] row = new float[gridSize];
    for (int y = 0; y < size; y++) {
      int start = y / NODE_SPACING_PIXELS * gridSize;
      float fraction = (float) (y % NODE_SPACING_PIXELS) / NODE_SPACING_PIXELS;
      for (int i = 0; i < gridSize; i++) {
        row[i] = nodes[start + i] + fraction * (nodes[start + gridSize + i] - nodes[start + i]);
      }
      for (int x = 0; x < size; x++) {
        int i = x / NODE_SPACING_PIXELS;
        pixels[y * size + x] =
            row[i] + x % NODE_SPACING_PIXELS * (1f / NODE_SPACING_PIXELS) * (row[i + 1] - row[i]);
      }
    }
  }

  /** Sums each node's weighted displacements. The inner loops are simple enough to vectorize. */
  private void interpolateDisplacements(FaceShape source, FaceShape target) {
    Arrays.fill(totalWeights, 0);
    Arrays.fill(mappedX, 0);
    Arrays.fill(mappedY, 0);
    for (int point = 0; point < FaceShape.POINTS; point++) {
      float x = target.x(point);
      float y = target.y(point);
      for (int node = 0; node < weights.length; node++) {
        float dx = nodeX[node] - x;
        float dy = nodeY[node] - y;
        float squaredDistance = dx * dx + dy * dy + 2;
        weights[node] = 1 / (squaredDistance * squaredDistance);
      }
      addWeights(totalWeights, 1);
      addWeights(mappedX, source.x(point) - x);
      addWeights(mappedY, source.y(point) - y);
    }
  }

  private void addWeights(float[] sums, float factor) {
    for (int node = 0; node < sums.length; node++) {
      sums[node] += factor * weights[node];
    }
  }

  /** Interpolates a square {@code plane} bilinearly, repeating its edge outwards. */
  static float interpolate(float[] plane, int size, float x, float y) {
    float u = x < 0 ? 0 : x > size - 1.001f ? size - 1.001f : x;
    float v = y < 0 ? 0 : y > size - 1.001f ? size - 1.001f : y;
    int column = (int) u;
    int row = (int) v;
    int index = row * size + column;
    float upper = plane[index] + (u - column) * (plane[index + 1] - plane[index]);
    index += size;
    float lower = plane[index] + (u - column) * (plane[index + 1] - plane[index]);
    return upper + (v - row) * (lower - upper);
  }
}

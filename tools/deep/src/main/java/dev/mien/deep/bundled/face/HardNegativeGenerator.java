package dev.mien.deep.bundled.face;

import static dev.mien.deep.bundled.face.NetworkLayout.PIXEL_COUNT;
import static dev.mien.deep.bundled.face.NetworkLayout.VIEW_SIZE_PIXELS;
import static dev.mien.deep.bundled.face.Painter.createEllipse;
import static dev.mien.deep.bundled.face.Painter.createLine;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Random;

/**
 * Generates hard negatives: non-faces that a detector may accept. The data has no animals, so they
 * are synthesized too.
 */
final class HardNegativeGenerator {
  private final Painter painter;
  private final Random random;
  private final float[] coarseNoise = new float[PIXEL_COUNT];
  private final float[] fineNoise = new float[PIXEL_COUNT];

  HardNegativeGenerator(Painter painter, Random random) {
    this.painter = painter;
    this.random = random;
  }

  /** Draws overlapping random shapes of all sizes: a dead leaves model of natural images. */
  void drawClutter(float[] view) {
    System.arraycopy(painter.createTexture(random.nextDouble(255)), 0, view, 0, PIXEL_COUNT);
    for (int largeShapeCount = random.nextInt(4); largeShapeCount > 0; largeShapeCount--) {
      painter.fill(view, createRandomShape(15, 70), painter.createTexture(random.nextDouble(255)));
    }
    for (int smallShapeCount = random.nextInt(3) * random.nextInt(12);
        smallShapeCount > 0;
        smallShapeCount--) {
      painter.tint(
          view, createRandomShape(2, 35), random.nextDouble(255), random.nextDouble(0.3, 1));
    }
    if (random.nextBoolean()) {
      addFur(view);
    }
    isolateRandomly(view);
  }

  /** Applies an elastic distortion to a face, which keeps its textures and destroys its layout. */
  void scramble(float[] view) {
    int cellCount = random.nextInt(3, 7);
    painter.fillNoise(coarseNoise, cellCount, cellCount);
    painter.fillNoise(fineNoise, cellCount, cellCount);
    float amplitude = random.nextFloat(20, 40);
    float[] source = view.clone();
    for (int y = 0; y < VIEW_SIZE_PIXELS; y++) {
      for (int x = 0; x < VIEW_SIZE_PIXELS; x++) {
        int index = y * VIEW_SIZE_PIXELS + x;
        view[index] =
            Warp.interpolate(
                source,
                VIEW_SIZE_PIXELS,
                x + amplitude * coarseNoise[index],
                y + amplitude * fineNoise[index]);
      }
    }
    isolateRandomly(view);
  }

  /** With probability 1/3, keeps only a random silhouette on a uniform background. */
  private void isolateRandomly(float[] view) {
    if (random.nextInt(3) == 0) {
      float[] foreground = view.clone();
      Arrays.fill(view, random.nextFloat(255));
      double center = VIEW_SIZE_PIXELS / 2.0;
      painter.fill(
          view,
          createEllipse(center, center, random.nextDouble(20, 60), random.nextDouble(20, 60)),
          foreground);
      for (int limbCount = random.nextInt(6); limbCount > 0; limbCount--) {
        painter.fill(view, createRandomShape(10, 40), foreground);
      }
    }
  }

  private Shape createRandomShape(double minSizePixels, double maxSizePixels) {
    double length = Math.exp(random.nextDouble(Math.log(minSizePixels), Math.log(maxSizePixels)));
    double width = length * random.nextDouble(0.1, 1);
    AffineTransform transform =
        AffineTransform.getTranslateInstance(sampleCoordinate(), sampleCoordinate());
    transform.rotate(random.nextInt(3) == 0 ? 0 : random.nextDouble(Math.PI));
    return transform.createTransformedShape(
        random.nextBoolean()
            ? createEllipse(0, 0, length, width)
            : new Rectangle2D.Double(-length / 2, -width / 2, length, width));
  }

  /** Draws an animal's head: fur, round eyes, a muzzle with a dark nose, and no lips. */
  void drawAnimal(float[] view) {
    painter.samplePatch(view);
    double furLevel = random.nextDouble(40, 220);
    AffineTransform pose =
        AffineTransform.getTranslateInstance(
            VIEW_SIZE_PIXELS / 2.0 + 2 * random.nextGaussian(),
            VIEW_SIZE_PIXELS / 2.0 + 2 * random.nextGaussian());
    pose.rotate(0.12 * random.nextGaussian());
    double offsetX = 4 * random.nextGaussian();
    Shape head = createEllipse(0, 2, random.nextDouble(44, 80), random.nextDouble(54, 90));
    painter.fill(view, pose.createTransformedShape(head), painter.createTexture(furLevel));

    double noseY = random.nextDouble(4, 15);
    double muzzleWidth = random.nextDouble(14, 30);
    Shape muzzle =
        createEllipse(offsetX, noseY + 3, muzzleWidth, muzzleWidth * random.nextDouble(0.7, 1.2));
    painter.tint(
        view, pose.createTransformedShape(muzzle), random.nextDouble(255), random.nextDouble(0.7));
    drawEyes(view, pose, offsetX / 2, furLevel);
    double noseWidth = random.nextDouble(7, 17);
    double noseLevel = furLevel * random.nextDouble(0.5);
    double mouthY = noseY + noseWidth / 2 + random.nextDouble(2, 7);
    for (Shape part :
        new Shape[] {
          createEllipse(offsetX, noseY, noseWidth, noseWidth * random.nextDouble(0.5, 0.9)),
          createLine(offsetX, noseY, offsetX, mouthY, 1),
          createLine(
              offsetX, mouthY, offsetX - muzzleWidth / 2, mouthY + random.nextDouble(-2, 5), 1.5),
          createLine(
              offsetX, mouthY, offsetX + muzzleWidth / 2, mouthY + random.nextDouble(-2, 5), 1.5),
          createEllipse(
              offsetX,
              mouthY + 4,
              muzzleWidth * 0.7,
              random.nextInt(3) == 0 ? random.nextDouble(12) : 0)
        }) {
      painter.tint(view, pose.createTransformedShape(part), noseLevel, random.nextDouble(0.6, 1));
    }
    addFur(view);
  }

  private void drawEyes(float[] view, AffineTransform pose, double centerX, double furLevel) {
    double eyeOffset = random.nextDouble(8, 15);
    double y = -random.nextDouble(5, 14);
    double size = random.nextDouble(3, 9);
    double height = size * random.nextDouble(0.6, 1);
    double socketScale = random.nextDouble(1.3, 2.6);
    double socketOpacity = random.nextDouble(0.5);
    double highlightOpacity = random.nextDouble();
    for (double x : new double[] {centerX - eyeOffset, centerX + eyeOffset}) {
      painter.tint(
          view,
          pose.createTransformedShape(
              createEllipse(x, y, socketScale * size, socketScale * height)),
          0,
          socketOpacity);
      painter.tint(
          view, pose.createTransformedShape(createEllipse(x, y, size, height)), furLevel / 8, 0.9);
      painter.tint(
          view,
          pose.createTransformedShape(createEllipse(x + 1, y - 1, 1.5, 1.5)),
          255,
          highlightOpacity);
    }
  }

  /** Adds displacement and brightness noise, so that smooth outlines are no cue for the network. */
  private void addFur(float[] view) {
    painter.fillNoise(coarseNoise, random.nextInt(4, 14), random.nextInt(4, 14));
    painter.fillNoise(fineNoise, random.nextInt(20, 60), random.nextInt(10, 40));
    float coarseAmplitude = random.nextFloat(0.1f, 0.4f);
    float fineAmplitude = random.nextFloat(0.25f);
    float displacement = random.nextFloat(0.5f, 2);
    float[] original = view.clone();
    for (int y = 0; y < VIEW_SIZE_PIXELS; y++) {
      for (int x = 0; x < VIEW_SIZE_PIXELS; x++) {
        int index = y * VIEW_SIZE_PIXELS + x;
        view[index] =
            Warp.interpolate(
                    original,
                    VIEW_SIZE_PIXELS,
                    x + displacement * coarseNoise[index],
                    y + displacement * fineNoise[index])
                * (1
                    + coarseAmplitude * coarseNoise[PIXEL_COUNT - 1 - index]
                    + fineAmplitude * fineNoise[PIXEL_COUNT - 1 - index]);
      }
    }
  }

  private double sampleCoordinate() {
    return random.nextDouble(VIEW_SIZE_PIXELS);
  }
}

package dev.mien.deep.bundled.face;

import static dev.mien.deep.bundled.face.NetworkLayout.VIEW_SIZE_PIXELS;
import static dev.mien.deep.bundled.face.Painter.createEllipse;
import static dev.mien.deep.bundled.face.Painter.createLine;

import dev.mien.spi.FaceShape;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws occluders on a face: some hide its expression, and some leave it readable. */
final class OcclusionGenerator {
  private static final int FIRST_BROW_INDEX = 17;
  private static final int FIRST_LIP_INDEX = 48;

  private final Painter painter;
  private final List<Cutout> masks;
  private final List<Cutout> hands;
  private final Random random;

  /** The area of the view that an occluder hides. */
  private interface Coverage {
    boolean contains(double x, double y);
  }

  OcclusionGenerator(Painter painter, List<Cutout> masks, List<Cutout> hands, Random random) {
    this.painter = painter;
    this.masks = masks;
    this.hands = hands;
    this.random = random;
  }

  /**
   * Draws a random occluder or none, and returns the occlusion: 0 if the expression is readable, up
   * to 1 if it is hidden.
   */
  double apply(float[] view, FaceShape face) {
    Coverage coverage = drawOccluder(view, face);
    double hiddenLipFraction =
        computeHiddenFraction(coverage, face, FIRST_LIP_INDEX, FaceShape.POINTS);
    double hiddenUpperFraction =
        computeHiddenFraction(coverage, face, FIRST_BROW_INDEX, FIRST_LIP_INDEX);
    return Math.clamp(
        Math.max((hiddenLipFraction - 0.35) / 0.35, (hiddenUpperFraction - 0.7) / 0.2), 0, 1);
  }

  private Coverage drawOccluder(float[] view, FaceShape face) {
    double kind = random.nextDouble();
    if (kind < 0.022) {
      return pasteMask(view, face);
    } else if (kind < 0.037) {
      return drawMask(view, face)::contains;
    } else if (kind < 0.072) {
      return pasteHand(view, face);
    } else if (kind < 0.084) {
      List<Shape> parts = drawHand(view, face);
      return (x, y) -> parts.stream().anyMatch(part -> part.contains(x, y));
    } else if (kind < 0.094) {
      return drawCup(view, face)::contains;
    } else if (kind < 0.108) {
      return drawPatch(view, samplePointNearLips(face, 0.06), 0.4, 1, face)::contains;
    } else if (kind < 0.115) {
      return fillBelow(view, face)::contains;
    } else if (kind < 0.24) {
      double[] center = {
        random.nextDouble(8, VIEW_SIZE_PIXELS - 8), random.nextDouble(8, VIEW_SIZE_PIXELS - 8)
      };
      return drawPatch(view, center, 0.2, 0.6, face)::contains;
    } else if (kind < 0.27) {
      drawGlasses(view, face);
    } else if (kind < 0.3) {
      drawScarf(view, face);
    }
    return (_, _) -> false;
  }

  private static double computeHiddenFraction(
      Coverage coverage, FaceShape face, int fromIndex, int toIndex) {
    return IntStream.range(fromIndex, toIndex)
        .map(point -> coverage.contains(face.x(point), face.y(point)) ? 1 : 0)
        .average()
        .orElseThrow();
  }

  /** Stretches a photo of a mask from the nose to below the chin. */
  private Coverage pasteMask(float[] view, FaceShape face) {
    int noseIndex = new int[] {28, 28, 29, 29, 30}[random.nextInt(5)];
    double height = Shapes.computeDistance(face, noseIndex, 8) / face.region().size();
    double width = Shapes.computeDistance(face, 2, 14) / face.region().size();
    double[] center = {
      (face.x(2) + face.x(14) + face.x(noseIndex) + face.x(8)) / 4,
      (face.y(noseIndex) + face.y(8)) / 2 + 1
    };
    AffineTransform transform = createTransform(center, 0.06 * random.nextGaussian(), face);
    transform.scale(
        (random.nextBoolean() ? 1 : -1) * (0.1 + width) * random.nextDouble(0.95, 1.2),
        (0.1 + height) * random.nextDouble(1, 1.25));
    return paste(view, masks, transform, createFabric());
  }

  /** Pastes a photo of a hand, about as bright as the face's own skin. */
  private Coverage pasteHand(float[] view, FaceShape face) {
    double[] center = samplePointNearLips(face, random.nextInt(3) == 0 ? 0.3 : 0.08);
    AffineTransform transform = createTransform(center, random.nextDouble(-1.8, 1.8), face);
    double scale = random.nextDouble(1.3, 2);
    transform.scale((random.nextBoolean() ? 1 : -1) * scale * random.nextDouble(1, 1.3), scale);
    // Either the palm or the fingers are at the center.
    transform.translate(0, random.nextDouble(-0.2, 0.08));
    float[] skin = new float[view.length];
    Arrays.fill(skin, getSkinLevel(view, face) * random.nextFloat(0.7f, 1.15f));
    return paste(view, hands, transform, skin);
  }

  private Coverage paste(
      float[] view, List<Cutout> cutouts, AffineTransform transform, float[] texture) {
    float[] opacity = cutouts.get(random.nextInt(cutouts.size())).draw(view, transform, texture);
    return (x, y) -> Warp.interpolate(opacity, VIEW_SIZE_PIXELS, (float) x, (float) y) > 0.5;
  }

  /** Fills the lower face with one level, which is how a truncated JPEG decodes. */
  private Shape fillBelow(float[] view, FaceShape face) {
    double[] center = {
      face.x(33), random.nextDouble(face.y(27), face.y(27) + 0.8 * face.region().size())
    };
    Shape area =
        createTransform(center, 0.12 * random.nextGaussian(), face)
            .createTransformedShape(new Rectangle2D.Double(-3, 0, 6, 3));
    painter.tint(view, area, random.nextBoolean() ? 128 : sampleGrayLevel(), 1);
    return area;
  }

  private float[] createFabric() {
    return random.nextBoolean()
        ? painter.createPattern(sampleGrayLevel())
        : painter.createTexture(sampleGrayLevel());
  }

  private static float getSkinLevel(float[] view, FaceShape face) {
    return Warp.interpolate(view, VIEW_SIZE_PIXELS, face.x(29), face.y(29));
  }

  private Shape drawMask(float[] view, FaceShape face) {
    int firstJawIndex = random.nextInt(1, 4);
    int noseIndex = new int[] {28, 29, 29, 30, 33}[random.nextInt(5)];
    Path2D outline = new Path2D.Double();
    outline.moveTo(face.x(noseIndex), face.y(noseIndex));
    double chinOffsetPixels = random.nextDouble(4);
    for (int jawIndex = firstJawIndex; jawIndex <= 16 - firstJawIndex; jawIndex++) {
      outline.lineTo(
          face.x(jawIndex),
          face.y(jawIndex) + chinOffsetPixels * (1 - Math.abs(jawIndex - 8) / 8.0));
    }
    outline.closePath();
    painter.fill(view, outline, createFabric());
    return outline;
  }

  /** Draws a palm and four fingers, about as bright as the face's skin. */
  private List<Shape> drawHand(float[] view, FaceShape face) {
    double[] center = samplePointNearLips(face, random.nextBoolean() ? 0.06 : 0.25);
    AffineTransform transform = createTransform(center, random.nextDouble(-2.2, 2.2), face);
    List<Shape> parts = new ArrayList<>();
    double width = random.nextDouble(0.11, 0.16);
    double spread = random.nextDouble(1, 1.25);
    for (double finger = -1.5; finger < 2; finger++) {
      double tipY = -random.nextDouble(0.3, 0.5) + 0.06 * Math.abs(finger);
      parts.add(
          transform.createTransformedShape(
              createLine(finger * width * 0.9, 0.35, finger * width * spread, tipY, width)));
    }
    parts.add(transform.createTransformedShape(createLine(0, 0.45, 0, 1.3, 4 * width)));
    float skinLevel = getSkinLevel(view, face);
    float[] skin = painter.createTexture(skinLevel * random.nextDouble(0.7, 1.2));
    double shadowOpacity = random.nextDouble(0.6);
    for (Shape part : parts) {
      Shape shadow = AffineTransform.getTranslateInstance(-0.7, 0.9).createTransformedShape(part);
      painter.tint(view, shadow, 0, shadowOpacity);
      painter.fill(view, part, skin);
    }
    return parts;
  }

  private Shape drawCup(float[] view, FaceShape face) {
    double topHalfWidth = random.nextDouble(0.22, 0.42);
    double bottomHalfWidth = topHalfWidth * random.nextDouble(0.65, 1);
    double topY = -random.nextDouble(0.05, 0.25);
    Path2D profile = new Path2D.Double();
    profile.moveTo(-topHalfWidth, topY);
    profile.lineTo(topHalfWidth, topY);
    profile.lineTo(bottomHalfWidth, topY + 0.8);
    profile.lineTo(-bottomHalfWidth, topY + 0.8);
    profile.closePath();
    AffineTransform transform =
        createTransform(samplePointNearLips(face, 0.05), 0.2 * random.nextGaussian(), face);
    Shape body = transform.createTransformedShape(profile);
    painter.fill(view, body, painter.createTexture(sampleGrayLevel()));
    if (random.nextBoolean()) {
      Shape rim = createEllipse(0, topY, 2 * topHalfWidth, random.nextDouble(0.05, 0.25));
      painter.tint(view, transform.createTransformedShape(rim), sampleGrayLevel(), 1);
    }
    return body;
  }

  private Shape drawPatch(
      float[] view, double[] center, double minSize, double maxSize, FaceShape face) {
    double width = random.nextDouble(minSize, maxSize);
    double height = random.nextDouble(minSize, maxSize) * 0.85;
    double cornerFraction = random.nextInt(3) / 2.0;
    Shape shape =
        createTransform(center, random.nextBoolean() ? 0 : 0.4 * random.nextGaussian(), face)
            .createTransformedShape(
                new RoundRectangle2D.Double(
                    -width / 2,
                    -height / 2,
                    width,
                    height,
                    cornerFraction * width,
                    cornerFraction * height));
    float skinLevel = getSkinLevel(view, face);
    painter.fill(
        view, shape, painter.createTexture(random.nextInt(4) == 0 ? skinLevel : sampleGrayLevel()));
    return shape;
  }

  private void drawGlasses(float[] view, FaceShape face) {
    double width = face.region().size() * random.nextDouble(0.3, 0.4);
    double height = width * random.nextDouble(0.55, 0.9);
    double rimWidth = random.nextDouble(1, 3);
    double level = random.nextDouble(50);
    double lensOpacity = random.nextInt(3) == 0 ? 0 : Math.min(1, random.nextDouble(0.6, 1.4));
    painter.tint(
        view, createLine(face.x(39), face.y(39), face.x(42), face.y(42), rimWidth / 2), level, 1);
    for (int cornerIndex : new int[] {36, 42}) {
      double x = (face.x(cornerIndex) + face.x(cornerIndex + 3)) / 2;
      double y = (face.y(cornerIndex) + face.y(cornerIndex + 3)) / 2 + 1;
      Shape lens = createEllipse(x, y, width, height);
      Area frame = new Area(createEllipse(x, y, width + rimWidth, height + rimWidth));
      frame.subtract(new Area(lens));
      painter.tint(view, lens, level, lensOpacity);
      painter.tint(view, frame, level, 1);
    }
  }

  private void drawScarf(float[] view, FaceShape face) {
    double size = face.region().size();
    Area cloth = new Area(new Rectangle2D.Double(0, 0, VIEW_SIZE_PIXELS, VIEW_SIZE_PIXELS));
    cloth.subtract(
        new Area(
            createEllipse(
                face.region().x(),
                face.region().y() - 0.1 * size,
                size * random.nextDouble(0.9, 1.1),
                size * random.nextDouble(1.15, 1.4))));
    painter.fill(view, cloth, createFabric());
  }

  private double[] samplePointNearLips(FaceShape face, double spread) {
    double deviation = spread * face.region().size();
    return new double[] {
      (face.x(48) + face.x(54)) / 2 + deviation * random.nextGaussian(),
      (face.y(51) + face.y(57)) / 2 + deviation * random.nextGaussian()
    };
  }

  /**
   * Returns the transform to view pixels from coordinates in units of the face's size, with their
   * origin at {@code center}.
   */
  private static AffineTransform createTransform(
      double[] center, double angleRadians, FaceShape face) {
    AffineTransform transform = AffineTransform.getTranslateInstance(center[0], center[1]);
    transform.rotate(face.region().angle() + angleRadians);
    transform.scale(face.region().size(), face.region().size());
    return transform;
  }

  /** Samples a gray level. Clamping makes near-black and near-white the most frequent. */
  private double sampleGrayLevel() {
    return Math.max(10, Math.min(245, random.nextDouble(-40, 295)));
  }
}

package dev.mien.deep.bundled.face;

import dev.mien.ImageFrame;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * Renders a donor's expression on a recipient's close-up. The result keeps the recipient's color,
 * illumination and fine detail, and takes the inside of the mouth from the donor. Not thread-safe.
 */
final class FaceMorpher {
  /** The width and height of the result. */
  static final int SIZE_PIXELS = 128;

  private static final int DONOR_SIZE_PIXELS = 96;
  private static final int PIXEL_COUNT = SIZE_PIXELS * SIZE_PIXELS;

  private final ExpressionModel model;
  private final Warp warp = new Warp(SIZE_PIXELS);
  private final Sampler recipientSampler = new Sampler(SIZE_PIXELS, 4);

  /**
   * The strength with which the donor's expression is transferred.
   *
   * @param upperStrength the strength for the brows and eyes; 1 reproduces the donor's expression
   * @param lowerStrength the strength for the mouth and jaw
   * @param donorFraction the fraction of the change that is copied from the donor's shape and
   *     shading. The remainder comes from the {@link ExpressionModel}, so 0 preserves the
   *     recipient's identity.
   */
  record Weights(double upperStrength, double lowerStrength, double donorFraction) {
    double getStrength(double lowerFraction) {
      return upperStrength + lowerFraction * (lowerStrength - upperStrength);
    }

    /** The donor's features are not extrapolated: the model supplies any strength above 1. */
    double getDonorWeight(double strength) {
      return donorFraction * Math.min(1, strength);
    }
  }

  FaceMorpher(ExpressionModel model) {
    this.model = model;
  }

  /** Returns the morph, without a label, and with its annotations interpolated. */
  AnnotatedFace morph(AnnotatedFace closeUp, AnnotatedFace donor, Weights weights) {
    Region bounds = Region.around(closeUp.image());
    FaceShape source = closeUp.shape().moved(bounds, Shapes.getBounds(SIZE_PIXELS));
    AnnotatedFace recipient = closeUp.withImage(closeUp.image(), source);
    ExpressionModel.Change change = model.predictChange(recipient, donor);
    FaceShape target = morphShape(source, donor.shape(), change, weights);

    int[] rgb = recipientSampler.rgb(closeUp.image(), bounds);
    warp.setMapping(source, target);
    float[][] planes = new float[3][];
    Arrays.setAll(planes, channel -> warp.apply(extractChannel(rgb, channel)));
    float[] donorShading = Shading.extract(donor.warpLuminance(DONOR_SIZE_PIXELS, warp, target));
    float[] modelShading = warp.setMapping(model.getMeanShape(), target).apply(change.shading());
    return recipient
        .mixAnnotations(donor, weights.upperStrength(), weights.lowerStrength())
        .withImage(render(planes, donorShading, modelShading, target, weights), target);
  }

  private static FaceShape morphShape(
      FaceShape recipient, FaceShape donor, ExpressionModel.Change change, Weights weights) {
    double[] coordinates = Shapes.toCoordinates(recipient);
    double[] aligned =
        Shapes.toCoordinates(
            donor.moved(Warp.computeRigidRegion(donor), Warp.computeRigidRegion(recipient)));
    for (int i = 0; i < coordinates.length; i++) {
      double strength =
          weights.getStrength(computeLowerFaceFraction(recipient, recipient.y(i / 2)));
      double donorWeight = weights.getDonorWeight(strength);
      coordinates[i] +=
          donorWeight * (aligned[i] - coordinates[i])
              + (strength - donorWeight) * change.displacements()[i];
    }
    return Shapes.fromCoordinates(coordinates, recipient.pose().yaw(), recipient.pose().pitch());
  }

  private static Pixels render(
      float[][] planes,
      float[] donorShading,
      float[] modelShading,
      FaceShape shape,
      Weights weights) {
    float[] luminance = new float[PIXEL_COUNT];
    for (int i = 0; i < PIXEL_COUNT; i++) {
      luminance[i] = 0.299f * planes[0][i] + 0.587f * planes[1][i] + 0.114f * planes[2][i];
    }
    float[] recipientShading = Shading.extract(luminance);
    // Only the low frequencies are replaced, because a low-resolution donor has no others.
    float[] recipientLowPassShading = Shading.smooth(recipientShading, 3);
    Ellipse face = Ellipse.aroundFace(shape);
    Ellipse mouth = Ellipse.insideLips(shape);
    float mouthStrength = (float) Math.min(1, 3 * weights.lowerStrength());
    var image = new BufferedImage(SIZE_PIXELS, SIZE_PIXELS, BufferedImage.TYPE_INT_RGB);
    int[] rgb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    for (int y = 0; y < SIZE_PIXELS; y++) {
      float strength = (float) weights.getStrength(computeLowerFaceFraction(shape, y));
      float donorWeight = (float) weights.getDonorWeight(strength);
      for (int x = 0; x < SIZE_PIXELS; x++) {
        int i = y * SIZE_PIXELS + x;
        float skinChange =
            donorWeight * (donorShading[i] - recipientLowPassShading[i])
                + (strength - donorWeight) * modelShading[i];
        float faceOpacity = face.getOpacity(x, y);
        float mouthOpacity = faceOpacity > 0 ? mouthStrength * mouth.getOpacity(x, y) : 0;
        float change =
            faceOpacity * (1 - mouthOpacity) * skinChange
                + mouthOpacity * (donorShading[i] - recipientShading[i]);
        float ratio = change == 0 ? 1 : (float) Math.exp(change);
        for (float[] plane : planes) {
          // Teeth are less saturated than the lips that the warp stretched over them.
          float value = plane[i] + 0.6f * mouthOpacity * (luminance[i] - plane[i]);
          value = (value + Shading.BLACK_OFFSET) * ratio - Shading.BLACK_OFFSET;
          rgb[i] = rgb[i] << 8 | Math.max(0, Math.min(255, (int) (value + 0.5f)));
        }
      }
    }
    return ImageFrame.of(image).pixels();
  }

  /** Returns 0 above the bridge of the nose, and 1 below its tip. */
  private static double computeLowerFaceFraction(FaceShape shape, double y) {
    return Math.clamp((y - shape.y(28)) / Math.max(1, shape.y(33) - shape.y(28)), 0, 1);
  }

  private static float[] extractChannel(int[] rgb, int channel) {
    float[] plane = new float[rgb.length];
    for (int i = 0; i < plane.length; i++) {
      plane[i] = rgb[i] >> (16 - 8 * channel) & 0xff;
    }
    return plane;
  }

  /** A rotated ellipse whose opacity falls to 0 over a fraction {@code feather} of its radius. */
  private record Ellipse(
      double x, double y, double cos, double sin, double scaleU, double scaleV, double feather) {
    static Ellipse aroundFace(FaceShape shape) {
      Region face = shape.region().shifted(0, -0.08);
      double width = 1.02 * Shapes.computeDistance(shape, 1, 15);
      return of(face.x(), face.y(), shape, width, 1.25 * face.size(), 0.25);
    }

    static Ellipse insideLips(FaceShape shape) {
      double lipGap = Shapes.computeDistance(shape, 62, 66);
      return of(
          (shape.x(60) + shape.x(62) + shape.x(64) + shape.x(66)) / 4,
          (shape.y(60) + shape.y(64) + 3 * (shape.y(62) + shape.y(66))) / 8,
          shape,
          1.25 * Shapes.computeDistance(shape, 60, 64),
          1.3 * lipGap + 0.06 * shape.region().size(),
          0.4);
    }

    private static Ellipse of(
        double x, double y, FaceShape shape, double width, double height, double feather) {
      double angle = shape.region().angle();
      return new Ellipse(x, y, Math.cos(angle), Math.sin(angle), 2 / width, 2 / height, feather);
    }

    float getOpacity(int column, int row) {
      double dx = column + 0.5 - x;
      double dy = row + 0.5 - y;
      double u = (dx * cos + dy * sin) * scaleU;
      double v = (dy * cos - dx * sin) * scaleV;
      double squaredRadius = u * u + v * v;
      return squaredRadius < 1 ? (float) Math.min(1, (1 - Math.sqrt(squaredRadius)) / feather) : 0;
    }
  }
}

package dev.mien.deep.bundled.face;

import dev.mien.Face;
import dev.mien.impl.math.Columns;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Projection;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;
import dev.mien.training.internal.rows.LeastSquares;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A linear model of how an expression changes a face's shape and shading, as in an active
 * appearance model. It is a regression on the teachers' outputs over many people, so applying it to
 * one person leaves their identity unchanged.
 */
final class ExpressionModel {
  private static final int TEXTURE_SIZE_PIXELS = 56;
  private static final int SAMPLING_SIZE_PIXELS = 80;
  private static final int COORDINATE_COUNT = 2 * FaceShape.POINTS;

  // Where the rigid landmarks lie in the shape-normalized texture.
  private static final Region CANONICAL_REGION = new Region(28, 21, 10.5, 0);

  private final FaceShape meanShape;
  private final Projection regression;

  /**
   * The change from one expression to another.
   *
   * @param displacements the x and y displacement of each landmark, in pixels of the recipient's
   *     image
   * @param shading the change in log luminance, as a square plane aligned to {@link #getMeanShape}
   */
  record Change(double[] displacements, float[] shading) {}

  /** Fits the model to roughly frontal {@code faces}. */
  ExpressionModel(List<AnnotatedFace> faces) {
    double[][] shapes =
        faces.stream().map(face -> normalizeShape(face.shape())).toArray(double[][]::new);
    meanShape = Shapes.fromCoordinates(Columns.mean(shapes), 0, 0);
    var warp = new Warp(TEXTURE_SIZE_PIXELS);

    double[][] outputs = new double[shapes.length][];
    for (int i = 0; i < outputs.length; i++) {
      float[] shading =
          Shading.extract(faces.get(i).warpLuminance(SAMPLING_SIZE_PIXELS, warp, meanShape));
      outputs[i] = Arrays.copyOf(shapes[i], COORDINATE_COUNT + shading.length);
      for (int pixel = 0; pixel < shading.length; pixel++) {
        outputs[i][COORDINATE_COUNT + pixel] = shading[pixel];
      }
    }
    double[][] inputs =
        faces.stream()
            .map(face -> createRegressors(face, face.shape().pose()))
            .toArray(double[][]::new);
    regression = LeastSquares.fit(inputs, outputs);
  }

  FaceShape getMeanShape() {
    return meanShape;
  }

  /** Returns the change that gives {@code recipient} the expression of {@code donor}. */
  Change predictChange(AnnotatedFace recipient, AnnotatedFace donor) {
    Face.Pose pose = recipient.shape().pose();
    double[] change =
        Vectors.subtract(
            regression.apply(createRegressors(donor, pose)),
            regression.apply(createRegressors(recipient, pose)));
    double[] moved = normalizeShape(recipient.shape());
    Arrays.setAll(moved, i -> moved[i] + change[i]);
    FaceShape shapeInImage =
        Shapes.fromCoordinates(moved, 0, 0)
            .moved(CANONICAL_REGION, Warp.computeRigidRegion(recipient.shape()));
    float[] shading = new float[TEXTURE_SIZE_PIXELS * TEXTURE_SIZE_PIXELS];
    for (int i = 0; i < shading.length; i++) {
      shading[i] = (float) change[COORDINATE_COUNT + i];
    }
    return new Change(
        Vectors.subtract(
            Shapes.toCoordinates(shapeInImage), Shapes.toCoordinates(recipient.shape())),
        shading);
  }

  private static double[] normalizeShape(FaceShape shape) {
    return Shapes.toCoordinates(shape.moved(Warp.computeRigidRegion(shape), CANONICAL_REGION));
  }

  /** The pose is a regressor so that its effect is not attributed to the expression. */
  private static double[] createRegressors(AnnotatedFace face, Face.Pose pose) {
    double yaw = Math.toRadians(pose.yaw());
    return Stream.of(
            IntStream.range(0, face.blendshapes().length).mapToDouble(i -> face.blendshapes()[i]),
            Arrays.stream(face.getTeacherProbabilities()).skip(1),
            DoubleStream.of(yaw, yaw * yaw, Math.toRadians(pose.pitch())))
        .flatMapToDouble(values -> values)
        .toArray();
  }
}

package dev.mien.dlib;

import static dev.mien.dlib.LandmarkMap.INPUT_COUNT;
import static dev.mien.dlib.LandmarkMap.OUTPUT_COUNT;
import static dev.mien.spi.FaceShape.POINTS;
import static org.bytedeco.opencv.global.opencv_core.CV_64F;
import static org.bytedeco.opencv.global.opencv_core.DECOMP_QR;
import static org.bytedeco.opencv.global.opencv_core.solve;

import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.detection.MeshFinder;
import dev.mien.impl.model.Appearance;
import dev.mien.spi.FaceFinder;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.read.Fer2013Layout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.indexer.DoubleIndexer;
import org.bytedeco.opencv.opencv_core.Mat;

/** Fits the {@link LandmarkMap} by ridge regression, on FER2013 Training faces in file order. */
public final class LandmarkMapFitter {
  private static final int TRAINING_COUNT = 2000;
  private static final int HELD_OUT_COUNT = 400;
  // The landmark noise that the regularization assumes, as a fraction of the face size.
  private static final double JITTER = 0.005;
  // Above this mean distance, one of the two finders has missed the face.
  private static final double MAX_MEAN_DISTANCE = 0.12;
  // The mesh confirms each face, so dlib can use a low threshold.
  private static final double MIN_FIT_SCORE = -0.4;

  private record Pair(FaceShape dlib, FaceShape mesh) {
    double computeMeanDistance() {
      return IntStream.range(0, POINTS)
              .mapToDouble(i -> Math.hypot(dlib.x(i) - mesh.x(i), dlib.y(i) - mesh.y(i)))
              .sum()
          / POINTS
          / mesh.region().size();
    }
  }

  private LandmarkMapFitter() {}

  /** The arguments are the FER2013 directory and the output directory. */
  public static void main(String[] args) throws IOException {
    List<Pair> pairs = collectPairs(Fer2013Layout.read(Path.of(args[0])).training());
    LandmarkMap map = fit(pairs.subList(0, TRAINING_COUNT));
    ByteBuffer file = ByteBuffer.allocate(Float.BYTES * map.weights().length);
    file.asFloatBuffer().put(map.weights());
    Files.write(Path.of(args[1], LandmarkMap.FILE_NAME), file.array());

    List<Pair> heldOut = pairs.subList(TRAINING_COUNT, pairs.size());
    report("Without the map", heldOut);
    report("With the map", heldOut.stream().map(p -> new Pair(map.apply(p.dlib), p.mesh)).toList());
  }

  private static List<Pair> collectPairs(List<Sample> samples) throws IOException {
    List<Pair> pairs = new ArrayList<>();
    try (FaceAnalyzer mesh =
            FaceAnalyzer.open(new MeshFinder(), Optional.empty(), Appearance.NONE);
        FaceFinder dlib = new DlibFinder(UnaryOperator.identity(), MIN_FIT_SCORE)) {
      int imageCount = 0;
      while (pairs.size() < TRAINING_COUNT + HELD_OUT_COUNT) {
        Pixels image = samples.get(imageCount++).picture().load().pixels();
        new FaceSearch(mesh)
            .findInPhoto(image).stream()
                .findFirst()
                .flatMap(face ->
                    dlib.fit(image, face.region())
                        .map(dlibShape -> new Pair(dlibShape, face.shape())))
                .filter(pair -> pair.computeMeanDistance() < MAX_MEAN_DISTANCE)
                .ifPresent(pairs::add);
      }
      System.out.printf("Both finders fitted %d of %d images%n", pairs.size(), imageCount);
    }
    return pairs;
  }

  private static LandmarkMap fit(List<Pair> pairs) {
    int rows = pairs.size() + 2 * POINTS;
    try (Mat inputs = Mat.zeros(rows, INPUT_COUNT, CV_64F).asMat();
        Mat outputs = Mat.zeros(rows, OUTPUT_COUNT, CV_64F).asMat();
        Mat solution = new Mat()) {
      DoubleIndexer in = inputs.createIndexer();
      DoubleIndexer out = outputs.createIndexer();
      for (int row = 0; row < pairs.size(); row++) {
        Pair pair = pairs.get(row);
        float[] from = LandmarkMap.createInputs(pair.dlib, pair.dlib.region());
        float[] to = LandmarkMap.createInputs(pair.mesh, pair.dlib.region());
        for (int i = 0; i < INPUT_COUNT; i++) {
          in.put(row, i, from[i]);
          out.put(row, i, to[i] - from[i]);
        }
        out.put(row, LandmarkMap.YAW_INDEX, pair.mesh.pose().yaw());
        out.put(row, LandmarkMap.PITCH_INDEX, pair.mesh.pose().pitch());
      }
      // Ridge penalty: one extra row for each weight except the constant's.
      for (int i = 0; i < 2 * POINTS; i++) {
        in.put(pairs.size() + i, i, JITTER * Math.sqrt(pairs.size()));
      }
      solve(inputs, outputs, solution, DECOMP_QR);
      DoubleIndexer solved = solution.createIndexer();
      float[] weights = new float[OUTPUT_COUNT * INPUT_COUNT];
      for (int i = 0; i < weights.length; i++) {
        weights[i] = (float) solved.get(i % INPUT_COUNT, i / INPUT_COUNT);
      }
      return new LandmarkMap(weights);
    }
  }

  private static void report(String title, List<Pair> pairs) {
    System.out.printf(
        "%s: landmarks %.1f%% of the face apart, yaw %.1f and pitch %.1f degrees%n",
        title,
        100 * computeMean(pairs, Pair::computeMeanDistance),
        computeMean(pairs, pair -> Math.abs(pair.dlib.pose().yaw() - pair.mesh.pose().yaw())),
        computeMean(pairs, pair -> Math.abs(pair.dlib.pose().pitch() - pair.mesh.pose().pitch())));
  }

  private static double computeMean(List<Pair> pairs, ToDoubleFunction<Pair> measure) {
    return pairs.stream().mapToDouble(measure).average().orElseThrow();
  }
}

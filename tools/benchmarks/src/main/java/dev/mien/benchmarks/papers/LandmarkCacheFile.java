package dev.mien.benchmarks.papers;

import static dev.mien.impl.model.Checks.require;
import static java.util.Objects.requireNonNull;

import dev.mien.impl.detection.MeshFinder;
import dev.mien.impl.model.io.BinaryReader;
import dev.mien.impl.model.io.BinaryWriter;
import dev.mien.internal.AtomicFile;
import dev.mien.spi.FaceShape;
import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.measure.LandmarkCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Caches a data set's landmarks on disk, as detection often takes longer than training. */
final class LandmarkCacheFile {
  private static final int VECTOR_LENGTH = 2 * FaceShape.POINTS + 2;

  private LandmarkCacheFile() {}

  /** Returns the faces in some photos, looking for them only if the file does not exist yet. */
  static LandmarkCache readOrDetect(List<Sample> photos, Path file) throws IOException {
    if (!Files.exists(file)) {
      LandmarkCache found = LandmarkCache.detect(photos, MeshFinder.NAME, Progress.NONE);
      BinaryWriter out = new BinaryWriter();
      for (Sample photo : photos) {
        Optional<FaceShape> shape = requireNonNull(found.shapes().get(photo));
        out.writeString(photo.name()).writeInt(shape.isPresent() ? 1 : 0);
        shape.map(LandmarkCacheFile::toVector).ifPresent(out::writeVector);
      }
      AtomicFile.write(file, temporaryFile -> Files.write(temporaryFile, out.toBytes()));
    }
    return BinaryReader.readFully(Files.readAllBytes(file), in -> read(in, photos));
  }

  private static LandmarkCache read(BinaryReader in, List<Sample> photos) {
    Map<Sample, Optional<FaceShape>> shapes = new HashMap<>();
    for (Sample photo : photos) {
      require(
          in.readString().equals(photo.name()),
          "The cached landmarks do not match the sample " + photo.name());
      shapes.put(
          photo,
          in.readInt() == 0
              ? Optional.empty()
              : Optional.of(toShape(in.readVector(VECTOR_LENGTH))));
    }
    return new LandmarkCache(shapes);
  }

  private static double[] toVector(FaceShape shape) {
    return DoubleStream.concat(
            IntStream.range(0, FaceShape.POINTS)
                .boxed()
                .flatMapToDouble(i -> DoubleStream.of(shape.x(i), shape.y(i))),
            DoubleStream.of(shape.pose().yaw(), shape.pose().pitch()))
        .toArray();
  }

  private static FaceShape toShape(double[] values) {
    float[] xy = new float[2 * FaceShape.POINTS];
    IntStream.range(0, xy.length).forEach(i -> xy[i] = (float) values[i]);
    return new FaceShape(xy, values[xy.length], values[xy.length + 1]);
  }
}

package dev.mien.deep.bundled.face;

import dev.mien.ImageFrame;
import dev.mien.spi.Pixels;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.read.FairFace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads the photos, generates the synthetic faces, and labels them with both teachers.
 *
 * @param dataDirectory the parent of the directories {@code fairface}, {@code occluders} and {@code
 *     teacher}
 * @param checkpointDirectory where the teachers' outputs are stored, so that a run can resume
 */
public record FaceDataLoader(Path dataDirectory, Path checkpointDirectory) {
  private static final Logger LOG = LoggerFactory.getLogger(FaceDataLoader.class);
  private static final int KEY_SAMPLE_COUNT = 8;
  private static final int PAIR_COUNT = 10_000;

  /**
   * Returns the training faces of {@code fer2013} and FairFace, and {@code syntheticCount} morphs.
   */
  public FaceData load(DataSet fer2013, int syntheticCount, long seed) throws IOException {
    List<Cutout> masks = Cutout.readAll(dataDirectory.resolve("occluders/masks"));
    List<Cutout> hands = Cutout.readAll(dataDirectory.resolve("occluders/hands"));
    List<Sample> samples = fer2013.training();
    List<Pixels> images = new ArrayList<>();
    for (Sample sample : samples) {
      images.add(sample.picture().load().pixels());
    }
    List<AnnotatedFace> labeled = new ArrayList<>();
    List<AnnotatedFace> heldOut = new ArrayList<>();
    List<Optional<AnnotatedFace>> annotated = createLandmarkLabeler().label(images);
    for (int i = 0; i < samples.size(); i++) {
      Sample sample = samples.get(i);
      annotated
          .get(i)
          .map(face -> face.withLabel(Optional.of(sample.label())))
          .ifPresent((sample.isHeldOut() ? heldOut : labeled)::add);
    }
    labeled = labelExpressions(labeled);
    List<AnnotatedFace> unlabeled = labelExpressions(loadFairFace());
    var transferSet = new TransferSet(labeled, unlabeled, seed);
    List<AnnotatedFace> expressions = generate(transferSet::generateExpressions, PAIR_COUNT);
    List<ExpressionPair> pairs =
        IntStream.range(0, PAIR_COUNT)
            .mapToObj(i -> new ExpressionPair(transferSet.getRestingFace(i), expressions.get(i)))
            .toList();
    List<AnnotatedFace> synthetic = generate(transferSet::generate, syntheticCount);
    return new FaceData(labeled, heldOut, unlabeled, synthetic, pairs, masks, hands);
  }

  private List<AnnotatedFace> loadFairFace() throws IOException {
    List<Pixels> images = new ArrayList<>();
    for (FairFace.Photo photo : FairFace.read(dataDirectory.resolve("fairface"))) {
      if (!photo.isHeldOut()) {
        images.add(ImageFrame.read(photo.file()).pixels());
      }
    }
    return createLandmarkLabeler().label(images).stream().flatMap(Optional::stream).toList();
  }

  private List<AnnotatedFace> generate(
      Function<List<Integer>, List<AnnotatedFace>> generator, int count) throws IOException {
    List<AnnotatedFace> faces = new ArrayList<>();
    for (List<Integer> indices : LabelCache.split(IntStream.range(0, count).boxed().toList())) {
      // A sample of the chunk is its key, so that a change to the generator invalidates it.
      List<Pixels> keyImages =
          generator.apply(indices.stream().limit(KEY_SAMPLE_COUNT).toList()).stream()
              .map(AnnotatedFace::image)
              .toList();
      byte[] chunk =
          new LabelCache(checkpointDirectory)
              .getOrCompute(
                  keyImages,
                  indices.size() + ".faces",
                  () -> {
                    LOG.info("Generating faces up to {} of {}", indices.getLast() + 1, count);
                    return SyntheticFaceCodec.encode(labelExpressions(generator.apply(indices)));
                  });
      faces.addAll(SyntheticFaceCodec.decode(chunk));
    }
    return faces;
  }

  private List<AnnotatedFace> labelExpressions(List<AnnotatedFace> faces) throws IOException {
    return new ExpressionLabeler(dataDirectory.resolve("teacher"), checkpointDirectory)
        .label(faces);
  }

  private LandmarkLabeler createLandmarkLabeler() {
    return new LandmarkLabeler(dataDirectory.resolve("teacher"), checkpointDirectory);
  }
}

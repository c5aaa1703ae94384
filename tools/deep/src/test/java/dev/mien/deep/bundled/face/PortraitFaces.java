package dev.mien.deep.bundled.face;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.impl.Plugins;
import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import dev.mien.teachers.ExpressionTeacher;
import dev.mien.training.Portraits;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Close-ups of the two portraits, annotated by the bundled network instead of the teachers. */
final class PortraitFaces {
  static final List<AnnotatedFace> ALL = annotateAll();

  private PortraitFaces() {}

  static AnnotatedFace getFirst(Emotion emotion) {
    return ALL.stream()
        .filter(face -> face.label().orElseThrow().share(emotion) == 1)
        .findFirst()
        .orElseThrow();
  }

  static FaceData createData() {
    var image = new BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB);
    image.createGraphics().fillOval(0, 0, 20, 20);
    List<Cutout> cutouts = List.of(Cutout.of(image).orElseThrow());
    return new FaceData(ALL, ALL, ALL, ALL, List.of(), cutouts, cutouts);
  }

  static FaceAnalyzer openAnalyzer() {
    return Plugins.openAnalyzer(FaceNetwork.FINDER, ModelFile.bundled().features().recipe());
  }

  private static List<AnnotatedFace> annotateAll() {
    List<AnnotatedFace> faces = new ArrayList<>();
    try (FaceAnalyzer analyzer = openAnalyzer()) {
      for (Sample sample : Portraits.createSamples(4, 0)) {
        Pixels image = sample.picture().load().pixels();
        faces.add(
            annotate(
                image, new FaceSearch(analyzer).findInPhoto(image).getFirst(), sample.label()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.copyOf(faces);
  }

  private static AnnotatedFace annotate(Pixels image, Observation face, Label label) {
    int size = FaceMorpher.SIZE_PIXELS;
    Region crop = face.region().scaled(1.6);
    var closeUp = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
    closeUp.setRGB(0, 0, size, size, new Sampler(size, 4).rgb(image, crop), 0, size);
    float[] blendshapes = face.actions().clone();
    IntStream.range(0, blendshapes.length).forEach(i -> blendshapes[i] *= blendshapes[i]);
    float[] teacherOutput = new float[ExpressionTeacher.OUTPUT_LENGTH];
    teacherOutput[label.emotion().orElseThrow().ordinal()] = 8;
    return new AnnotatedFace(
        ImageFrame.of(closeUp).pixels(),
        face.shape().moved(crop, Shapes.getBounds(size)),
        blendshapes,
        Optional.of(label),
        teacherOutput);
  }
}

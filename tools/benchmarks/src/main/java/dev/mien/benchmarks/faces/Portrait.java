package dev.mien.benchmarks.faces;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.benchmarks.render.Images;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;
import dev.mien.training.data.Sample;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/**
 * A London photo to draw on.
 *
 * @param photo the person, from the front
 * @param shape the teacher's landmarks, so that every model is shown the same images
 * @param seed for the camera's shake and noise
 */
record Portrait(BufferedImage photo, FaceShape shape, long seed) {
  // London's faces are all framed alike.
  private static final Region FACE = new Region(240, 275, 190, 0);

  static List<Portrait> loadNeutral(List<Sample> photos, ReferenceLandmarker reference) {
    return photos.stream()
        .filter(sample -> sample.label().emotion().equals(Optional.of(Emotion.NEUTRAL)))
        .map(sample -> {
          BufferedImage photo = Images.load(sample);
          FaceShape shape =
              reference
                  .fitNear(ImageFrame.of(photo), FACE)
                  .orElseThrow(() ->
                      new IllegalStateException("The teacher finds no face in " + sample.name()));
          return new Portrait(photo, shape, Images.createRandom(sample).nextLong());
        })
        .toList();
  }

  /** An object that is drawn over a portrait. */
  @FunctionalInterface
  interface Occluder {
    void draw(Graphics2D graphics, Portrait portrait);
  }

  BufferedImage withOccluder(Occluder occluder) {
    return Images.draw(
        photo.getWidth(),
        photo.getHeight(),
        graphics -> {
          graphics.drawImage(photo, 0, 0, null);
          graphics.setRenderingHint(
              RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
          occluder.draw(graphics, this);
        });
  }
}

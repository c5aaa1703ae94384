package dev.mien.training;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.Face;
import dev.mien.ImageFrame;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Sample.Clip;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.imageio.ImageIO;

/** Variations of the two portraits: the smiling one for happiness, and the other for neutral. */
public final class Portraits {
  private static final int SIDE_PIXELS = 160;
  private static final BufferedImage HAPPY_IMAGE = loadAligned("astronaut.png");
  private static final BufferedImage NEUTRAL_IMAGE = loadAligned("grace_hopper.jpg");

  private Portraits() {}

  public static BufferedImage createHappy(int variation) {
    return blend(1, variation);
  }

  public static BufferedImage createNeutral(int variation) {
    return blend(0, variation);
  }

  public static BufferedImage createBlank() {
    return new BufferedImage(SIDE_PIXELS, SIDE_PIXELS, BufferedImage.TYPE_3BYTE_BGR);
  }

  /**
   * Returns the portraits blended by {@code smileWeight} in [0, 1], with the affine distortion and
   * lighting of {@code variation}.
   */
  public static BufferedImage blend(double smileWeight, int variation) {
    Random random = new Random(variation * 0x9e3779b97f4a7c15L);
    BufferedImage image = createBlank();
    Graphics2D graphics = createGraphics(image);
    AffineTransform transform =
        AffineTransform.getTranslateInstance(SIDE_PIXELS / 2.0, SIDE_PIXELS / 2.0);
    transform.scale(random.nextDouble(0.9, 1.1), random.nextDouble(0.9, 1.1));
    transform.shear(random.nextDouble(-0.08, 0.08), 0);
    transform.translate(-SIDE_PIXELS / 2.0, -SIDE_PIXELS / 2.0);
    graphics.drawImage(NEUTRAL_IMAGE, transform, null);
    graphics.setComposite(AlphaComposite.SrcOver.derive((float) smileWeight));
    graphics.drawImage(HAPPY_IMAGE, transform, null);
    graphics.setComposite(AlphaComposite.SrcOver);
    float dx = 40 * (float) Math.cos(2.4 * variation);
    float dy = 40 * (float) Math.sin(2.4 * variation);
    graphics.setPaint(
        new GradientPaint(
            80 - dx, 80 - dy, new Color(0, 0, 0, 0), 80 + dx, 80 + dy, new Color(0, 0, 0, 150)));
    graphics.fillRect(0, 0, SIDE_PIXELS, SIDE_PIXELS);
    return image;
  }

  public static Sample createSample(
      String name, String person, Emotion emotion, BufferedImage image) {
    return new Sample(
        name, Optional.ofNullable(person), Label.of(emotion), () -> ImageFrame.of(image));
  }

  /**
   * Returns a happy and a neutral photo for each variation, assigned round-robin to {@code
   * personCount} persons.
   */
  public static List<Sample> createSamples(int variationCount, int personCount) {
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < variationCount; i++) {
      String person = personCount == 0 ? null : "p" + i % personCount;
      samples.add(createSample("happy " + i, person, Emotion.HAPPINESS, createHappy(i)));
      samples.add(createSample("neutral " + i, person, Emotion.NEUTRAL, createNeutral(i)));
    }
    return samples;
  }

  /** Returns two neutral clips and a happy one of each of three persons. */
  public static List<Sample> createClips() {
    List<Sample> clips = new ArrayList<>();
    for (int person = 1; person <= 3; person++) {
      clips.add(createClip("p" + person, NEUTRAL, person, 0, 0, 0, 0));
      clips.add(createClip("p" + person, NEUTRAL, person, 0.1, 0, 0.1, 0));
      clips.add(createClip("p" + person, HAPPINESS, person, 1, 0.9, 1, 1));
    }
    return clips;
  }

  /** Returns a clip at three frames per second, with one frame for each of {@code smileWeights}. */
  public static Sample createClip(
      String person, Emotion emotion, int variation, double... smileWeights) {
    Clip.Frames frames =
        consumer -> {
          for (int i = 0; i < smileWeights.length; i++) {
            consumer.accept(
                ImageFrame.of(blend(smileWeights[i], variation)).at(Duration.ofMillis(333L * i)));
          }
        };
    return Sample.ofClip("clip", Optional.of(person), Label.of(emotion), new Clip(frames, false));
  }

  /** Returns samples with other labels for happiness and for neutral. */
  public static DataSet relabel(List<Sample> samples, String happyLabel, String neutralLabel) {
    return createDataSet(
        samples.stream()
            .map(it ->
                new Sample(
                    it.name(),
                    it.person(),
                    Label.of(it.label().share(HAPPINESS) > 0 ? happyLabel : neutralLabel),
                    it.picture(),
                    it.clip()))
            .toList());
  }

  public static DataSet createDataSet(List<Sample> samples) {
    return new DataSet("portraits", samples, List.of());
  }

  public static Path write(BufferedImage image, Path file) throws IOException {
    Files.createDirectories(file.getParent());
    String name = file.getFileName().toString();
    ImageIO.write(image, name.substring(name.lastIndexOf('.') + 1), file.toFile());
    return file;
  }

  /**
   * Loads a portrait with its eye corners aligned to fixed positions, so that the two can be
   * blended.
   */
  private static BufferedImage loadAligned(String name) {
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      BufferedImage source =
          ImageIO.read(Path.of(System.getProperty("mien.root"), "portraits", name).toFile());
      Face face = recognizer.analyze(ImageFrame.of(source)).get(0).face().orElseThrow();
      Face.Point left = face.landmarks().get(36);
      Face.Point right = face.landmarks().get(45);
      double scale = 56 / Math.hypot(right.x() - left.x(), right.y() - left.y());
      AffineTransform alignment = AffineTransform.getTranslateInstance(52, 62);
      alignment.scale(scale, scale);
      alignment.rotate(-Math.atan2(right.y() - left.y(), right.x() - left.x()));
      alignment.translate(-left.x(), -left.y());
      BufferedImage image = createBlank();
      createGraphics(image).drawImage(source, alignment, null);
      return image;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Graphics2D createGraphics(BufferedImage image) {
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    return graphics;
  }
}

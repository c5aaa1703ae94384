package dev.mien.benchmarks.faces;

import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.benchmarks.support.Table.formatPercent;

import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Table;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;

/**
 * Neutral faces that cannot be read, which should get no wrong answer, and faces with glasses,
 * which should still get an answer. A stream is evaluated on its last frame.
 */
final class CoveredFaces {
  private static final int FRAME_RATE = 10;
  private static final int SECONDS_BEFORE_CHANGE = 2;
  private static final int SECONDS_AFTER_CHANGE = 1;

  private final BenchmarkRunner runner;
  private final List<Portrait> people;
  private final Table table;

  private CoveredFaces(BenchmarkRunner runner, List<Portrait> people) {
    this.runner = runner;
    this.people = people;
    table =
        new Table(
            "London, " + people.size() + " neutral faces: right or unanswered / answered",
            "Face",
            runner.getSystemNames());
  }

  static void print(BenchmarkRunner runner, List<Portrait> people) {
    CoveredFaces trials = new CoveredFaces(runner, people);
    trials.runFromStart("As it is", Portrait::photo);
    trials.runMidStream("A dark mask", applyOccluder(Occluders::drawMask));
    trials.runMidStream("A hand", applyOccluder(Occluders::drawHand));
    trials.runMidStream("A cup", applyOccluder(Occluders::drawCup));
    Function<Portrait, BufferedImage> upsideDown = person -> Images.rotate180(person.photo());
    trials.runMidStream("Upside down", upsideDown);
    trials.print("Upside down, as a photo", runner.runPhotos(people, upsideDown));
    trials.runFromStart("Glasses", applyOccluder(Occluders::drawGlasses));
    trials.runFromStart("Sunglasses", applyOccluder(Occluders::drawSunglasses));
  }

  private static Function<Portrait, BufferedImage> applyOccluder(Portrait.Occluder occluder) {
    return person -> person.withOccluder(occluder);
  }

  private void runMidStream(String name, Function<Portrait, BufferedImage> change) {
    runStream(name + ", mid-stream", Portrait::photo, change);
  }

  private void runFromStart(String name, Function<Portrait, BufferedImage> render) {
    runStream(name + ", from the start", render, render);
  }

  private void runStream(
      String name,
      Function<Portrait, BufferedImage> before,
      Function<Portrait, BufferedImage> after) {
    print(
        name,
        runner.runStreams(
            people,
            person ->
                TestSequence.ofLastFrame(
                    new FrameSequence()
                        .append(
                            SECONDS_BEFORE_CHANGE,
                            FRAME_RATE,
                            new CameraSimulator(before.apply(person), person.seed())::renderFrame)
                        .append(
                            SECONDS_AFTER_CHANGE,
                            FRAME_RATE,
                            new CameraSimulator(after.apply(person), person.seed())
                                ::renderFrame))));
  }

  private void print(String name, List<List<ItemResult<Portrait>>> bySystem) {
    table.printRow(
        name,
        bySystem,
        all ->
            formatPercent(all, result -> result.computeTopEmotion().orElse(NEUTRAL) == NEUTRAL)
                + " / "
                + formatPercent(all, result -> result.computeTopEmotion().isPresent()));
  }
}

package dev.mien.benchmarks.stream;

import static dev.mien.benchmarks.stream.SceneRenderer.HEAD;
import static dev.mien.benchmarks.stream.SceneRenderer.cropHead;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.benchmarks.support.Table;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Checks that ids stay with their people. Tracking is the same under every wrapper. */
final class IdTrials {
  private static final int CROSSING_COUNT = 15;

  private final ModelOption model;

  IdTrials(ModelOption model) {
    this.model = model;
  }

  void print(List<Path> clips, List<PhotoPair> people) {
    Table table = new Table("Ids", "Stream", List.of("Result"));
    for (Path clip : clips) {
      List<List<Long>> ids = trackIdsLeftToRight(FrameSequence.read(clip));
      int maxFaceCount = ids.stream().mapToInt(List::size).max().orElse(0);
      long orderCount =
          ids.stream().filter(frame -> frame.size() == maxFaceCount).distinct().count();
      table.printRow(
          clip.getFileName().toString(),
          List.of(
              "ids given: %d; most people in view: %d; %s"
                  .formatted(
                      countDistinctIds(ids),
                      maxFaceCount,
                      orderCount == 1 ? "never swapped" : "swapped")));
    }
    printPassCount(
        table,
        "Two stills cross at 1280×720: both ids kept",
        people.subList(0, Math.min(CROSSING_COUNT, people.size())),
        this::keepsIdsWhenCrossing);
    printPassCount(
        table,
        "Neutral, then a smile: id kept",
        people,
        (person, next) ->
            countDistinctIds(
                    trackIdsLeftToRight(
                        createCut(
                            PhotoPair.createCamera(person.resting()),
                            PhotoPair.createCamera(person.posed()))))
                == 1);
    printPassCount(
        table,
        "Someone else in the same spot on the next frame: new id within 1.5 s",
        people,
        (person, next) ->
            countDistinctIds(
                    trackIdsLeftToRight(
                        createCut(
                            PhotoPair.createCamera(person.posed()),
                            PhotoPair.createCamera(next.resting()))))
                == 2);
    printPassCount(
        table,
        "The face covered for 0.5 s: id kept",
        people,
        (person, next) -> keepsIdUnderOcclusion(person, HEAD));
    printPassCount(
        table,
        "Its lower half covered for 0.5 s: id kept",
        people,
        (person, next) -> keepsIdUnderOcclusion(person, new Rectangle(140, 270, 200, 130)));
  }

  /** Runs a trial on each person with the next one. */
  private static void printPassCount(
      Table table, String name, List<PhotoPair> people, BiPredicate<PhotoPair, PhotoPair> trial) {
    long passed =
        IntStream.range(0, people.size())
            .parallel()
            .filter(i -> trial.test(people.get(i), people.get((i + 1) % people.size())))
            .count();
    table.printRow(name, List.of(passed + " of " + people.size()));
  }

  private boolean keepsIdsWhenCrossing(PhotoPair behind, PhotoPair inFront) {
    BufferedImage far = cropHead(Images.load(behind.resting()));
    BufferedImage near = cropHead(Images.load(inFront.posed()));
    FrameSequence sequence =
        new FrameSequence()
            .append(
                3,
                30,
                frame ->
                    Images.draw(
                        1280,
                        720,
                        graphics -> {
                          graphics.drawImage(far, 50 + 10 * frame, 140, null);
                          graphics.drawImage(near, 950 - 10 * frame, 160, null);
                        }));
    List<List<Long>> ids = trackIdsLeftToRight(sequence);
    List<Long> first = ids.get(0);
    return countDistinctIds(ids) == 2
        && first.size() == 2
        && ids.get(ids.size() - 1).equals(List.of(first.get(1), first.get(0)));
  }

  private boolean keepsIdUnderOcclusion(PhotoPair person, Rectangle occluder) {
    CameraSimulator still = PhotoPair.createCamera(person.resting());
    BufferedImage covered =
        Images.draw(
            still.renderFrame(0).getWidth(),
            still.renderFrame(0).getHeight(),
            graphics -> {
              graphics.drawImage(still.renderFrame(0), 0, 0, null);
              graphics.setColor(new Color(0x406080));
              graphics.fill(occluder);
            });
    List<List<Long>> ids =
        trackIdsLeftToRight(
            new FrameSequence()
                .append(0.3, 10, still::renderFrame)
                .append(0.5, 10, frame -> covered)
                .append(0.4, 10, still::renderFrame));
    return countDistinctIds(ids) == 1 && !ids.get(ids.size() - 1).isEmpty();
  }

  private static FrameSequence createCut(CameraSimulator before, CameraSimulator after) {
    return new FrameSequence()
        .append(1, 15, before::renderFrame)
        .append(1.5, 15, after::renderFrame);
  }

  private List<List<Long>> trackIdsLeftToRight(FrameSequence sequence) {
    try (EmotionRecognizer recognizer = model.createBuilder().build()) {
      return IntStream.range(0, sequence.length())
          .mapToObj(frame ->
              recognizer.pushAll(sequence.getFrame(frame)).stream()
                  .map(EmotionScores::face)
                  .map(face -> face.orElseThrow())
                  .sorted(Comparator.comparingInt(face -> face.box().x()))
                  .map(Face::id)
                  .toList())
          .toList();
    }
  }

  private static long countDistinctIds(List<List<Long>> ids) {
    return ids.stream().flatMap(List::stream).distinct().count();
  }
}

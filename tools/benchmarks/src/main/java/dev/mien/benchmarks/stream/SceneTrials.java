package dev.mien.benchmarks.stream;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.benchmarks.stream.SceneRenderer.createCamera;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.stream.SceneRenderer.PlacedFace;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.benchmarks.support.Table;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Tracking scenarios of a kiosk, a video call or a chatbot. Each runs once for every rotation of
 * the list of people, whose first is the primary face.
 */
final class SceneTrials {
  private static final int FRAME_RATE = 30;

  private final ModelOption model;

  SceneTrials(ModelOption model) {
    this.model = model;
  }

  void print(List<PhotoPair> people) {
    Table table = new Table("Scenes", "Scene", List.of("Passed"));
    List<List<PhotoPair>> rotations = new ArrayList<>();
    for (int primary = 0; primary < people.size(); primary++) {
      rotations.add(new ArrayList<>(people));
      Collections.rotate(rotations.get(primary), -primary);
    }
    var rows = new RowPrinter(table, rotations);
    rows.add(
        "A poster, then a visitor twice its size: main within 1 s", this::prefersVisitorToPoster);
    rows.add(
        "Four bystanders and room for four, then that visitor: the same",
        this::prefersVisitorToBystanders);
    rows.add(
        "Two of like size sway to and fro: the main one stays",
        this::keepsPrimaryAmongSimilarSizes);
    rows.add(
        "Hidden for 0.5 s as someone passes: main again",
        rotated -> restoresPrimaryAfterOcclusion(rotated, 16));
    rows.add(
        "The same with room for one: never two faces",
        rotated -> restoresPrimaryAfterOcclusion(rotated, 1));
    rows.add(
        "Someone takes the spot: main within 1.5 s, with their own mood",
        this::switchesPrimaryOnReplacement);
    rows.add(
        "White balance steps by 5%: id kept",
        rotated -> keepsIdUnderLightingChange(rotated, LightingFilters::shiftWhiteBalance));
    rows.add(
        "The camera switches to infrared and back: id kept",
        rotated -> keepsIdUnderLightingChange(rotated, LightingFilters::simulateInfrared));
    rows.add("Hidden for 1, 1.5 and 2 s: one visit", this::keepsVisitAcrossGaps);
    rows.add("A 3×3 call at 1280×720: all nine within 1 s", this::findsNineFaces);
    rows.add(
        "A still face of 65 pixels in 1080p: found within 2 s",
        rotated -> findsSmallFace(rotated, 1080, 65));
    rows.add("The same of 105 pixels in 4K", rotated -> findsSmallFace(rotated, 2160, 105));
    rows.add(
        "A 12-megapixel selfie, with three friends of 130 pixels: all four",
        this::findsAllFacesInSelfie);
    table.printRow(
        "A recording pushed at 1,000 frames a second: smiles seen, of those seen at 30",
        List.of(
            Table.formatCount(
                people.stream().filter(person -> detectsSmile(person, FRAME_RATE)).toList(),
                person -> detectsSmile(person, 1000))));
    for (Duration frameInterval : List.of(Duration.ofMillis(2500), Duration.ofSeconds(4))) {
      table.printRow(
          "A live frame every " + frameInterval.toMillis() / 1000.0 + " s: one visit, with a mood",
          List.of(
              LowRateClient.countPassed(model, people, frameInterval) + " of " + people.size()));
    }
  }

  private record RowPrinter(Table table, List<List<PhotoPair>> rotations) {
    void add(String name, Predicate<List<PhotoPair>> scenario) {
      table.printRow(
          name,
          List.of(rotations.parallelStream().filter(scenario).count() + " of " + rotations.size()));
    }
  }

  private boolean prefersVisitorToPoster(List<PhotoPair> people) {
    return selectsLargerNewFace(people, 16, new PlacedFace(people.get(1).posed(), 110, 130, 80));
  }

  private boolean prefersVisitorToBystanders(List<PhotoPair> people) {
    return selectsLargerNewFace(
        people,
        4,
        IntStream.range(0, 4)
            .mapToObj(i ->
                new PlacedFace(
                    getPerson(people, i + 1).posed(),
                    60 + i % 2 * 130,
                    130 + i / 2 * 220,
                    60 + 4 * i))
            .toArray(PlacedFace[]::new));
  }

  private boolean selectsLargerNewFace(List<PhotoPair> people, int maxFaces, PlacedFace... others) {
    PlacedFace visitor = new PlacedFace(people.get(0).resting(), 440, 270, 160);
    List<PlacedFace> all = new ArrayList<>(List.of(others));
    all.add(visitor);
    StreamResult result =
        runStream(
            maxFaces,
            new FrameSequence()
                .append(1, FRAME_RATE, createCamera(others)::renderFrame)
                .append(1, FRAME_RATE, createCamera(all.toArray(PlacedFace[]::new))::renderFrame));
    return result.faces().get(FRAME_RATE - 1).size() == others.length
        && result.getMaxFaceCount() <= maxFaces
        && result.endsWithPrimary(visitor);
  }

  private boolean keepsPrimaryAmongSimilarSizes(List<PhotoPair> people) {
    FrameSequence sequence = new FrameSequence();
    for (int step : new int[] {0, 5, 10, 5, 0, -5, -10, -5, 0, 5, 10}) {
      BufferedImage image =
          SceneRenderer.getImage(
              640,
              480,
              List.of(
                  new PlacedFace(people.get(0).resting(), 170, 260, 130 + step),
                  new PlacedFace(people.get(1).resting(), 470, 260, 130 - step)));
      sequence.append(0.2, 10, frame -> image);
    }
    StreamResult result = runStream(16, sequence);
    return result.getMaxFaceCount() == 2 && result.primaryIds().stream().distinct().count() == 1;
  }

  private boolean restoresPrimaryAfterOcclusion(List<PhotoPair> people, int maxFaces) {
    PlacedFace primary = new PlacedFace(people.get(0).resting(), 170, 260, 140);
    PlacedFace passer = new PlacedFace(people.get(1).posed(), 490, 260, 130);
    StreamResult result =
        runStream(
            maxFaces,
            new FrameSequence()
                .append(0.5, FRAME_RATE, createCamera(primary)::renderFrame)
                .append(0.5, FRAME_RATE, createCamera(passer)::renderFrame)
                .append(0.5, FRAME_RATE, createCamera(primary, passer)::renderFrame));
    return result.getMaxFaceCount() <= maxFaces
        && result.primaryIds().stream().distinct().count() == 1
        && result.endsWithPrimary(primary);
  }

  private boolean switchesPrimaryOnReplacement(List<PhotoPair> people) {
    PlacedFace newcomer = new PlacedFace(people.get(1).resting(), 320, 260, 160);
    StreamResult result =
        runStream(
            16,
            new FrameSequence()
                .append(
                    1,
                    FRAME_RATE,
                    createCamera(new PlacedFace(people.get(0).posed(), 320, 260, 160))::renderFrame)
                .append(1.5, FRAME_RATE, createCamera(newcomer)::renderFrame));
    return !result.primaryIds().getLast().equals(result.primaryIds().get(FRAME_RATE - 1))
        && result.endsWithPrimary(newcomer);
  }

  private boolean keepsIdUnderLightingChange(
      List<PhotoPair> people, UnaryOperator<BufferedImage> change) {
    PlacedFace primary = new PlacedFace(people.get(0).resting(), 320, 260, 160);
    BufferedImage image = SceneRenderer.getImage(640, 480, List.of(primary));
    CameraSimulator original = new CameraSimulator(image, 1);
    StreamResult result =
        runStream(
            16,
            new FrameSequence()
                .append(1, 10, original::renderFrame)
                .append(1.5, 10, new CameraSimulator(change.apply(image), 2)::renderFrame)
                .append(0.2, 10, original::renderFrame));
    return result.visits().size() == 1 && result.faces().stream().allMatch(primary::isAmong);
  }

  private boolean keepsVisitAcrossGaps(List<PhotoPair> people) {
    PlacedFace primary = new PlacedFace(people.get(0).resting(), 320, 260, 160);
    CameraSimulator visible = createCamera(primary);
    CameraSimulator empty = createCamera();
    FrameSequence sequence = new FrameSequence().append(0.5, 10, visible::renderFrame);
    for (double seconds : new double[] {1, 1.5, 2}) {
      sequence.append(seconds, 10, empty::renderFrame).append(0.5, 10, visible::renderFrame);
    }
    StreamResult result = runStream(16, sequence);
    return result.visits().size() == 1 && result.endsWithPrimary(primary);
  }

  private boolean findsNineFaces(List<PhotoPair> people) {
    List<PlacedFace> nine =
        IntStream.range(0, 9)
            .mapToObj(i ->
                new PlacedFace(
                    getPerson(people, i).resting(), 213 + i % 3 * 427, 138 + i / 3 * 240, 90))
            .toList();
    BufferedImage image = SceneRenderer.getImage(1280, 720, nine);
    StreamResult result =
        StreamResult.record(
            model.createBuilder(), new FrameSequence().append(1, 10, frame -> image));
    return result.visits().size() == nine.size()
        && nine.stream().allMatch(placedFace -> placedFace.isAmong(result.getLastFaces()));
  }

  private boolean findsSmallFace(List<PhotoPair> people, int height, int size) {
    int width = height * 16 / 9;
    var random = Images.createRandom(people.get(0).resting());
    PlacedFace primary =
        new PlacedFace(
            people.get(0).resting(),
            random.nextInt(size, width - size),
            random.nextInt(size, height - size),
            size);
    BufferedImage image = SceneRenderer.getImage(width, height, List.of(primary));
    StreamResult result = runStream(16, new FrameSequence().append(2, FRAME_RATE, frame -> image));
    return result.visits().size() == 1 && primary.isAmong(result.getLastFaces());
  }

  private boolean findsAllFacesInSelfie(List<PhotoPair> people) {
    List<PlacedFace> four =
        List.of(
            new PlacedFace(getPerson(people, 1).posed(), 450, 700, 130),
            new PlacedFace(getPerson(people, 2).posed(), 3200, 900, 130),
            new PlacedFace(getPerson(people, 3).posed(), 3650, 1500, 130),
            new PlacedFace(people.get(0).posed(), 1900, 1700, 1000));
    try (EmotionRecognizer recognizer = model.createBuilder().build()) {
      List<EmotionScores> faces =
          recognizer.analyze(ImageFrame.of(SceneRenderer.getImage(4000, 3000, four)));
      return faces.size() == four.size()
          && four.stream().allMatch(placedFace -> placedFace.isAmong(faces));
    }
  }

  /** Pushes 30 neutral frames and 30 of a smile without times, under a clock at some rate. */
  private boolean detectsSmile(PhotoPair person, int framesPerSecond) {
    FrameSequence sequence =
        new FrameSequence()
            .append(1, FRAME_RATE, PhotoPair.createCamera(person.resting())::renderFrame)
            .append(1, FRAME_RATE, PhotoPair.createCamera(person.posed())::renderFrame);
    AtomicLong nanos = new AtomicLong();
    try (EmotionRecognizer recognizer = model.createBuilder().clock(nanos::get).build()) {
      Optional<Emotion> top = Optional.empty();
      for (int frame = 0; frame < sequence.length(); frame++) {
        top = recognizer.push(ImageFrame.of(sequence.getImage(frame))).top();
        nanos.addAndGet(1_000_000_000 / framesPerSecond);
      }
      return top.equals(Optional.of(HAPPINESS));
    }
  }

  private StreamResult runStream(int maxFaces, FrameSequence sequence) {
    return StreamResult.record(model.createBuilder().maxFaces(maxFaces), sequence);
  }

  private static PhotoPair getPerson(List<PhotoPair> people, int index) {
    return people.get(index % people.size());
  }
}

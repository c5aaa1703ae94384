package dev.mien.impl.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Status;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.tracking.ScriptedScene.Person;
import dev.mien.internal.FaceFilter;
import dev.mien.spi.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackerTest {
  private static final Person LEFT = new Person(1, 120, 240, 100);
  private static final Person RIGHT = new Person(2, 500, 240, 110);
  private static final Person IN_FRONT = new Person(3, 450, 240, 200);

  private final ScriptedScene scene = new ScriptedScene(640, 480, 16);

  @ParameterizedTest
  @ValueSource(ints = {1, 16})
  void muchLargerNewFaceBecomesPrimary(int maxFaces) {
    var kiosk = new ScriptedScene(640, 480, maxFaces);
    kiosk.pushFor(1, LEFT);
    kiosk.pushFor(0.6, LEFT, IN_FRONT);

    assertThat(kiosk.getPrimaryId()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"0.5, -5, false", "5, 1, false", "5, -5, true"})
  void acceptsOnlyConfidentDetectionOverlappingTrackedHead(
      double presence, double cover, boolean expectedAccepted) {
    float[] empty = {};
    var hair = new Region(LEFT.x(), LEFT.y() - LEFT.size(), 40, 0);
    var observation =
        new Observation(
            ScriptedScene.createShape(hair), Status.OK, presence, cover, empty, empty, empty);
    var visible = List.of(scene.tracker.findTrack(scene.pushFor(0.1, LEFT).get(0)).orElseThrow());

    assertThat(
            TrackAssociator.isClear(
                observation.region(), TrackAssociator.getMinClearance(observation), visible))
        .isEqualTo(expectedAccepted);
  }

  @Test
  void keepsPrimaryFaceWhenNewFaceHasSimilarSize() {
    scene.pushFor(0.5, LEFT);

    assertThat(scene.pushFor(2, LEFT, RIGHT)).containsExactly(1L, 2L);
    assertThat(scene.getPrimaryId()).isEqualTo(1);
  }

  @Test
  void replacesHiddenPrimaryAfterTimeoutUntilItReturns() {
    scene.pushFor(0.5, LEFT);
    scene.pushFor(0.5, RIGHT);
    assertThat(scene.getPrimaryId()).isEqualTo(1);

    scene.pushFor(1.5, RIGHT);
    assertThat(scene.getPrimaryId()).isEqualTo(2);

    assertThat(scene.pushFor(0.2, LEFT, RIGHT)).containsExactly(1L, 2L);
    assertThat(scene.getPrimaryId()).isEqualTo(1);
  }

  @Test
  void replacementBecomesPrimaryWithinTheConfirmationTime() {
    scene.pushFor(0.5, LEFT);
    scene.pushFor(0.5, LEFT, RIGHT);

    assertThat(scene.pushFor(1.5, new Person(4, 120, 240, 100), RIGHT)).containsExactly(2L, 3L);
    assertThat(scene.getPrimaryId()).isEqualTo(3);
  }

  @Test
  void assignsNewIdToDifferentFaceAtSamePosition() {
    scene.pushFor(0.5, LEFT);
    scene.pushFor(2);

    assertThat(scene.pushFor(1.5, new Person(4, 120, 240, 100))).containsExactly(2L);
  }

  @Test
  void briefMismatchMakesATrackSuspectButKeepsIt() {
    scene.pushFor(1, LEFT);
    Track<?> track = scene.tracker.findTrack(1).orElseThrow();

    assertThat(scene.pushFor(0.7, new Person(4, 120, 240, 100))).containsExactly(1L);
    assertThat(track.getState()).isEqualTo(Track.State.SUSPECT);
    assertThat(scene.pushFor(0.7, LEFT)).containsExactly(1L);
    assertThat(track.getState()).isEqualTo(Track.State.TRACKED);
  }

  @Test
  void replacedPersonRegainsTheirIdOnReturning() {
    scene.pushFor(1, LEFT);

    assertThat(scene.pushFor(1.5, new Person(4, 120, 240, 100))).containsExactly(2L);
    assertThat(scene.tracker.findTrack(1).orElseThrow().getState()).isEqualTo(Track.State.REPLACED);
    assertThat(scene.pushFor(1.3, LEFT)).containsExactly(1L);
  }

  @Test
  void tracksSkippedFaceOnceCapacityIsFree() {
    var singleFace = new ScriptedScene(640, 480, 1);
    Person small = new Person(4, 60, 400, 36);
    singleFace.pushFor(2, small, IN_FRONT);

    assertThat(singleFace.pushFor(3.6, small)).containsExactly(2L);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.33, 2.5, 4})
  void keepsIdAtLowFrameRateThroughJumpsAndMissedFrame(double intervalSeconds) {
    for (int frame = 0; frame < 6; frame++) {
      assertThat(
              scene.pushAfter(
                  intervalSeconds, List.of(new Person(1, 200 + frame % 2 * 90, 240, 100))))
          .containsExactly(1L);
    }
    scene.pushAfter(intervalSeconds, List.of());

    assertThat(scene.pushAfter(intervalSeconds, List.of(new Person(1, 290, 240, 100))))
        .containsExactly(1L);
    assertThat(scene.pushAfter(31, List.of(new Person(1, 290, 240, 100)))).containsExactly(2L);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void findsSmallStaticFaceAnywhereIn4K(long seed) {
    var random = new Random(seed * 7919);
    var large = new ScriptedScene(3840, 2160, 16);
    Person person = new Person(1, random.nextInt(60, 3780), random.nextInt(60, 2100), 105);

    assertThat(large.pushFor(2, person)).containsExactly(1L);
  }

  @Test
  void movementOutsideTheRegionCausesNoSearch() {
    var filter = new FaceFilter(0.6, 0, 0.4, 1, 0.2);
    var empty = new ScriptedScene(640, 480, 16, filter);
    var busy = new ScriptedScene(640, 480, 16, filter);
    for (int frame = 0; frame < 150; frame++) {
      empty.pushAfter(1 / 30.0, List.of());
      assertThat(
              busy.pushAfter(
                  1 / 30.0,
                  List.of(new Person(frame / 20, 140 + 30 * Math.sin(frame / 9.0), 240, 150))))
          .isEmpty();
    }

    assertThat(busy.searchCount).isEqualTo(empty.searchCount);
  }

  @Test
  void motionOfTrackedFaceTriggersNoSearch() {
    scene.pushFor(2, new Person(1, 320, 240, 150));
    int before = scene.searchCount;
    for (int frame = 0; frame < 300; frame++) {
      int earlier = scene.searchCount;
      scene.pushAfter(1 / 30.0, List.of(new Person(1, 320 + 20 * Math.sin(frame / 9.0), 240, 150)));
      assertThat(scene.searchCount - earlier).isLessThanOrEqualTo(1);
    }

    assertThat(scene.searchCount - before).as("the sweep of 10 s").isBetween(10, 14);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void keepsInvariantsUnderRandomArrivalsAndDepartures(long seed) {
    var random = new Random(seed * 7919);
    int maxFaces = 1 + random.nextInt(4);
    var room = new ScriptedScene(960, 540, maxFaces);
    Person[] slots = new Person[6];
    Map<Long, Region> firstRegions = new HashMap<>();
    for (int frame = 0; frame < 120; frame++) {
      List<Person> visible = new ArrayList<>();
      for (int i = 0; i < slots.length; i++) {
        if (random.nextInt(12) == 0) {
          slots[i] =
              random.nextBoolean()
                  ? null
                  : new Person(
                      10 * i + random.nextInt(2),
                      160 + i % 3 * 320,
                      140 + i / 3 * 270,
                      random.nextInt(50, 130));
        }
        if (slots[i] != null) {
          visible.add(slots[i]);
        }
      }
      List<Long> ids = room.pushAfter(random.nextInt(4) * random.nextDouble(0.1), visible);

      assertThat(ids).doesNotHaveDuplicates().isSorted().hasSizeLessThanOrEqualTo(maxFaces);
      assertThat(ids.isEmpty() || room.tracker.findTrack(room.getPrimaryId()).isPresent()).isTrue();
      for (long id : ids) {
        Region face = room.tracker.findTrack(id).orElseThrow().getRegion();
        assertThat(firstRegions.computeIfAbsent(id, first -> face).distanceTo(face))
            .as("an id stays with its person")
            .isLessThan(0.1);
      }
    }
    assertThat(firstRegions).isNotEmpty();
  }
}

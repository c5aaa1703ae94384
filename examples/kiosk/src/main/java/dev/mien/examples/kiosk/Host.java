package dev.mien.examples.kiosk;

import dev.mien.Action;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.ImageFrame;
import dev.mien.stream.StreamListener;
import dev.mien.stream.Visit;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a stream's events into view states, with one {@link Dialogue} for each visitor. */
final class Host implements StreamListener {
  private static final String IDLE_PROMPT = "Step up and see how your face reads";

  private final Supplier<OptionalLong> mainFaceId;
  private final Consumer<ViewState> display;
  private final Deque<EmotionScores> timeline = new ArrayDeque<>();
  private final Map<Long, Dialogue> dialogues = new HashMap<>();
  private final Set<Long> frowningFaceIds = new HashSet<>();
  private @Nullable BufferedImage image;
  private @Nullable Visit lastVisit;

  Host(Supplier<OptionalLong> mainFaceId, Consumer<ViewState> display) {
    this.mainFaceId = mainFaceId;
    this.display = display;
  }

  @Override
  public void gestureDetected(long faceId, Gesture gesture, Duration time) {
    // Only the main visitor's prompt is on the screen.
    if (mainFaceId.get().equals(OptionalLong.of(faceId))) {
      getDialogue(faceId, time).acceptGesture(gesture, time);
    }
  }

  @Override
  public void actionStarted(long faceId, Action action, Duration time) {
    if (action == Action.BROW_LOWER) {
      frowningFaceIds.add(faceId);
    }
  }

  @Override
  public void actionEnded(long faceId, Action action, Duration time) {
    if (action == Action.BROW_LOWER) {
      frowningFaceIds.remove(faceId);
    }
  }

  @Override
  public void left(Visit visit) {
    lastVisit = visit;
    dialogues.remove(visit.faceId());
    // No frame follows if the visit ended because the camera stalled.
    display.accept(
        new ViewState(image, List.of(), null, List.copyOf(timeline), IDLE_PROMPT, visit));
  }

  @Override
  public void frameRead(ImageFrame frame, List<EmotionScores> faces) {
    image = copyImage(frame);
    String prompt = IDLE_PROMPT;
    EmotionScores main = findMainFace(faces);
    if (main != null) {
      prompt = choosePrompt(main);
      timeline.addLast(main);
      while (main.time().minus(timeline.getFirst().time()).compareTo(ViewState.TIMELINE_LENGTH)
          > 0) {
        timeline.removeFirst();
      }
    }
    display.accept(new ViewState(image, faces, main, List.copyOf(timeline), prompt, lastVisit));
  }

  private @Nullable EmotionScores findMainFace(List<EmotionScores> faces) {
    OptionalLong id = mainFaceId.get();
    return faces.stream()
        .filter(scores -> id.equals(OptionalLong.of(scores.face().orElseThrow().id())))
        .findFirst()
        .orElse(null);
  }

  private String choosePrompt(EmotionScores scores) {
    return switch (scores.status()) {
      case OK -> {
        long faceId = scores.face().orElseThrow().id();
        yield getDialogue(faceId, scores.time())
            .nextPrompt(scores, frowningFaceIds.contains(faceId));
      }
      case TOO_SMALL -> "Come closer";
      case TOO_DARK -> "Step into the light";
      case BLURRED -> "Hold still a moment";
      case COVERED -> "Let us see your face";
      case TURNED_AWAY -> "Look at the camera";
      case OUT_OF_FRAME, NO_FACE -> "Move to the middle";
    };
  }

  private Dialogue getDialogue(long faceId, Duration time) {
    return dialogues.computeIfAbsent(faceId, _ -> new Dialogue(time));
  }

  /** The stream reuses a frame's pixels, and the window draws later. */
  private static BufferedImage copyImage(ImageFrame frame) {
    var image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
    frame
        .pixels()
        .forEachRow((row, y) -> image.getRaster().setDataElements(0, y, row.length, 1, row));
    return image;
  }
}

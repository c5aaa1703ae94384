package dev.mien.cli.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.ImageFrame;
import dev.mien.cli.Messages;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.TaggedVisit;
import dev.mien.cli.study.VideoVisits;
import dev.mien.stream.Mood;
import dev.mien.stream.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Accumulates the report's data for one file while it is read. */
public final class FileReport {
  /** Limits the detail rows of one video in the table. */
  private static final int MAX_LISTED_VISITS = 8;

  private final long number;
  private final String name;
  private final Recording recording;
  private final Palette palette;
  private final Map<Long, OpenVisit> openVisits = new HashMap<>();
  private final List<VisitView> visitViews = new ArrayList<>();
  private @Nullable Photo photo;
  private boolean hasFrames;
  private VideoVisits taggedVisits = new VideoVisits(List.of(), List.of(), List.of());

  /** The accumulators of a visit that has not ended. */
  private record OpenVisit(Timeline timeline, MeanPosition position) {}

  /**
   * The template's view of a video.
   *
   * @param totals the totals of all visits
   * @param listedVisits the visits that have a row in the table
   * @param visitViews all visits, each of which has a chart
   */
  record Video(
      long number,
      String name,
      String participant,
      String condition,
      String visitCount,
      @Nullable Totals totals,
      List<ListedVisit> listedVisits,
      int unlistedCount,
      List<ListedVisit> visitViews,
      String error) {}

  /** A visit, with the participant's name if the face is theirs, and otherwise an empty one. */
  record ListedVisit(VisitView visitView, String participant) {}

  /** A photo's rows. */
  record Photo(String name, String participant, String condition, List<PhotoFace> faces) {}

  /** A face in a photo. The template shows {@code status} if {@code summary} is null. */
  record PhotoFace(
      long id,
      MeanPosition.Marker position,
      @Nullable ExpressionSummary summary,
      boolean looking,
      String status) {}

  FileReport(long number, String name, Recording recording, Palette palette) {
    this.recording = recording;
    this.number = number;
    this.name = name;
    this.palette = palette;
  }

  /** Adds the results of a photo. */
  public void addPhoto(ImageFrame image, List<EmotionScores> faces) {
    photo =
        new Photo(
            name,
            emptyIfNull(recording.participant()),
            emptyIfNull(recording.joinConditions()),
            faces.stream().map(face -> createPhotoFace(image, face)).toList());
  }

  /** Adds the results of a video's next frame. */
  public void addFrame(ImageFrame frame, List<EmotionScores> faces) {
    hasFrames = true;
    Set<Long> absentIds = new HashSet<>(openVisits.keySet());
    for (EmotionScores scores : faces) {
      Face face = scores.face().orElseThrow();
      absentIds.remove(face.id());
      OpenVisit openVisit =
          openVisits.computeIfAbsent(
              face.id(), _ -> new OpenVisit(new Timeline(palette.labels()), new MeanPosition()));
      openVisit.timeline.add(scores);
      openVisit.position.add(face.box(), frame);
    }
    absentIds.forEach(
        id -> requireNonNull(openVisits.get(id)).timeline.addGap(frame.time().orElseThrow()));
  }

  /** Creates the chart of a visit that has ended, and discards its accumulators. */
  public void addVisit(Visit visit) {
    OpenVisit openVisit = openVisits.remove(visit.faceId());
    // Null if the file failed during the visit's first frame.
    if (openVisit != null) {
      visitViews.add(
          VisitView.of(visit, openVisit.timeline, openVisit.position, recording, palette));
    }
  }

  /** Sets the study's view of the visits, once the video has ended. */
  public void setVisits(VideoVisits taggedVisits) {
    this.taggedVisits = taggedVisits;
  }

  void addTo(StudyComparisons comparisons) {
    comparisons.add(recording, taggedVisits);
  }

  Optional<Photo> getPhoto() {
    return Optional.ofNullable(photo);
  }

  Optional<Video> createVideo(List<String> errors) {
    if (!hasFrames) {
      return Optional.empty();
    }
    List<VisitView> sorted = sortByFaceId(visitViews);
    List<VisitView> longest =
        sorted.stream()
            .sorted(comparing((VisitView visitView) -> visitView.visit().mood().total()).reversed())
            .limit(MAX_LISTED_VISITS)
            .toList();
    List<Mood> moods = sorted.stream().map(visitView -> visitView.visit().mood()).toList();
    return Optional.of(
        new Video(
            number,
            name,
            emptyIfNull(recording.participant()),
            emptyIfNull(recording.joinConditions()),
            ValueFormat.formatCount(sorted.size(), "visit"),
            Totals.createWithCounts(moods, palette),
            sorted.size() == 1 ? List.of() : addParticipants(sortByFaceId(longest)),
            sorted.size() - longest.size(),
            addParticipants(sorted),
            String.join("; ", errors)));
  }

  private List<ListedVisit> addParticipants(List<VisitView> selected) {
    Map<Long, String> participantsByFaceId = new HashMap<>();
    for (TaggedVisit tagged : taggedVisits.whole()) {
      participantsByFaceId.put(tagged.visit().faceId(), emptyIfNull(tagged.tags().participant()));
    }
    return selected.stream()
        .map(visitView ->
            new ListedVisit(
                visitView, participantsByFaceId.getOrDefault(visitView.visit().faceId(), "")))
        .toList();
  }

  private static String emptyIfNull(@Nullable String text) {
    return text == null ? "" : text;
  }

  private static List<VisitView> sortByFaceId(List<VisitView> visitViews) {
    return visitViews.stream()
        .sorted(comparingLong(visitView -> visitView.visit().faceId()))
        .toList();
  }

  private PhotoFace createPhotoFace(ImageFrame image, EmotionScores face) {
    MeanPosition position = new MeanPosition();
    position.add(face.face().orElseThrow().box(), image);
    return new PhotoFace(
        face.face().orElseThrow().id(),
        position.createMarker(),
        ExpressionSummary.of(face, palette).orElse(null),
        face.isLookingAtCamera(),
        Messages.formatStatus(face.status()));
  }
}

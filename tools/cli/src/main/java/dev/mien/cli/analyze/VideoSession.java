package dev.mien.cli.analyze;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import dev.mien.cli.report.FileReport;
import dev.mien.cli.study.Interval;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.StudyTags;
import dev.mien.cli.study.TaggedVisit;
import dev.mien.cli.study.VideoVisits;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.Visit;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognizes the frames of one video, and summarizes them by visit, interval and condition. */
final class VideoSession {
  private final Recording recording;
  private final @Nullable RestingFace restingFace;
  private final @Nullable FileReport report;
  private final EmotionRecognizer recognizer;
  private final ReplayRecognizer replay;
  private final ParticipantSelector participants = new ParticipantSelector();
  private final Set<Long> idsWithRestingFace = new HashSet<>();
  private final VisitLog visitLog;
  private final EmotionStream visitStream;
  private final SegmentRecorder<Interval> intervalRecorder;
  private final SegmentRecorder<StudyTags> conditionRecorder;

  /** The faces of one frame, and the id of the participant's. */
  record FrameResult(List<EmotionScores> faces, OptionalLong participantFaceId) {}

  VideoSession(Job job, EmotionRecognizer recognizer) {
    recording = job.recording();
    restingFace = job.restingFace();
    report = job.report();
    this.recognizer = recognizer;
    replay = new ReplayRecognizer(recognizer);
    visitLog = new VisitLog(report == null ? _ -> {} : report::addVisit);
    visitStream = EmotionStream.of(replay, visitLog);
    intervalRecorder = new SegmentRecorder<>(replay);
    conditionRecorder = new SegmentRecorder<>(replay);
  }

  /** Recognizes the video's next frame. */
  FrameResult push(ImageFrame frame) {
    List<EmotionScores> faces = recognizer.pushAll(frame);
    OptionalLong participantFaceId = participants.update(faces, recognizer.mainFaceId());
    if (participantFaceId.isPresent() && assignRestingFace(participantFaceId.getAsLong())) {
      // A face has an id only after its first frame, whose actions would otherwise be measured
      // from the average face.
      faces = recognizer.pushAll(frame);
    }
    replay.setLatestFaces(faces);
    visitStream.push(frame);
    addToSegments(frame);
    if (report != null) {
      report.addFrame(frame, faces);
    }
    return new FrameResult(faces, participantFaceId);
  }

  /** Ends the open visits, resets the recognizer, and returns all visits. */
  VideoVisits finish() {
    visitStream.close();
    var tagged =
        new VideoVisits(
            visitLog.getVisits().stream()
                .map(visit -> tagVisit(recording.getTags(visit.start(), visit.end()), visit))
                .toList(),
            intervalRecorder.finish(
                (interval, part) -> tagPart(recording.getTags(List.of(interval)), part)),
            conditionRecorder.finish(this::tagPart));
    recognizer.reset();
    if (report != null) {
      report.setVisits(tagged);
    }
    return tagged;
  }

  /** Returns whether the face got the resting face in this call. */
  private boolean assignRestingFace(long faceId) {
    return restingFace != null
        && !idsWithRestingFace.contains(faceId)
        && recognizer.setRestingFace(faceId, restingFace)
        && idsWithRestingFace.add(faceId);
  }

  private void addToSegments(ImageFrame frame) {
    Duration time = frame.time().orElseThrow();
    List<Interval> intervals = recording.findIntervals(time, time);
    intervalRecorder.addFrame(frame, intervals);
    var tags =
        new StudyTags(recording.participant(), recording.getTags(intervals).condition(), null);
    conditionRecorder.addFrame(frame, tags.equals(StudyTags.NONE) ? List.of() : List.of(tags));
  }

  private TaggedVisit tagPart(StudyTags tags, Visit part) {
    return tagVisit(tags, visitLog.replaceActions(part));
  }

  private TaggedVisit tagVisit(StudyTags tags, Visit visit) {
    return new TaggedVisit(
        visit, participants.isParticipant(visit.faceId()) ? tags : tags.withoutParticipant());
  }
}

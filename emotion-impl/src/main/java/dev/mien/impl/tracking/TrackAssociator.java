package dev.mien.impl.tracking;

import dev.mien.impl.detection.Observation;
import dev.mien.spi.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Matches faces with tracks, greedily by cost. Geometry comes first: a face where a track is
 * expected belongs to it, whatever it looks like, and the track's {@link AppearanceVerifier}
 * decides later whether the person has changed. Appearance only breaks ties, and confirms a jump.
 */
final class TrackAssociator {
  // Distances are in face sizes.
  /** How far from its predicted position a face may be matched. */
  static final double MAX_JUMP_DISTANCE = 3;

  /** The distance within which two faces cannot both be visible. */
  static final double OVERLAP_DISTANCE = 0.55;

  // Within this, one head hides part of another.
  private static final double OCCLUSION_DISTANCE = 1.2;
  // Nearly every face that is turned to the camera has a higher presence.
  private static final double MIN_CLEAR_PRESENCE = 2;
  // After this, a person is matched only where they vanished or were heading: it is not
  // recognition.
  private static final double JUMP_TIMEOUT_SECONDS = 0.8;
  private static final double MAX_SIZES_PER_SECOND = 6;
  private static final double MAX_SIZE_RATIO = 1.6;
  private static final double WEAK_FACE_TIMEOUT_SECONDS = 1.5;
  // Keeps two tracks of one position from trading a face back and forth.
  private static final double LOST_TRACK_COST = 0.3;
  private static final double REPLACED_TRACK_COST = 0.6;

  private record Match(Track<?> track, TrackCandidate candidate, double cost) {}

  private TrackAssociator() {}

  /**
   * Returns how far from every visible track a face must be to start a new one. Hair, the halves of
   * two faces and a sliver behind a head can each pass for a face, but only barely.
   */
  static double getMinClearance(Observation face) {
    return face.isCovered() || face.presenceMargin() < MIN_CLEAR_PRESENCE
        ? OCCLUSION_DISTANCE
        : Track.SAME_POSITION_DISTANCE;
  }

  /** Returns whether no visible track is within {@code distance} of {@code region}. */
  static boolean isClear(Region region, double distance, List<? extends Track<?>> tracks) {
    return tracks.stream()
        .noneMatch(track -> track.isVisible() && track.getRegion().distanceTo(region) <= distance);
  }

  /**
   * Updates each track that is not yet visible in this frame with its best candidate, if it has
   * any.
   *
   * @param intervalSeconds the time since the previous frame
   * @return the candidates that turned out to be someone other than their track's person
   */
  static List<TrackCandidate> associate(
      List<TrackCandidate> candidates,
      List<? extends Track<?>> tracks,
      double seconds,
      double intervalSeconds) {
    List<Match> matches = new ArrayList<>();
    for (TrackCandidate candidate : candidates) {
      List<? extends Track<?>> feasible =
          tracks.stream()
              .filter(track -> isFeasible(track, candidate, seconds, intervalSeconds))
              .toList();
      for (Track<?> track : feasible) {
        double cost = track.predictRegion(seconds).distanceTo(candidate.getRegion());
        if (feasible.size() > 1
            || !isWithinMotionGate(track, candidate, seconds, intervalSeconds)) {
          cost += track.getAppearanceDistance(candidate);
        }
        if (track.getState() == Track.State.REPLACED) {
          cost += REPLACED_TRACK_COST;
        } else if (track.getLostSeconds(seconds) > intervalSeconds) {
          cost += LOST_TRACK_COST;
        }
        matches.add(new Match(track, candidate, cost));
      }
    }
    matches.sort(Comparator.comparingDouble(Match::cost));
    List<TrackCandidate> rejectedCandidates = new ArrayList<>();
    List<Track<?>> updated = new ArrayList<>();
    for (Match match : matches) {
      Track<?> track = match.track();
      TrackCandidate candidate = match.candidate();
      if (!updated.contains(track)
          && !rejectedCandidates.contains(candidate)
          && isClear(candidate.getRegion(), OVERLAP_DISTANCE, tracks)) {
        track.update(candidate, seconds);
        updated.add(track);
        if (!track.isVisible()) {
          rejectedCandidates.add(candidate);
        }
      }
    }
    return rejectedCandidates;
  }

  private static boolean isFeasible(
      Track<?> track, TrackCandidate candidate, double seconds, double intervalSeconds) {
    boolean isRecent =
        track.getLostSeconds(seconds) <= Math.max(JUMP_TIMEOUT_SECONDS, intervalSeconds);
    if (track.isVisible()
        || getDistance(track, candidate, seconds)
            > (isRecent ? MAX_JUMP_DISTANCE : OCCLUSION_DISTANCE)) {
      return false;
    }
    if (!candidate.getFace().isConfident()) {
      // As in ByteTrack, a weak face can continue a track but not start one.
      return track.getUnconfirmedSeconds(seconds) <= WEAK_FACE_TIMEOUT_SECONDS
          && isWithinMotionGate(track, candidate, seconds, intervalSeconds);
    }
    return isWithinMotionGate(track, candidate, seconds, intervalSeconds)
        || track.matchesAppearance(candidate, intervalSeconds);
  }

  /** Returns whether a head could have moved from the track to the candidate. */
  private static boolean isWithinMotionGate(
      Track<?> track, TrackCandidate candidate, double seconds, double intervalSeconds) {
    double sizeRatio = candidate.getRegion().size() / track.getSize();
    return track.getState() != Track.State.REPLACED
        && Math.max(sizeRatio, 1 / sizeRatio) <= MAX_SIZE_RATIO
        && getDistance(track, candidate, seconds)
            <= Math.min(
                OCCLUSION_DISTANCE,
                Track.SAME_POSITION_DISTANCE + MAX_SIZES_PER_SECOND * intervalSeconds);
  }

  /** The person may have stopped as they vanished, so the last position counts too. */
  private static double getDistance(Track<?> track, TrackCandidate candidate, double seconds) {
    return Math.min(
        track.predictRegion(seconds).distanceTo(candidate.getRegion()),
        track.getRegion().distanceTo(candidate.getRegion()));
  }
}

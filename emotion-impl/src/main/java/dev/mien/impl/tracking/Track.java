package dev.mien.impl.tracking;

import dev.mien.Status;
import dev.mien.impl.detection.Observation;
import dev.mien.spi.Region;

/**
 * One person in a stream. An alpha-beta filter, with an alpha of 1, predicts where the face goes.
 *
 * @param <S> the state that later stages keep for the person
 */
public final class Track<S> {
  /** The distance, in face sizes, within which two faces have the same position. */
  static final double SAME_POSITION_DISTANCE = 0.7;

  private static final double VELOCITY_TIME_CONSTANT_SECONDS = 0.25;
  // Over a longer gap a head may have moved back and forth, so its step gives no velocity.
  private static final double MAX_VELOCITY_STEP_SECONDS = 0.5;

  /** The lifecycle state of a track. It is removed after a timeout in either of the last two. */
  enum State {
    /** Matched in this frame. */
    TRACKED,
    /** Matched by position, but its appearance differs, though not yet for long. */
    SUSPECT,
    /** Not matched in this frame. */
    LOST,
    /** Someone else has taken its position, so only its appearance can bring it back. */
    REPLACED
  }

  private final long id;
  private final S personState;
  private final double startSeconds;
  private final AppearanceVerifier verifier;
  private State state = State.TRACKED;
  private AppearanceVerifier.Verdict verdict = AppearanceVerifier.Verdict.SAME;
  private Observation face;
  private Region region;
  private double matchedSeconds;
  private double verifiedSeconds;
  private double confidentSeconds;
  private double velocityX;
  private double velocityY;

  Track(long id, S personState, TrackCandidate first, double seconds) {
    this.id = id;
    this.personState = personState;
    startSeconds = seconds;
    matchedSeconds = seconds;
    verifiedSeconds = seconds;
    confidentSeconds = seconds;
    face = first.getFace();
    region = first.getRegion();
    verifier = new AppearanceVerifier(first.getDescriptor(), seconds);
  }

  /** Returns the id, which is unique in its stream. */
  public long getId() {
    return id;
  }

  /** Returns what later stages keep for this person. */
  public S getPersonState() {
    return personState;
  }

  /** Returns the face in the last frame that showed it. */
  public Observation getFace() {
    return face;
  }

  /** Returns whether the face is in view, with no sign that it is someone else's. */
  public boolean isVerified() {
    return state == State.TRACKED;
  }

  State getState() {
    return state;
  }

  Region getRegion() {
    return region;
  }

  double getSize() {
    return region.size();
  }

  boolean isVisible() {
    return state == State.TRACKED || state == State.SUSPECT;
  }

  double getAgeSeconds(double seconds) {
    return seconds - startSeconds;
  }

  double getLostSeconds(double seconds) {
    return seconds - matchedSeconds;
  }

  /**
   * Returns the time since the last frame in which its face was {@link Observation#isConfident}.
   */
  double getUnconfirmedSeconds(double seconds) {
    return seconds - confidentSeconds;
  }

  /**
   * Returns whether this track started after {@code other} vanished, and is visible in its
   * position.
   */
  boolean hasReplaced(Track<?> other) {
    return isVisible()
        && !other.isVisible()
        && startSeconds > other.matchedSeconds
        && region.distanceTo(other.region) < SAME_POSITION_DISTANCE;
  }

  /** Returns where the face would be at {@code seconds}, at a constant velocity. */
  Region predictRegion(double seconds) {
    double elapsedSeconds = getLostSeconds(seconds);
    return new Region(
        region.x() + velocityX * elapsedSeconds,
        region.y() + velocityY * elapsedSeconds,
        region.size(),
        region.angle());
  }

  /** Returns {@link AppearanceVerifier#getRelativeDistance}: above 1 for another person. */
  double getAppearanceDistance(TrackCandidate candidate) {
    return verifier.getRelativeDistance(candidate.getDescriptor());
  }

  /** Returns whether a candidate looks so much like this person that it may have jumped there. */
  boolean matchesAppearance(TrackCandidate candidate, double intervalSeconds) {
    return verifier.matches(candidate.getDescriptor(), intervalSeconds);
  }

  /** Marks a visible track as lost, until {@link #update} matches it again. */
  void markLost() {
    state = state == State.REPLACED ? state : State.LOST;
  }

  /** Moves the track to {@code candidate}, unless that confirms a change of person. */
  void update(TrackCandidate candidate, double seconds) {
    // An occluded, dark or turned head looks like nobody, so it is no evidence either way.
    if (verifier.isCheckDue(seconds) && isComparable(candidate.getFace())) {
      verdict = verifier.check(candidate.getDescriptor(), seconds);
    }
    switch (verdict) {
      case SAME -> {
        state = State.TRACKED;
        verifiedSeconds = seconds;
      }
      case SUSPECT -> state = State.SUSPECT;
      case CHANGED -> {
        state = State.REPLACED;
        verdict = AppearanceVerifier.Verdict.SAME;
        verifier.clearMismatch();
        matchedSeconds = verifiedSeconds;
        region = candidate.getRegion();
        velocityX = 0;
        velocityY = 0;
        return;
      }
    }
    face = candidate.getFace();
    confidentSeconds = face.isConfident() ? seconds : confidentSeconds;
    updateMotion(candidate.getRegion(), seconds);
  }

  /** Keeps the face's position in the image when the camera changes its resolution. */
  void rescale(Region oldBounds, Region newBounds) {
    double scale = newBounds.size() / oldBounds.size();
    region =
        new Region(
            newBounds.x() + scale * (region.x() - oldBounds.x()),
            newBounds.y() + scale * (region.y() - oldBounds.y()),
            scale * region.size(),
            region.angle());
    velocityX *= scale;
    velocityY *= scale;
  }

  private static boolean isComparable(Observation face) {
    return face.isConfident() && (face.status() == Status.OK || face.status() == Status.BLURRED);
  }

  private void updateMotion(Region measured, double seconds) {
    Region predicted = predictRegion(seconds);
    double elapsedSeconds = getLostSeconds(seconds);
    double gain = 1 / (elapsedSeconds + VELOCITY_TIME_CONSTANT_SECONDS);
    boolean isContinuous = elapsedSeconds <= MAX_VELOCITY_STEP_SECONDS;
    velocityX = isContinuous ? velocityX + gain * (measured.x() - predicted.x()) : 0;
    velocityY = isContinuous ? velocityY + gain * (measured.y() - predicted.y()) : 0;
    region = measured;
    matchedSeconds = seconds;
  }
}

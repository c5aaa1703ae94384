package dev.mien.impl.tracking;

import dev.mien.impl.detection.FaceLimits;
import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.detection.SearchWindow;
import dev.mien.internal.AdaptiveFrameTimeout;
import dev.mien.internal.FaceFilter;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the people in one stream. In each frame it fits a face where each track is predicted, then
 * runs the detector around the tracks that it lost and wherever the {@link DetectionScheduler}
 * points. The {@link TrackAssociator} matches faces with tracks, and an unmatched detection starts
 * a new one.
 *
 * @param <S> the state that later stages keep for each person
 */
public final class Tracker<S> {
  private static final Duration LOST_TRACK_TIMEOUT = Duration.ofSeconds(3);
  private static final double REFIT_INTERVAL_SECONDS = 0.08;
  // How far, in face sizes, a fit can start from a face and still find it.
  private static final double FIT_CAPTURE_DISTANCE = 0.25;

  private final int maxFaces;
  private final FaceFilter filter;
  private final Supplier<S> stateFactory;
  private final List<Track<S>> tracks = new ArrayList<>();
  private final PrimaryFaceSelector primarySelector = new PrimaryFaceSelector();
  private final TentativeFaces tentativeFaces = new TentativeFaces();
  private final AdaptiveFrameTimeout adaptiveTimeout = new AdaptiveFrameTimeout();
  private final Sampler descriptorSampler = new Sampler(AppearanceDescriptor.PATCH_SIZE, 3);
  private @Nullable DetectionScheduler scheduler;
  private @Nullable Region frameBounds;
  private boolean wasFull;
  private boolean isRefitDue;
  private double seconds;
  private double intervalSeconds;
  private double lastRefitSeconds;
  private long nextId = 1;

  /** Creates a tracker of an empty scene. */
  public Tracker(int maxFaces, FaceFilter filter, Supplier<S> stateFactory) {
    this.maxFaces = maxFaces;
    this.filter = filter;
    this.stateFactory = stateFactory;
  }

  /** Takes the next frame, and returns the visible tracks, oldest first. */
  public List<Track<S>> update(FaceSearch search, Pixels frame, double frameSeconds) {
    intervalSeconds = frameSeconds - seconds;
    seconds = frameSeconds;
    isRefitDue = seconds - lastRefitSeconds >= REFIT_INTERVAL_SECONDS;
    lastRefitSeconds = isRefitDue ? seconds : lastRefitSeconds;
    adaptToResolution(Region.around(frame));
    removeExpiredTracks();
    List<Track<S>> lost = getVisibleTracks();
    List<TrackCandidate> fitted =
        createCandidates(frame, fitTracks(search.includeWeakFaces(), frame));
    tracks.forEach(Track::markLost);
    // A fit that has drifted off its face could be taken for a new face, so a fit starts a track
    // only where it replaces a person.
    createTracks(TrackAssociator.associate(fitted, tracks, seconds, intervalSeconds));
    lost.removeIf(track -> track.getState() != Track.State.LOST);
    List<TrackCandidate> detected = createCandidates(frame, detectFaces(search, frame, lost));
    TrackAssociator.associate(detected, tracks, seconds, intervalSeconds);
    primarySelector.update(seconds);
    while (getVisibleTracks().size() > maxFaces) {
      removeTrack(findEvictionCandidate());
    }
    createTracks(detected);
    return getVisibleTracks();
  }

  /** Returns the id of the main person, who may be hidden for a moment. */
  public OptionalLong getPrimaryId() {
    return primarySelector.findPrimary(seconds).stream().mapToLong(Track::getId).findFirst();
  }

  /** Returns a track that is visible, or lost but not yet removed. */
  public Optional<Track<S>> findTrack(long id) {
    return tracks.stream().filter(track -> track.getId() == id).findFirst();
  }

  private void adaptToResolution(Region bounds) {
    if (frameBounds != null && !frameBounds.equals(bounds)) {
      for (Track<S> track : tracks) {
        track.rescale(frameBounds, bounds);
      }
      scheduler = null;
    }
    frameBounds = bounds;
  }

  private void removeExpiredTracks() {
    double timeoutSeconds = adaptiveTimeout.computeTimeout(LOST_TRACK_TIMEOUT).toNanos() / 1e9;
    adaptiveTimeout.recordFrame(seconds);
    wasFull |= tracks.size() >= maxFaces;
    for (Track<S> track : List.copyOf(tracks)) {
      if (track.getLostSeconds(seconds) > timeoutSeconds) {
        removeTrack(track);
      }
    }
    if (wasFull && tracks.size() < maxFaces) {
      // Those who were left out may be standing still, so everything is searched again.
      wasFull = false;
      scheduler = null;
    }
  }

  /** Fits a face where each track is predicted; for a lost track, less often. */
  private List<Observation> fitTracks(FaceSearch search, Pixels frame) {
    List<Observation> faces = new ArrayList<>();
    for (Track<S> track : tracks) {
      Region predicted = track.predictRegion(seconds);
      if (track.isVisible()) {
        search.fitFace(frame, predicted).ifPresent(faces::add);
      } else if (isRefitDue) {
        // The person may have stopped as they vanished.
        boolean hasMoved = predicted.distanceTo(track.getRegion()) > FIT_CAPTURE_DISTANCE;
        for (Region start : hasMoved ? List.of(predicted, track.getRegion()) : List.of(predicted)) {
          if (TrackAssociator.isClear(start, TrackAssociator.OVERLAP_DISTANCE, tracks)) {
            search.fitFace(frame, start).ifPresent(faces::add);
          }
        }
      }
    }
    return faces;
  }

  /** Returns faces other than those of the visible tracks. */
  private List<Observation> detectFaces(FaceSearch search, Pixels frame, List<Track<S>> lost) {
    FaceLimits limits = FaceLimits.of(filter, frame);
    List<Region> known = new ArrayList<>();
    getVisibleTracks().forEach(track -> known.add(track.getRegion()));
    boolean triesCloseUp = scheduler == null || !lost.isEmpty();
    var windows = new LinkedHashSet<SearchWindow>();
    if (scheduler == null) {
      scheduler = new DetectionScheduler(frame, search.getReach(), limits);
      windows.add(search.getThoroughWindow(frame, limits));
    } else {
      lost.forEach(track -> windows.add(getWindowAround(track, search.getReach(), frame)));
      windows.addAll(scheduler.selectWindows(frame, intervalSeconds, known));
    }
    // At maxFaces with no lost track, a small face is not worth a run of the face network.
    boolean isFull = known.size() >= maxFaces && known.size() == tracks.size();
    double minSize = isFull ? findEvictionCandidate().getSize() : 0;
    FaceSearch weakSearch = search.includeWeakFaces();
    List<Observation> faces =
        new ArrayList<>(
            isRefitDue ? tentativeFaces.refit(weakSearch, frame, seconds, known) : List.of());
    faces.forEach(face -> known.add(face.region()));
    for (SearchWindow window : windows) {
      for (Observation face :
          weakSearch.findInWindow(
              frame,
              window,
              known,
              it -> it.size() >= minSize && limits.mayAccept(it),
              it -> tentativeFaces.add(it, seconds))) {
        faces.add(face);
        if (face.isConfident()) {
          known.add(face.region());
        }
      }
    }
    if (triesCloseUp && known.isEmpty()) {
      faces.addAll(search.findCloseUpInFrame(frame));
    }
    return faces;
  }

  private SearchWindow getWindowAround(Track<S> lost, double reach, Pixels frame) {
    Region bounds = Region.around(frame);
    Region predicted = lost.predictRegion(seconds);
    double size = Math.min(reach, 2 * TrackAssociator.MAX_JUMP_DISTANCE) * predicted.size();
    Region square =
        size < bounds.size() ? new Region(predicted.x(), predicted.y(), size, 0) : bounds;
    return new SearchWindow(square, square.size() / reach);
  }

  private List<TrackCandidate> createCandidates(Pixels frame, List<Observation> faces) {
    return faces.stream()
        .filter(FaceLimits.of(filter, frame)::accepts)
        .map(face -> new TrackCandidate(face, descriptorSampler, frame))
        .toList();
  }

  /** Starts a track for each candidate that no visible track covers, the largest first. */
  private void createTracks(List<TrackCandidate> candidates) {
    Comparator<TrackCandidate> largestFirst =
        Comparator.comparingDouble(it -> -it.getRegion().size());
    for (TrackCandidate candidate : candidates.stream().sorted(largestFirst).toList()) {
      if (candidate.getFace().isConfident()
          && TrackAssociator.isClear(
              candidate.getRegion(), TrackAssociator.getMinClearance(candidate.getFace()), tracks)
          && reserveCapacityFor(candidate.getRegion())) {
        Track<S> track = new Track<>(nextId++, stateFactory.get(), candidate, seconds);
        tracks.add(track);
        primarySelector.add(track);
      }
    }
  }

  private boolean reserveCapacityFor(Region face) {
    if (getVisibleTracks().size() < maxFaces) {
      return true;
    }
    Track<S> smallest = findEvictionCandidate();
    boolean isLarger = face.size() > PrimaryFaceSelector.MIN_TAKEOVER_RATIO * smallest.getSize();
    if (isLarger) {
      removeTrack(smallest);
    }
    return isLarger;
  }

  /** Returns the smallest visible track, sparing the main person unless they are alone. */
  private Track<S> findEvictionCandidate() {
    OptionalLong primaryId = getPrimaryId();
    return getVisibleTracks().stream()
        .min(
            Comparator.comparingDouble(track ->
                primaryId.equals(OptionalLong.of(track.getId()))
                    ? Double.MAX_VALUE
                    : track.getSize()))
        .orElseThrow();
  }

  private void removeTrack(Track<S> track) {
    tracks.remove(track);
    primarySelector.remove(track);
  }

  private List<Track<S>> getVisibleTracks() {
    List<Track<S>> visible = new ArrayList<>(tracks);
    visible.removeIf(track -> !track.isVisible());
    return visible;
  }
}

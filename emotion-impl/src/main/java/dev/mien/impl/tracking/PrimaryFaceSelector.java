package dev.mien.impl.tracking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Selects the main person. Tracks queue in order of arrival, and move ahead of any visible track
 * whose face is clearly smaller. The main person is the first who is visible, or was a moment ago.
 * So two of similar size never alternate, and a hidden person gets their rank back.
 */
final class PrimaryFaceSelector {
  /** How many times another's size a face must be, to count as being in front of it. */
  static final double MIN_TAKEOVER_RATIO = 1.35;

  // Someone who only passes through the frame overtakes nobody.
  private static final double MIN_TAKEOVER_AGE_SECONDS = 0.3;
  private static final double LOST_PRIMARY_TIMEOUT_SECONDS = 0.8;

  private final List<Track<?>> queue = new ArrayList<>();

  /** Puts a new track last, or directly behind a hidden one whose position it has taken. */
  void add(Track<?> track) {
    for (int i = 0; i < queue.size(); i++) {
      if (track.hasReplaced(queue.get(i))) {
        queue.add(i + 1, track);
        return;
      }
    }
    queue.add(track);
  }

  void remove(Track<?> track) {
    queue.remove(track);
  }

  /** Moves each track ahead of the first that is clearly smaller. */
  void update(double seconds) {
    for (int i = 1; i < queue.size(); i++) {
      Track<?> track = queue.get(i);
      if (track.isVisible() && track.getAgeSeconds(seconds) >= MIN_TAKEOVER_AGE_SECONDS) {
        for (int aheadIndex = 0; aheadIndex < i; aheadIndex++) {
          Track<?> other = queue.get(aheadIndex);
          if (other.isVisible() && track.getSize() > MIN_TAKEOVER_RATIO * other.getSize()) {
            queue.add(aheadIndex, queue.remove(i));
            break;
          }
        }
      }
    }
  }

  /** Returns the main person, of whom there is one whenever any track is visible. */
  Optional<Track<?>> findPrimary(double seconds) {
    return queue.stream()
        .filter(track -> track.isVisible() || isWithinGracePeriod(track, seconds))
        .findFirst();
  }

  private boolean isWithinGracePeriod(Track<?> lost, double seconds) {
    return lost.getLostSeconds(seconds) <= LOST_PRIMARY_TIMEOUT_SECONDS
        && queue.stream().noneMatch(other -> other.hasReplaced(lost));
  }
}

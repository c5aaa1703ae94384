package dev.mien.benchmarks.support;

import dev.mien.training.data.Sample;
import java.util.Optional;

/** Face Place identifies sessions, such as CF0004_2201, and some people have two. */
public final class FacePlace {
  private FacePlace() {}

  /** Returns {@code photo} with the id of its person, so that their sessions stay in one fold. */
  public static Sample withPersonId(Sample photo) {
    Optional<String> personId = photo.person().map(sessionId -> sessionId.replaceFirst("_.*", ""));
    return new Sample(photo.name(), personId, photo.label(), photo.picture());
  }
}

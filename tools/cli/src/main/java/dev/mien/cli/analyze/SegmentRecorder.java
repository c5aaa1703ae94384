package dev.mien.cli.analyze;

import static java.util.Comparator.comparingLong;

import dev.mien.ImageFrame;
import dev.mien.cli.study.TaggedVisit;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.StreamListener;
import dev.mien.stream.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Summarizes each face within segments of a video, with one stream for each open segment. A segment
 * is a run of frames that share a key.
 */
final class SegmentRecorder<K> {
  private final ReplayRecognizer replay;
  private final Map<K, EmotionStream> openStreams = new HashMap<>();
  private final Map<K, List<Visit>> visitsByKey = new LinkedHashMap<>();

  SegmentRecorder(ReplayRecognizer replay) {
    this.replay = replay;
  }

  /** Adds the frame whose results the replay holds to the segments of {@code keys}. */
  void addFrame(ImageFrame frame, List<K> keys) {
    closeStreamsExcept(keys);

    keys.forEach(key -> openStreams.computeIfAbsent(key, this::openStream).push(frame));
  }

  /** Ends the open segments, and returns the visits by key and then by face id. */
  List<TaggedVisit> finish(BiFunction<K, Visit, TaggedVisit> tagVisit) {
    closeStreamsExcept(List.of());
    List<TaggedVisit> tagged = new ArrayList<>();
    visitsByKey.forEach((key, visits) ->
        visits.stream()
            .sorted(comparingLong(Visit::faceId))
            .forEach(visit -> tagged.add(tagVisit.apply(key, visit))));
    return tagged;
  }

  private void closeStreamsExcept(List<K> keys) {
    Map.copyOf(openStreams)
        .forEach((key, stream) -> {
          if (!keys.contains(key)) {
            openStreams.remove(key);
            stream.close();
          }
        });
  }

  private EmotionStream openStream(K key) {
    List<Visit> visits = visitsByKey.computeIfAbsent(key, _ -> new ArrayList<>());
    return EmotionStream.of(
        replay,
        new StreamListener() {
          @Override
          public void left(Visit visit) {
            visits.add(visit);
          }
        });
  }
}

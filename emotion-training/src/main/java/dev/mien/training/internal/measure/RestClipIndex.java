package dev.mien.training.internal.measure;

import dev.mien.training.data.Sample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The clips with the rest label, indexed by person.
 *
 * @param <T> the measurement that is stored for each clip
 */
public final class RestClipIndex<T> {
  private final Map<String, List<Map.Entry<Sample, T>>> byPerson = new HashMap<>();

  /** Returns whether {@code sample} is a clip with {@code restLabel} and a known person. */
  public static boolean isRestClip(Sample sample, String restLabel) {
    return sample.clip().isPresent()
        && sample.person().isPresent()
        && sample.label().agreed().filter(restLabel::equals).isPresent();
  }

  /** Returns an index of the mean measurements of each rest clip in {@code examples}. */
  public static RestClipIndex<double[]> fromExamples(List<Example> examples) {
    RestClipIndex<double[]> index = new RestClipIndex<>();
    for (Example example : examples) {
      if (example instanceof Example.Sequence clip
          && isRestClip(clip.sample(), clip.measured().restLabel())) {
        index.add(clip.sample(), clip.measured().computeMean());
      }
    }
    return index;
  }

  public void add(Sample clip, T measured) {
    byPerson
        .computeIfAbsent(clip.person().orElseThrow(), _ -> new ArrayList<>())
        .add(Map.entry(clip, measured));
  }

  /**
   * Returns the measurements for the person of {@code clip}, excluding {@code clip} itself, which
   * would leak its label.
   */
  public List<T> findOtherClips(Sample clip) {
    return clip.person().map(byPerson::get).orElse(List.of()).stream()
        .filter(entry -> !entry.getKey().equals(clip))
        .map(Map.Entry::getValue)
        .toList();
  }
}

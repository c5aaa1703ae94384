package dev.mien.cli.report;

import static java.util.Comparator.comparing;

import dev.mien.Emotion;
import java.util.List;
import java.util.Locale;

/** The color of each of a model's labels. An emotion has the same color in every model. */
public final class Palette {
  /** Light enough for dark text. The first are the most distinct from the emotions' colors. */
  private static final int[] CUSTOM_LABEL_COLORS = {
    0xf29a4a, 0x7f9cf5, 0xa8cf5a, 0xee8fc0, 0x7fd4f0, 0xc49a74, 0x5fb59b, 0xd9c8f5, 0xe3dc8a,
    0xa0a0a0
  };

  private final List<String> labels;
  private final List<String> customLabels;

  /** Assigns colors to {@code labels}. */
  public Palette(List<String> labels) {
    this.labels = labels.stream().sorted(comparing(Emotion.NEUTRAL.label()::equals)).toList();
    customLabels = labels.stream().filter(label -> Emotion.ofLabel(label).isEmpty()).toList();
  }

  /** Returns the color of {@code label} as {@code 0xRRGGBB}. */
  public int getRgb(String label) {
    return Emotion.ofLabel(label)
        .map(Palette::getRgb)
        .orElseGet(() -> getRgb(customLabels.indexOf(label)));
  }

  /** Returns the labels in stacking order, with neutral last. */
  List<String> labels() {
    return labels;
  }

  String getCssColor(String label) {
    return String.format(Locale.ROOT, "#%06x", getRgb(label));
  }

  /** Darkens the colors on each pass through the list. */
  private static int getRgb(int index) {
    return CUSTOM_LABEL_COLORS[index % CUSTOM_LABEL_COLORS.length]
        - 0x181818 * (index / CUSTOM_LABEL_COLORS.length % 4);
  }

  private static int getRgb(Emotion emotion) {
    return switch (emotion) {
      case ANGER -> 0xf0685f;
      case DISGUST -> 0x69b56b;
      case FEAR -> 0xb08ae0;
      case HAPPINESS -> 0xf7c243;
      case NEUTRAL -> 0xc5d0dd;
      case SADNESS -> 0x4f94e8;
      case SURPRISE -> 0x45cfc6;
    };
  }
}

package dev.mien.training.internal.read;

import java.util.Optional;

/** The partition that a data set assigns to a sample. */
enum Split {
  TRAINING,
  VALIDATION,
  TEST;

  static Optional<Split> parse(String text) {
    return switch (TextNormalizer.toKey(text).replaceFirst("(set|data)$", "")) {
      case "train", "training" -> Optional.of(TRAINING);
      case "val", "valid", "validation", "dev" -> Optional.of(VALIDATION);
      case "test", "testing", "publictest", "privatetest", "eval", "evaluation", "holdout" ->
          Optional.of(TEST);
      default -> Optional.empty();
    };
  }
}

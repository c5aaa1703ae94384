package dev.mien.training;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Options of the methods that train neural networks; see {@link Learner#named}. */
public final class Networks {
  /** The file name suffix of every checkpoint. */
  public static final String CHECKPOINT_SUFFIX = ".checkpoint";

  private Networks() {}

  /**
   * The options for training a network.
   *
   * @param variant keywords that select one of the method's architectures; empty for its default
   * @param epochs the number of passes over the data; empty for the method's default
   * @param from the model whose network is fine-tuned
   * @param checkpoints the directory where a run saves its state, and from which it resumes
   */
  public record Options(
      List<String> variant, OptionalInt epochs, Optional<Path> from, Path checkpoints) {
    /** Checks that {@code epochs} is not negative. */
    public Options {
      variant = List.copyOf(variant);
      if (epochs.orElse(0) < 0) {
        throw new IllegalArgumentException(
            "epochs must be at least 0, but was " + epochs.getAsInt());
      }
    }
  }
}

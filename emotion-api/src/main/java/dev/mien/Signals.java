package dev.mien;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a face is doing, beside its expression. Immutable. */
record Signals(double[] actions, boolean looking, boolean talking, @Nullable Gesture gesture) {
  private static final int ACTION_COUNT = Action.values().length;

  static final Signals NONE = new Signals(new double[ACTION_COUNT], false, false, null);

  Signals {
    actions = actions.clone();
    boolean valid = actions.length == ACTION_COUNT;
    for (double strength : actions) {
      valid &= strength >= 0 && strength <= 1;
    }
    if (!valid) {
      throw new IllegalArgumentException(
          "actions must be %d strengths in [0, 1], but were %s"
              .formatted(ACTION_COUNT, Arrays.toString(actions)));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Signals that
        && looking == that.looking
        && talking == that.talking
        && gesture == that.gesture
        && Arrays.equals(actions, that.actions);
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(actions), looking, talking, gesture);
  }
}

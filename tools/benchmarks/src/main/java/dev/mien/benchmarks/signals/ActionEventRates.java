package dev.mien.benchmarks.signals;

import static dev.mien.benchmarks.support.Table.formatPercent;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.benchmarks.clips.ActedClip;
import dev.mien.benchmarks.runner.EventReplay;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.Table;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.StreamListener;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The fraction of each emotion's clips in which an {@link EmotionStream} reports an action. */
record ActionEventRates(List<ItemResult<ActedClip>> results) {
  void print(String title) {
    Table table = new Table(title + ": clips with an action event", "Action", Emotion.LABELS);
    for (Action action : List.of(Action.SMILE, Action.BROW_LOWER, Action.BROW_RAISE)) {
      table.printRow(
          action.label(),
          List.of(Emotion.values()),
          acted -> formatPercent(computeRate(action, acted)));
    }
  }

  double computeRate(Action action, Emotion acted) {
    return Table.computeFraction(
        results.stream().filter(result -> result.item().emotion() == acted).toList(),
        result -> findActions(result.scores()).contains(action));
  }

  private static Set<Action> findActions(List<EmotionScores> clip) {
    Set<Action> started = EnumSet.noneOf(Action.class);
    var listener =
        new StreamListener() {
          @Override
          public void actionStarted(long faceId, Action action, Duration time) {
            started.add(action);
          }
        };
    EventReplay.replay(clip, listener);
    return started;
  }
}

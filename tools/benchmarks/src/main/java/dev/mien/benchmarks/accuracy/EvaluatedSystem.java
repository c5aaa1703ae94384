package dev.mien.benchmarks.accuracy;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.benchmarks.peer.Peer;
import dev.mien.benchmarks.peer.PeerPredictionCache;
import dev.mien.benchmarks.render.Images;
import dev.mien.training.Evaluation;
import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A system that is evaluated on photos.
 *
 * @param name its heading in a table
 * @param evaluator evaluates it on some samples
 */
record EvaluatedSystem(String name, Function<List<Sample>, Evaluation> evaluator) {
  static EvaluatedSystem of(String name, EmotionRecognizer.Builder builder) {
    return new EvaluatedSystem(
        name, samples -> Evaluation.of(samples, builder::build, Progress.NONE));
  }

  /** Returns a copy that skips every data set larger than {@code maxSamples}. */
  EvaluatedSystem withMaxSamples(int maxSamples) {
    return new EvaluatedSystem(
        name,
        samples ->
            samples.size() > maxSamples ? new Evaluation(List.of()) : evaluator.apply(samples));
  }

  static EvaluatedSystem of(Peer peer) {
    return new EvaluatedSystem(
        peer.name(),
        samples -> {
          List<EmotionScores> scores =
              PeerPredictionCache.predict(peer, Peer.Mode.STILLS, samples, Images::load);
          return new Evaluation(
              IntStream.range(0, samples.size())
                  .mapToObj(i -> new Evaluation.Outcome(samples.get(i), scores.get(i)))
                  .toList());
        });
  }
}

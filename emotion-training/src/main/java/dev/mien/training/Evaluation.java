package dev.mien.training;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import dev.mien.training.internal.score.Evaluator;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The predictions of a model on a list of samples. Accuracy, recall and calibration count only the
 * answered samples, which are those with a predicted label.
 *
 * @param outcomes one entry for each sample that could be decoded
 * @param unreadable the samples that could not be decoded, which no metric counts
 */
public record Evaluation(List<Outcome> outcomes, List<Skipped> unreadable) {
  private static final int CALIBRATION_BIN_COUNT = 10;

  /**
   * The prediction for one sample.
   *
   * @param sample the labelled photo or clip
   * @param scores the scores of a photo's largest face, or of a clip's most expressive half second
   */
  public record Outcome(Sample sample, EmotionScores scores) {
    /** Returns the ground-truth label of the sample. */
    public String truth() {
      return sample.label().agreed().orElseThrow();
    }

    /** Returns whether the predicted label equals {@link #truth}. */
    public boolean isRight() {
      return scores.label().filter(truth()::equals).isPresent();
    }

    /** Returns whether {@link #truth} is among the two labels with the highest scores. */
    public boolean isInTopTwo() {
      double expectedScore = scores.get(truth());
      return expectedScore > 0
          && scores.labels().stream().filter(label -> scores.get(label) >= expectedScore).count()
              <= 2;
    }

    /** Returns the score of the predicted label; 0 if there is no prediction. */
    public double confidence() {
      return scores.label().map(scores::get).orElse(0.0);
    }
  }

  /**
   * One bin of a reliability diagram: the predictions in a confidence interval of width 0.1.
   *
   * @param count the number of predictions
   * @param confidence their mean confidence
   * @param accuracy the fraction of them that is correct
   */
  public record Bin(int count, double confidence, double accuracy) {}

  /** Copies the lists. */
  public Evaluation {
    outcomes = List.copyOf(outcomes);
    unreadable = List.copyOf(unreadable);
  }

  /** Creates an evaluation with no unreadable samples. */
  public Evaluation(List<Outcome> outcomes) {
    this(outcomes, List.of());
  }

  /**
   * Runs photos through {@code analyze} and clips through {@code push}, on all cores. If {@code
   * samples} has other clips of the same person with the rest label, their mean is set as a clip's
   * resting face.
   *
   * @throws IllegalArgumentException if a sample has a label that the model does not score
   */
  public static Evaluation of(
      List<Sample> samples, Supplier<EmotionRecognizer> recognizers, Progress progress) {
    return Evaluator.evaluate(samples, samples, recognizers, progress);
  }

  /** Evaluates as {@link #of} does, but sets no resting face for any clip. */
  public static Evaluation ofStrangers(
      List<Sample> samples, Supplier<EmotionRecognizer> recognizers, Progress progress) {
    return Evaluator.evaluate(List.of(), samples, recognizers, progress);
  }

  /** Returns the samples that are unreadable or have no detected face. */
  public List<Skipped> skipped() {
    Stream<Skipped> withoutFace =
        outcomes.stream()
            .filter(outcome -> outcome.scores.face().isEmpty())
            .map(outcome -> new Skipped(outcome.sample.name(), Skipped.Reason.FACELESS));
    return Stream.concat(unreadable.stream(), withoutFace).toList();
  }

  /** Returns the incorrect predictions, in descending order of confidence. */
  public List<Outcome> mistakes() {
    return answered().stream()
        .filter(outcome -> !outcome.isRight())
        .sorted(Comparator.comparingDouble(Outcome::confidence).reversed())
        .toList();
  }

  /** Returns the outcomes that have a predicted label. */
  public List<Outcome> answered() {
    return outcomes.stream().filter(outcome -> outcome.scores.label().isPresent()).toList();
  }

  /** Returns the fraction of {@link #outcomes} that have a predicted label. */
  public double shareAnswered() {
    return (double) answered().size() / outcomes.size();
  }

  /** Returns the fraction of predictions that are correct; NaN if there are none. */
  public double accuracy() {
    return accuracy(answered());
  }

  /** Returns the top-2 accuracy of the predictions; NaN if there are none. */
  public double topTwoAccuracy() {
    return (double) answered().stream().filter(Outcome::isInTopTwo).count() / answered().size();
  }

  /** Returns the recall of {@code label}; NaN if none of its samples has a prediction. */
  public double recall(String label) {
    String expectedLabel = Label.of(label).original();
    return accuracy(
        answered().stream().filter(outcome -> outcome.truth().equals(expectedLabel)).toList());
  }

  /** Returns the {@linkplain #recall(String) recall} of an emotion. */
  public double recall(Emotion emotion) {
    return recall(emotion.label());
  }

  /** Returns the unweighted mean recall (balanced accuracy) over the labels that occur. */
  public double meanRecall() {
    return labels().stream()
        .mapToDouble(this::recall)
        .filter(Double::isFinite)
        .average()
        .orElse(Double.NaN);
  }

  /** Returns the sorted union of the ground-truth labels and the labels that the model scored. */
  public List<String> labels() {
    return Stream.concat(
            outcomes.stream().map(Outcome::truth),
            answered().stream().flatMap(outcome -> outcome.scores.labels().stream()))
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * Returns the confusion matrix, indexed by ground-truth label and then by predicted label, both
   * in the order of {@link #labels}.
   */
  public int[][] confusion() {
    List<String> labels = labels();
    int[][] counts = new int[labels.size()][labels.size()];
    for (Outcome outcome : answered()) {
      counts[labels.indexOf(outcome.truth())][
          labels.indexOf(outcome.scores.label().orElseThrow())]++;
    }
    return counts;
  }

  /** Returns the non-empty bins of the reliability diagram, in ascending order of confidence. */
  public List<Bin> calibration() {
    return answered().stream()
        .collect(
            Collectors.groupingBy(
                outcome ->
                    Math.min(
                        CALIBRATION_BIN_COUNT - 1,
                        (int) (outcome.confidence() * CALIBRATION_BIN_COUNT)),
                TreeMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .map(bin ->
            new Bin(
                bin.size(),
                bin.stream().mapToDouble(Outcome::confidence).average().orElseThrow(),
                accuracy(bin)))
        .toList();
  }

  /**
   * Returns the expected calibration error (ECE): the absolute difference between confidence and
   * accuracy, averaged over the bins by their counts.
   */
  public double calibrationError() {
    return calibration().stream()
            .mapToDouble(bin -> bin.count * Math.abs(bin.accuracy - bin.confidence))
            .sum()
        / answered().size();
  }

  private static double accuracy(List<Outcome> outcomes) {
    return (double) outcomes.stream().filter(Outcome::isRight).count() / outcomes.size();
  }
}

package dev.mien.training.internal;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Wrapper;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.Evaluation;
import dev.mien.training.Evaluation.Outcome;
import dev.mien.training.Method;
import dev.mien.training.Progress;
import dev.mien.training.Protocol;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import dev.mien.training.internal.fit.TrainingPlan;
import dev.mien.training.internal.fit.TrainingSet;
import dev.mien.training.internal.measure.Example;
import dev.mien.training.internal.measure.Measurements;
import dev.mien.training.internal.score.Evaluator;
import dev.mien.training.internal.split.Folds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** One training run, from a data set to an evaluated model. */
public final class TrainingRun {
  private final TrainingOptions options;
  private final TrainingPlan plan;
  private final DataSet data;
  private final Progress progress;
  private final List<Skipped> skipped;

  /**
   * The trained model, its evaluation and the bundled model's if there are any, and the skipped
   * samples.
   */
  public record Result(
      Model model,
      Optional<Evaluation> evaluation,
      Optional<Evaluation> baseline,
      List<Skipped> skipped) {}

  /** Validates {@code options}. */
  public TrainingRun(TrainingOptions options, DataSet data) {
    this.options = options;
    this.plan = options.createPlan();
    this.data = data;
    this.progress = options.progress();
    this.skipped = new ArrayList<>(data.skipped());
  }

  /** Cross-validates under {@code protocol}, without the final fit on all folds. */
  public Evaluation crossValidate(Protocol protocol) {
    if (!protocol.hasFolds()) {
      throw new IllegalArgumentException("protocol must have folds, but was " + protocol);
    }
    checkLabels();
    checkProtocol(protocol);
    Measurements measured = measure(data.forTraining());
    checkTrainable(measured.examples());
    return evaluation(
        Evaluator.crossValidate(plan, createFolds(measured.examples(), protocol, true), progress),
        measured);
  }

  /** Fits and evaluates the model. */
  public Result run() {
    Protocol requested = options.protocol();
    Protocol protocol = requested == null ? selectDefaultProtocol() : requested;
    checkLabels();
    checkProtocol(protocol);
    Measurements training = measure(data.forTraining());
    Measurements testMeasurements =
        protocol == Protocol.TEST_SPLIT ? measure(data.forEvaluation()) : training;
    List<Example> testExamples =
        protocol == Protocol.TEST_SPLIT ? testMeasurements.examples() : List.of();
    List<Example> trainingExamples = removeTestOverlap(training.examples(), testExamples);
    checkTrainable(trainingExamples);
    List<Folds.Fold> folds =
        protocol.hasFolds()
            ? createFolds(trainingExamples, protocol, requested != null)
            : List.of();

    List<Outcome> outcomes = new ArrayList<>(Evaluator.crossValidate(plan, folds, progress));
    Model model =
        plan.estimator()
            .fit(
                new TrainingSet(
                    plan,
                    trainingExamples,
                    () -> removeTestOverlap(measureDisputedSamples(), testExamples),
                    options.listWrappersToTrain(),
                    progress));
    outcomes.addAll(Evaluator.scoreExamples(model, testExamples, trainingExamples));

    Map<String, String> provenance = Provenance.describeData(data, trainingExamples, skipped);
    String restLabel = plan.settings().restLabel();
    provenance.put(
        Evaluator.REST_LABEL_KEY,
        model.classifier(Wrapper.STATIC).labels().contains(restLabel) ? restLabel : "");
    Optional<Evaluation> evaluation = Optional.empty();
    provenance.put("protocol", (outcomes.isEmpty() ? Protocol.NONE : protocol).toString());
    if (!outcomes.isEmpty()) {
      evaluation = Optional.of(evaluation(outcomes, testMeasurements));
      provenance.putAll(Provenance.describeScores(evaluation.get()));
    }
    if (!folds.isEmpty()) {
      provenance.put("protocol.folds", Integer.toString(folds.size()));
    }
    Optional<Evaluation> baseline =
        evaluation.flatMap(
            _ -> baseline(testMeasurements, protocol.hasFolds() ? List.of() : trainingExamples));
    return new Result(model.withProvenance(provenance), evaluation, baseline, List.copyOf(skipped));
  }

  /** Evaluates the bundled model on the same samples; empty if it lacks one of their labels. */
  private Optional<Evaluation> baseline(
      Measurements testMeasurements, List<Example> trainingExamples) {
    Model bundled = ModelFile.bundled();
    if (!options.evaluatesBundledModel()
        || !testMeasurements.examples().stream()
            .map(Example::label)
            .allMatch(bundled.labels()::contains)) {
      return Optional.empty();
    }
    progress.report("Scoring the bundled model", 0, 1);
    return Optional.of(
        evaluation(
            Evaluator.scoreExamples(bundled, testMeasurements.examples(), trainingExamples),
            testMeasurements));
  }

  private List<Folds.Fold> createFolds(
      List<Example> examples, Protocol protocol, boolean required) {
    List<Folds.Fold> folds = Folds.create(examples, protocol, plan.settings().seed());
    if (folds.isEmpty() && required) {
      throw new IllegalArgumentException(
          "Too little data for "
              + protocol
              + ": the training set of each fold must have at least two labels");
    }
    return folds;
  }

  private static Evaluation evaluation(List<Outcome> outcomes, Measurements testMeasurements) {
    Stream<Outcome> withoutFace =
        testMeasurements.withoutFace().stream()
            .map(it -> new Outcome(it, EmotionScores.noFace(Duration.ZERO)));
    return new Evaluation(
        Stream.concat(outcomes.stream(), withoutFace).toList(), testMeasurements.unreadable());
  }

  private List<Example> measureDisputedSamples() {
    return measure(data.training().stream().filter(it -> it.label().agreed().isEmpty()).toList())
        .examples();
  }

  private Protocol selectDefaultProtocol() {
    if (!data.test().isEmpty()) {
      return Protocol.TEST_SPLIT;
    }
    return Provenance.countPersons(data.forTraining()) == 1
        ? Protocol.PERSON_DEPENDENT
        : Protocol.CROSS_VALIDATION;
  }

  private void checkLabels() {
    Set<String> labels = new TreeSet<>();
    data.forTraining().forEach(sample -> labels.add(sample.label().agreed().orElseThrow()));
    String restLabel = options.restLabel();
    if (labels.size() > Classifier.MAX_LABELS) {
      throw new IllegalArgumentException(
          "A model takes at most %d labels, but %s has %d"
              .formatted(Classifier.MAX_LABELS, data.name(), labels.size()));
    } else if (restLabel != null && !labels.contains(restLabel)) {
      throw new IllegalArgumentException(
          "The rest label must be one of the data's labels "
              + labels
              + ", but was \""
              + restLabel
              + "\"");
    } else if (!plan.estimator().describe().acceptsCustomLabels()
        && !Emotion.LABELS.containsAll(labels)) {
      throw new IllegalArgumentException(
          "%s learns only the seven emotions. For the labels %s, use one of %s"
              .formatted(plan.estimator().describe().name(), labels, List.of(Method.values())));
    }
  }

  private void checkProtocol(Protocol protocol) {
    if (protocol == Protocol.TEST_SPLIT && data.test().isEmpty()) {
      throw new IllegalArgumentException(data.name() + " has no test split");
    }
    if (protocol == Protocol.LEAVE_ONE_PERSON_OUT) {
      for (Sample sample : data.forTraining()) {
        if (sample.person().isEmpty()) {
          throw new IllegalArgumentException(
              protocol + " needs every sample's person, and " + sample.name() + " has none");
        }
      }
    }
  }

  private void checkTrainable(List<Example> examples) {
    if (!Folds.isTrainable(examples)) {
      throw new IllegalArgumentException(
          "Training needs faces of at least two labels, but found "
              + (examples.isEmpty() ? "none" : "only " + Provenance.formatLabelCounts(examples))
              + skipped.stream()
                  .findFirst()
                  .map(first ->
                      ". %d skipped, such as %s (%s)"
                          .formatted(skipped.size(), first, first.reason()))
                  .orElse(""));
    }
  }

  private Measurements measure(List<Sample> samples) {
    Measurements measured = plan.settings().measure(samples, progress);
    skipped.addAll(measured.listSkipped());
    return measured;
  }

  private List<Example> removeTestOverlap(List<Example> training, List<Example> test) {
    List<Example> disjoint = new ArrayList<>();
    for (Example example : training) {
      if (test.stream().anyMatch(other -> Folds.areInSameGroup(example, other, true))) {
        skipped.add(new Skipped(example.sample().name(), Skipped.Reason.ALSO_TESTED));
      } else {
        disjoint.add(example);
      }
    }
    return disjoint;
  }
}

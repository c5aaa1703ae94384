package dev.mien.training;

import dev.mien.EmotionRecognizer;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.data.Skipped;
import dev.mien.training.internal.TrainingRun;
import dev.mien.training.internal.score.Evaluator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A trained model, with its evaluation and the samples that were skipped. Immutable. */
public final class TrainedModel {
  private final Model model;
  private final TrainingRun.Result result;

  TrainedModel(TrainingRun.Result result) {
    this.model = result.model();
    this.result = result;
  }

  /** Writes the model, replacing {@code file} atomically. */
  public void save(Path file) throws IOException {
    ModelFile.write(model, file);
  }

  /** Returns a builder of recognizers that use this model. */
  public EmotionRecognizer.Builder recognizer() {
    return Evaluator.createRecognizerBuilder(model);
  }

  /**
   * Returns the evaluation on held-out samples; empty under {@link Protocol#NONE} or if the data is
   * too small to split.
   */
  public Optional<Evaluation> evaluation() {
    return result.evaluation();
  }

  /**
   * Returns the bundled model's evaluation on the same samples; empty if it lacks one of their
   * labels.
   */
  public Optional<Evaluation> baseline() {
    return result.baseline();
  }

  /** Returns every file or row that was not used, with the reason. */
  public List<Skipped> skipped() {
    return result.skipped();
  }

  /** Returns the metadata in the model file: its training data, settings and metrics. */
  public Map<String, String> provenance() {
    return model.provenance();
  }

  /** Returns the metrics, settings and skipped files, to print or to save as HTML. */
  public Report report() {
    Map<String, String> facts = new TreeMap<>(model.provenance());
    facts.keySet().removeIf(key -> key.startsWith("score."));
    facts.put("features", FeatureSet.format(model.features().recipe().sets()));
    facts.put("finder", model.finder());
    facts.put("wrapper", model.defaultWrapper().name());
    return new Report(facts, evaluation(), baseline(), skipped());
  }
}

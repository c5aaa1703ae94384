package dev.mien.impl.pipeline;

import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.model.Model;

/**
 * Everything that one call runs: the detector, the face network and the classifiers. It keeps no
 * state between calls, so recognizers lease it from a shared pool. Not thread-safe.
 *
 * @param analyzer the detector and the networks that read pixels
 * @param search the face search on {@code analyzer}
 * @param predictors the classifiers
 */
public record InferenceContext(FaceAnalyzer analyzer, FaceSearch search, Predictors predictors)
    implements AutoCloseable {
  /** Opens the classifiers of {@code model}, and takes ownership of {@code analyzer}. */
  public static InferenceContext open(Model model, FaceAnalyzer analyzer) {
    try {
      return new InferenceContext(analyzer, new FaceSearch(analyzer), new Predictors(model));
    } catch (RuntimeException e) {
      analyzer.close();
      throw e;
    }
  }

  @Override
  public void close() {
    predictors.close();
    analyzer.close();
  }
}

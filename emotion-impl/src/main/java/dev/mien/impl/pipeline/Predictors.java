package dev.mien.impl.pipeline;

import static java.util.Objects.requireNonNull;

import dev.mien.Wrapper;
import dev.mien.impl.model.Model;
import java.util.HashMap;
import java.util.Map;

/** A {@link Predictor} for each of a model's wrappers. Not thread-safe. */
public final class Predictors implements AutoCloseable {
  private final Map<Wrapper, Predictor> byWrapper = new HashMap<>();

  /** Opens every classifier of {@code model}. */
  public Predictors(Model model) {
    try {
      model
          .classifiers()
          .forEach((wrapper, classifier) ->
              byWrapper.put(wrapper, Predictor.open(classifier, model.labels())));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  Predictor get(Wrapper wrapper) {
    return requireNonNull(byWrapper.get(wrapper));
  }

  @Override
  public void close() {
    byWrapper.values().forEach(Predictor::close);
  }
}

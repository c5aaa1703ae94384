package dev.mien.training.internal.fit;

import dev.mien.impl.model.Model;
import dev.mien.training.Method;
import dev.mien.training.Networks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Fits a model by one training method. */
public interface Estimator {
  /** Returns the estimator of {@link dev.mien.training.Learner#named}. */
  static Estimator named(String name, Networks.Options options) {
    Optional<NetworkMethod> network = NetworkMethod.named(name);
    if (network.isPresent()) {
      return NetworkProvider.load().createEstimator(network.get(), options);
    }
    Method method = Method.named(NameLookup.find("method", name, names()));
    if (!options.variant().isEmpty()
        || options.epochs().isPresent()
        || options.from().isPresent()) {
      throw new IllegalArgumentException(
          method + " trains no network, so variant, epochs and from must not be set");
    }
    return new SmileEstimator(method);
  }

  /** Returns the names of all methods. */
  static List<String> names() {
    return Stream.concat(Stream.of(Method.values()), Stream.of(NetworkMethod.values()))
        .map(String::valueOf)
        .toList();
  }

  /** Returns the name and capabilities of this estimator's method. */
  MethodDescriptor describe();

  /** Fits a model to {@code data}. Cross-validation calls this once for each fold. */
  Model fit(TrainingSet data);
}

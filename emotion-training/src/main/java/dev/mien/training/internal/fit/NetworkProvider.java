package dev.mien.training.internal.fit;

import dev.mien.training.Networks;
import java.util.ServiceLoader;

/** The service that trains networks. It requires PyTorch, so {@code mien-deep} provides it. */
public interface NetworkProvider {
  /** Returns the provider, or throws {@link IllegalArgumentException}. */
  static NetworkProvider load() {
    return ServiceLoader.load(NetworkProvider.class)
        .findFirst()
        .orElseThrow(() ->
            new IllegalArgumentException("Training a network needs mien-deep on the class path"));
  }

  /**
   * Returns the estimator for {@code method}.
   *
   * @throws IllegalArgumentException if {@code options} has an unknown variant or an incompatible
   *     start model
   */
  Estimator createEstimator(NetworkMethod method, Networks.Options options);
}

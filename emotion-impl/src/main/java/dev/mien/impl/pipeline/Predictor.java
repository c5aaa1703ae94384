package dev.mien.impl.pipeline;

import dev.mien.Emotion;
import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.NetworkClassifier;
import dev.mien.impl.model.SmileClassifier;
import java.util.List;

/** A classifier that is ready to run, which may hold native memory. Not thread-safe. */
public sealed interface Predictor extends AutoCloseable {
  /** Prepares {@code classifier} to score {@code labels}; one that it was not trained on gets 0. */
  static Predictor open(Classifier classifier, List<String> labels) {
    return switch (classifier) {
      case SmileClassifier smile -> new SmilePredictor(smile, labels);
      case NetworkClassifier network ->
          new NetworkPredictor(
              network,
              labels,
              InferenceEngine.getDefault()
                  .openSession(network.toNetworkSpec(), Emotion.LABELS.size()));
    };
  }

  /** Returns the probability of each label for a frame of a stream. */
  double[] predict(double[] input);

  /** Returns the probability of each label for a single photo. */
  default double[] predictPhoto(double[] input) {
    return predict(input);
  }

  @Override
  default void close() {}

  /** Runs in Java. */
  record SmilePredictor(SmileClassifier classifier, List<String> labels) implements Predictor {
    @Override
    public double[] predict(double[] input) {
      return classifier.alignTo(labels, classifier.predict(input));
    }

    @Override
    public double[] predictPhoto(double[] input) {
      return classifier.alignTo(labels, classifier.predictPhoto(input));
    }
  }

  /** Runs on the inference engine. */
  record NetworkPredictor(
      NetworkClassifier classifier, List<String> labels, InferenceSession session)
      implements Predictor {
    @Override
    public double[] predict(double[] input) {
      for (int i = 0; i < input.length; i++) {
        session.getInput()[i] = (float) input[i];
      }
      float[] logits = session.runChecked();
      double[] probabilities =
          classifier.labels().stream()
              .mapToDouble(label -> logits[Emotion.LABELS.indexOf(label)])
              .toArray();
      Vectors.softmax(probabilities);
      return classifier.alignTo(labels, probabilities);
    }

    @Override
    public void close() {
      session.close();
    }
  }
}

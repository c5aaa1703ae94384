package dev.mien.deep.nn.layers;

import dev.mien.Emotion;

/** A majority vote among the {@link ViewResampler} of a face. */
public final class MajorityVote {
  // A sharp softmax approximates a one-hot arg max, which has no direct ONNX operator.
  private static final double INVERSE_TEMPERATURE = 200;
  // Additive smoothing, so that an emotion without votes has a nonzero probability.
  private static final double PSEUDOCOUNT = 0.05;

  private MajorityVote() {}

  /** Returns a layer from each view's logits to the logarithm of each emotion's votes. */
  public static Layer createLayer(Weights weights, int voterCount) {
    int classCount = Emotion.values().length;
    Layer hardVote = Layer.sequence(Operation.times(INVERSE_TEMPERATURE), Operation.SOFTMAX);
    // The voters' probabilities sum to less than one vote, so they only break ties.
    Layer confidence = Layer.sequence(Operation.SOFTMAX, Operation.times(1.0 / (voterCount + 1)));
    return Layer.sequence(
        Branches.sum(hardVote, confidence),
        Operation.reshape(-1, (long) voterCount * classCount),
        Dense.createConstant(
            weights,
            voterCount * classCount,
            classCount,
            (emotion, column) -> column % classCount == emotion ? 1 : 0,
            PSEUDOCOUNT),
        Operation.LOG);
  }
}

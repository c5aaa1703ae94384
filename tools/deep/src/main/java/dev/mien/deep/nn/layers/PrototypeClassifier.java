package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import dev.mien.Emotion;

/** A nearest-centroid classifier: the cosine similarity of a code to each emotion's mean code. */
public final class PrototypeClassifier implements Layer {
  private static final float EPSILON = 1e-12f;

  private final Layer l2Normalization;
  private final NDArray codeSums;
  private final NDArray zeroBias;

  /** Creates a classifier whose prototypes are all 0. */
  public PrototypeClassifier(Weights weights, int codeLength) {
    int classCount = Emotion.values().length;
    Layer square = Branches.gated(Layer.sequence());
    Layer sum = Dense.createConstant(weights, codeLength, 1, (_, _) -> 1, EPSILON);
    l2Normalization = Branches.dividedBy(Layer.sequence(square, sum, Operation.SQRT));
    codeSums = weights.addFilled(0, classCount, codeLength);
    zeroBias = weights.createConstant((_, _) -> 0, classCount);
  }

  /**
   * Adds {@code codes} to the prototypes, weighted by {@code voteFractions}, and returns their mean
   * cosine distance.
   */
  public NDArray accumulate(NDArray codes, NDArray voteFractions) {
    codeSums.addi(voteFractions.transpose().matMul(codes));
    return forward(codes, false).mul(voteFractions).sum(new int[] {1}).mean().neg().add(1);
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    return createSimilarityLayer().forward(input, training);
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    return createSimilarityLayer().export(graph, input);
  }

  private Layer createSimilarityLayer() {
    return Layer.sequence(
        l2Normalization, new Dense(l2Normalization.forward(codeSums, false), zeroBias));
  }
}

package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.nn.Activation;
import java.util.List;

/**
 * A restricted Boltzmann machine with binary hidden units, which is a sigmoid layer once trained.
 */
public final class Rbm {
  private final Dense encoder;
  private final NDArray visibleBias;

  /** Creates an RBM, and registers its matrix and biases in {@code weights}. */
  public Rbm(Weights weights, int visibleCount, int hiddenCount) {
    encoder = new Dense(weights, visibleCount, hiddenCount);
    visibleBias = weights.addFilled(0, visibleCount);
  }

  /** Returns the layer that maps the visible units to the hidden units' mean activation. */
  public Layer toLayer() {
    return Layer.sequence(encoder, Operation.SIGMOID);
  }

  /** Returns the parameters that pretraining updates. */
  public List<NDArray> getParameters() {
    return List.of(encoder.matrix(), encoder.bias(), visibleBias);
  }

  /**
   * Returns the free energy of {@code visible} minus that of its reconstruction after one Gibbs
   * step. The gradient of this loss is the contrastive divergence (CD-1) update.
   */
  public NDArray computeContrastiveDivergenceLoss(NDArray visible) {
    NDArray preactivation = encoder.forward(visible, true);
    NDArray probabilities = Activation.sigmoid(preactivation.stopGradient());
    NDArray hidden =
        visible
            .getManager()
            .randomUniform(0, 1, probabilities.getShape())
            .lt(probabilities)
            .toType(DataType.FLOAT32, false);
    NDArray reconstruction = decode(hidden).stopGradient();
    return computeFreeEnergy(visible, preactivation)
        .sub(computeFreeEnergy(reconstruction, encoder.forward(reconstruction, true)));
  }

  /** Returns the visible units' mean activation, given {@code hidden}. */
  public NDArray decode(NDArray hidden) {
    return Activation.sigmoid(hidden.matMul(encoder.matrix()).add(visibleBias));
  }

  private NDArray computeFreeEnergy(NDArray visible, NDArray preactivation) {
    NDArray sum = visible.mul(visibleBias).sum().add(Activation.softPlus(preactivation).sum());
    return Torch.times(sum, -1.0 / visible.getShape().get(0));
  }
}

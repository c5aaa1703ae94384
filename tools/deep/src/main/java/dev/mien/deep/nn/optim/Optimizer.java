package dev.mien.deep.nn.optim;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Muon (Jordan et al., 2024) for narrow matrices and Adam for all other parameters, with decoupled
 * weight decay.
 */
final class Optimizer {
  private static final float MOMENTUM = 0.9f;
  private static final float SECOND_MOMENT_DECAY = 0.99f;
  private static final float WEIGHT_DECAY = 0.1f;
  // Muon applies to matrices whose smaller dimension is in this range. Above it, orthogonalization
  // costs more than backpropagation.
  private static final int MIN_MUON_DIMENSION = 16;
  private static final int MAX_MUON_DIMENSION = 128;
  // Adam's updates accumulate over the many inputs of a wide matrix, so its learning rate is lower.
  private static final float WIDE_LEARNING_RATE_FACTOR = 0.15f;
  private static final int NEWTON_SCHULZ_STEPS = 4;
  // The typical RMS of an Adam update. Muon's is scaled to match, so both share a learning rate.
  private static final double ADAM_UPDATE_RMS = 0.2;

  private record Slot(NDArray weight, NDArray firstMoment, NDArray secondMoment) {}

  private final List<Slot> slots = new ArrayList<>();

  Optimizer(NDManager manager, List<NDArray> weights) {
    for (NDArray weight : weights) {
      Slot slot =
          new Slot(weight, manager.zeros(weight.getShape()), manager.zeros(weight.getShape()));
      // These names are keys in checkpoint files.
      slot.firstMoment.setName(weight.getName() + " average");
      slot.secondMoment.setName(weight.getName() + " squares");
      slots.add(slot);
    }
  }

  /** Returns the moment estimates, which a checkpoint needs to resume exactly. */
  NDList getState() {
    return new NDList(
        slots.stream().flatMap(slot -> Stream.of(slot.firstMoment, slot.secondMoment)).toList());
  }

  /** Updates every parameter and zeroes its gradient. Call it inside an {@link NDScope}. */
  void step(float learningRate, int completedSteps) {
    for (Slot slot : slots) {
      NDArray gradient = slot.weight.getGradient();
      Shape shape = slot.weight.getShape();
      long minDimension = Math.min(shape.get(0), shape.size() / shape.get(0));
      float effectiveRate =
          minDimension > MAX_MUON_DIMENSION
              ? learningRate * WIDE_LEARNING_RATE_FACTOR
              : learningRate;
      // The gradient is modified in place, because allocation dominates the step for a wide matrix.
      slot.firstMoment.muli(MOMENTUM).addi(gradient.muli(1 - MOMENTUM));
      NDArray update =
          minDimension >= MIN_MUON_DIMENSION && minDimension <= MAX_MUON_DIMENSION
              ? orthogonalize(slot.firstMoment.mul(MOMENTUM).addi(gradient)).muli(-effectiveRate)
              : computeAdamUpdate(slot, gradient, -effectiveRate, completedSteps + 1);
      if (shape.dimension() > 1) {
        slot.weight.muli(1 - effectiveRate * WEIGHT_DECAY);
      }
      slot.weight.addi(update);
      gradient.muli(0);
    }
  }

  /**
   * Returns Adam's update. {@code gradient} is already scaled by {@code 1 - MOMENTUM}, and is
   * overwritten.
   */
  private static NDArray computeAdamUpdate(Slot slot, NDArray gradient, float factor, int step) {
    slot.secondMoment.muli(SECOND_MOMENT_DECAY).addi(gradient.muli(gradient));
    double biasCorrection =
        (1 - MOMENTUM)
            * Math.sqrt((1 - Math.pow(SECOND_MOMENT_DECAY, step)) / (1 - SECOND_MOMENT_DECAY))
            / (1 - Math.pow(MOMENTUM, step));
    // The epsilon also keeps the second moments of dead units from becoming slow denormals.
    return slot.secondMoment
        .addi(1e-18f)
        .sqrt()
        .powi(-1)
        .muli(slot.firstMoment)
        .muli((float) (factor * biasCorrection));
  }

  /** Pushes a matrix's singular values towards 1 by the Newton–Schulz iteration. */
  private static NDArray orthogonalize(NDArray direction) {
    NDArray matrix = direction.reshape(direction.getShape().get(0), -1);
    boolean isTall = matrix.getShape().get(0) > matrix.getShape().get(1);
    matrix = isTall ? matrix.transpose() : matrix;
    matrix = matrix.div(matrix.square().sum().sqrt().addi(1e-12f));
    for (int step = 0; step < NEWTON_SCHULZ_STEPS; step++) {
      NDArray gram = matrix.matMul(matrix.transpose());
      NDArray polynomial = gram.matMul(gram).muli(2.0315f).addi(gram.mul(-4.7750f));
      matrix = polynomial.matMul(matrix).addi(matrix.mul(3.4445f));
    }
    matrix.muli((float) (ADAM_UPDATE_RMS * Math.sqrt((double) matrix.getShape().get(1))));
    return (isTall ? matrix.transpose() : matrix).reshape(direction.getShape());
  }
}

package dev.mien.deep.papers.training;

import ai.djl.ndarray.types.Shape;
import dev.mien.deep.nn.optim.Batches;
import dev.mien.training.data.Label;
import dev.mien.training.internal.rows.Episode;
import dev.mien.training.internal.rows.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Batches of the rows that a wrapper computes from episodes. */
public final class RowBatches implements Batches {
  private final double[][] inputs;
  private final List<Episode> episodes;

  /** Computes and stores all inputs of {@code rows}. */
  public RowBatches(Rows rows) {
    inputs = rows.computeInputs();
    episodes = rows.episodes();
  }

  @Override
  public int getSampleCount() {
    return inputs.length;
  }

  @Override
  public Shape getInputShape() {
    return new Shape(inputs[0].length);
  }

  @Override
  public long computeDigest() {
    return 31L * Arrays.deepHashCode(inputs)
        + episodes.stream().map(Episode::label).toList().hashCode();
  }

  @Override
  public Epoch startEpoch(Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, inputs.length).boxed().toList());
    Collections.shuffle(order, random);
    var nextIndex = new AtomicInteger();
    return input -> {
      int row = order.get(nextIndex.getAndIncrement() % order.size());
      for (int i = 0; i < input.length; i++) {
        input[i] = (float) inputs[row][i];
      }
      return Label.of(episodes.get(row).label()).shares();
    };
  }
}

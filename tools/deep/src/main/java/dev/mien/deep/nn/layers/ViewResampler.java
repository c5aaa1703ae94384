package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import dev.mien.impl.model.AppearanceCropper;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Resamples face crops into views. In training, the faces of a batch cycle through the views; at
 * inference, each face yields all its views, consecutively in the batch.
 */
public final class ViewResampler implements Layer {
  private final int sizePixels;
  private final NDArray verticalFilters;
  private final NDArray horizontalFilters;

  /** Creates a layer whose {@code views} are {@code sizePixels} wide. */
  public ViewResampler(Weights weights, int sizePixels, List<View> views) {
    this.sizePixels = sizePixels;
    verticalFilters =
        createFilters(weights, sizePixels, views.stream().map(View::vertical).toList());
    horizontalFilters =
        createFilters(weights, sizePixels, views.stream().map(View::horizontal).toList())
            .swapAxes(2, 3);
  }

  /** Returns a layer that resizes the whole crop. */
  public static Layer createResize(Weights weights, int sizePixels) {
    return new ViewResampler(weights, sizePixels, List.of(View.WHOLE));
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    long batchSize = input.getShape().get(0);
    return training
        ? cycleOverBatch(verticalFilters, batchSize)
            .matMul(input)
            .matMul(cycleOverBatch(horizontalFilters, batchSize))
        : verticalFilters
            .matMul(input)
            .matMul(horizontalFilters)
            .reshape(-1, 1, sizePixels, sizePixels);
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    String verticallyResampled =
        graph.addNode("MatMul", List.of(graph.addConstant(verticalFilters), input));
    return Operation.reshape(-1, 1, sizePixels, sizePixels)
        .export(
            graph,
            graph.addNode(
                "MatMul", List.of(verticallyResampled, graph.addConstant(horizontalFilters))));
  }

  private static NDArray cycleOverBatch(NDArray matrices, long batchSize) {
    long repeatCount = 1 + batchSize / matrices.getShape().get(1);
    return matrices.swapAxes(0, 1).tile(new long[] {repeatCount, 1, 1, 1}).get(":{}", batchSize);
  }

  private static NDArray createFilters(Weights weights, int sizePixels, List<View.Span> spans) {
    List<double[]> taps =
        spans.stream()
            .flatMap(span ->
                IntStream.range(0, sizePixels)
                    .mapToObj(pixel -> span.computeTaps(pixel, sizePixels)))
            .toList();
    return weights
        .createConstant(
            (row, column) -> taps.get(row)[column], taps.size(), AppearanceCropper.SIZE_PIXELS)
        .reshape(1, spans.size(), sizePixels, AppearanceCropper.SIZE_PIXELS);
  }
}

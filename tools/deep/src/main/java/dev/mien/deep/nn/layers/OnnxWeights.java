package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.InvalidProtocolBufferException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads the weights of an exported network. */
public final class OnnxWeights {
  private OnnxWeights() {}

  /**
   * Copies the initializers of {@code onnx} into {@code weights}, and returns the loaded arrays in
   * creation order.
   *
   * @throws IllegalArgumentException if {@code onnx} is invalid or has a different architecture
   */
  public static List<NDArray> load(byte[] onnx, Weights weights) {
    Map<String, TensorProto> saved = new HashMap<>();
    for (TensorProto tensor : parse(onnx).getGraph().getInitializerList()) {
      if (tensor.getName().startsWith(Weights.NAME_PREFIX)) {
        saved.put(tensor.getName(), tensor);
      }
    }
    List<NDArray> loaded = new ArrayList<>();
    for (NDArray array : weights.getAll()) {
      TensorProto tensor = saved.get(array.getName());
      if (tensor != null && tensor.getFloatDataCount() == array.size()) {
        float[] values = new float[tensor.getFloatDataCount()];
        for (int i = 0; i < values.length; i++) {
          values[i] = tensor.getFloatData(i);
        }
        Weights.overwrite(array, array.getManager().create(values, array.getShape()));
        loaded.add(array);
      }
    }
    if (loaded.isEmpty() || loaded.size() < saved.size()) {
      throw new IllegalArgumentException(
          "its network is not of this method and variant: "
              + loaded.size()
              + " of its "
              + saved.size()
              + " weight arrays match");
    }
    return loaded;
  }

  private static ModelProto parse(byte[] onnx) {
    try {
      return ModelProto.parseFrom(onnx);
    } catch (InvalidProtocolBufferException e) {
      throw new IllegalArgumentException("its network is not a valid ONNX model", e);
    }
  }
}

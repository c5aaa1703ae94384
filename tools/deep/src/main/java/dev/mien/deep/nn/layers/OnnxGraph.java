package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.util.Arrays;
import java.util.List;

/** An ONNX graph under construction. */
public final class OnnxGraph {
  private static final int IR_VERSION = 7;
  private static final int OPSET_VERSION = 13;

  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("mien");

  private OnnxGraph() {}

  /** Serializes {@code network} as an ONNX model with one input and one output vector. */
  public static byte[] export(
      Layer network, Shape inputShape, String outputName, int outputLength) {
    OnnxGraph onnx = new OnnxGraph();
    onnx.graph.addInput(createValueInfo("input", inputShape.getShape()));
    network.export(onnx, "input");
    onnx.graph
        .getNodeBuilder(onnx.graph.getNodeCount() - 1)
        .setName(outputName + "_node")
        .setOutput(0, outputName);
    onnx.graph.addOutput(createValueInfo(outputName, 1, outputLength));
    return ModelProto.newBuilder()
        .setIrVersion(IR_VERSION)
        .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPSET_VERSION))
        .setGraph(onnx.graph)
        .build()
        .toByteArray();
  }

  String addNode(String operator, List<String> inputs, AttributeProto... attributes) {
    String output = "value" + graph.getNodeCount();
    graph.addNode(
        NodeProto.newBuilder()
            .setOpType(operator)
            .addAllInput(inputs)
            .addOutput(output)
            .addAllAttribute(List.of(attributes)));
    return output;
  }

  String addConstant(NDArray array) {
    return addConstant(array, array.getShape().getShape());
  }

  /**
   * Adds {@code array} as an initializer with {@code dimensions}. A trainable array keeps its name,
   * by which fine-tuning finds it.
   */
  String addConstant(NDArray array, long... dimensions) {
    TensorProto.Builder tensor = createTensor(TensorProto.DataType.FLOAT_VALUE, dimensions);
    for (float value : array.toFloatArray()) {
      tensor.addFloatData(value);
    }
    return addInitializer(Weights.isTrainable(array) ? tensor.setName(array.getName()) : tensor);
  }

  String addScalar(double value) {
    return addInitializer(
        createTensor(TensorProto.DataType.FLOAT_VALUE).addFloatData((float) value));
  }

  String addIndices(long... values) {
    TensorProto.Builder tensor = createTensor(TensorProto.DataType.INT64_VALUE, values.length);
    Arrays.stream(values).forEach(tensor::addInt64Data);
    return addInitializer(tensor);
  }

  private TensorProto.Builder createTensor(int type, long... dimensions) {
    TensorProto.Builder tensor =
        TensorProto.newBuilder()
            .setName("constant" + graph.getInitializerCount())
            .setDataType(type);
    Arrays.stream(dimensions).forEach(tensor::addDims);
    return tensor;
  }

  private String addInitializer(TensorProto.Builder tensor) {
    graph.addInitializer(tensor);
    return tensor.getName();
  }

  static AttributeProto createIntAttribute(String name, long value) {
    return AttributeProto.newBuilder()
        .setName(name)
        .setType(AttributeProto.AttributeType.INT)
        .setI(value)
        .build();
  }

  static AttributeProto createIntsAttribute(String name, long... values) {
    AttributeProto.Builder attribute =
        AttributeProto.newBuilder().setName(name).setType(AttributeProto.AttributeType.INTS);
    Arrays.stream(values).forEach(attribute::addInts);
    return attribute.build();
  }

  private static ValueInfoProto createValueInfo(String name, long... dimensions) {
    TensorShapeProto.Builder shape = TensorShapeProto.newBuilder();
    Arrays.stream(dimensions).forEach(length -> shape.addDimBuilder().setDimValue(length));
    TypeProto.Tensor.Builder tensor =
        TypeProto.Tensor.newBuilder().setElemType(TensorProto.DataType.FLOAT_VALUE).setShape(shape);
    return ValueInfoProto.newBuilder()
        .setName(name)
        .setType(TypeProto.newBuilder().setTensorType(tensor))
        .build();
  }
}

package dev.mien.deep.nn.layers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ai.djl.Device;
import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.ParameterStore;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Mixed-precision training: runs {@code layers} in bfloat16, which halves the time of a convolution
 * on processors that support it. The weights and the exported graph stay float32.
 */
public record Bfloat16(Layer layers) implements Layer {
  private static final Path CPU_INFO_FILE = Path.of("/proc/cpuinfo");

  // DJL's own cast aborts on this type and drops gradients, so a TorchScript module does it.
  private static final Map<String, String> CAST_MODULE_FILES =
      Map.of(
          "cast/version", "3\n",
          "cast/constants.pkl", "\200\2).",
          "cast/data.pkl", "\200\2c__torch__\nCast\n)\201}(X\10\0\0\0training\210ub.",
          "cast/code/__torch__.py",
              """
              class Cast(Module):
                __parameters__ = []
                training : bool
                def forward(self: __torch__.Cast, x: Tensor) -> Tensor:
                  return torch.to(x, 15)
              """);

  private static final Model CAST_MODULE = loadCastModule();

  /** Wraps {@code layers} if the processor supports bfloat16; emulation is many times slower. */
  public static Layer wrapIfSupported(Layer layers) throws IOException {
    return Files.exists(CPU_INFO_FILE) && Files.readString(CPU_INFO_FILE).contains("_bf16")
        ? new Bfloat16(layers)
        : layers;
  }

  static NDArray cast(NDArray floats) {
    return CAST_MODULE.getBlock().forward(new ParameterStore(), new NDList(floats), true).head();
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    // Multiplying by a float32 one promotes the output back to float32.
    return layers.forward(cast(input), training).mul(input.getManager().ones(new Shape(1)));
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    return layers.export(graph, input);
  }

  @Override
  public List<NDArray> getParameters() {
    return layers.getParameters();
  }

  private static Model loadCastModule() {
    var bytes = new ByteArrayOutputStream();
    try {
      try (var zip = new ZipOutputStream(bytes)) {
        for (Map.Entry<String, String> file : CAST_MODULE_FILES.entrySet()) {
          zip.putNextEntry(new ZipEntry(file.getKey()));
          zip.write(file.getValue().getBytes(ISO_8859_1));
        }
      }
      Model module = Torch.getEngine().newModel("cast", Device.cpu());
      module.load(new ByteArrayInputStream(bytes.toByteArray()));
      return module;
    } catch (IOException | MalformedModelException e) {
      throw new IllegalStateException(
          "Cannot load the TorchScript module that casts to bfloat16", e);
    }
  }
}

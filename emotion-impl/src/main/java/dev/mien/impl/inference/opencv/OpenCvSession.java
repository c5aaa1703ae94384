package dev.mien.impl.inference.opencv;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;

import dev.mien.MienException;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.inference.NetworkSpec;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.List;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.StringVector;
import org.bytedeco.opencv.opencv_dnn.Net;

/** A network loaded into OpenCV. */
final class OpenCvSession implements InferenceSession {
  // JavaCPP would free an unclosed network too, but applications often turn that off.
  private static final Cleaner CLEANER = Cleaner.create();

  private final Net net;
  private final Mat blob;
  private final FloatPointer blobData;
  private final StringVector outputNames;
  private final MatVector results;
  private final Cleaner.Cleanable cleanable;
  private final float[] input;
  private final float[][] outputs;

  OpenCvSession(Net net, NetworkSpec network) {
    this.net = net;
    input = new float[network.inputLength()];
    outputs = new float[network.outputNames().size()][0];
    blob = new Mat(network.inputShape(), CV_32F);
    blobData = new FloatPointer(blob.data());
    outputNames = new StringVector(network.outputNames().toArray(String[]::new));
    results = new MatVector();
    List<Pointer> owned = List.of(results, outputNames, blob, net);
    cleanable = CLEANER.register(this, () -> owned.forEach(Pointer::deallocate));
    owned.forEach(Pointer::retainReference);
  }

  @Override
  public float[] getInput() {
    return input;
  }

  @Override
  public int getOutputLength(int index) {
    return outputs[index].length;
  }

  @Override
  public float[][] run() {
    if (net.isNull()) {
      throw new IllegalStateException("The network is closed");
    }
    try {
      blobData.put(input);
      net.setInput(blob);
      net.forward(results, outputNames);
      for (int i = 0; i < outputs.length; i++) {
        copyOutput(i);
      }
      return outputs;
    } catch (RuntimeException e) {
      throw OpenCvRuntime.wrapFailure("run the network", e);
    } finally {
      // Views of native memory do not keep their owner from being collected.
      Reference.reachabilityFence(this);
    }
  }

  private void copyOutput(int index) {
    Mat result = results.get(index);
    if (result.type() != CV_32F || result.empty() || !result.isContinuous()) {
      throw new MienException(
          "output " + index + " is not a non-empty, contiguous array of floats");
    }
    int length = Math.toIntExact(result.total());
    if (outputs[index].length != length) {
      outputs[index] = new float[length];
    }
    new FloatPointer(result.data()).get(outputs[index]);
  }

  @Override
  public void close() {
    cleanable.clean();
  }
}

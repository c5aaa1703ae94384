package dev.mien.impl.model.io;

import static dev.mien.impl.model.Checks.require;

import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.LogLinearEnsemble;
import dev.mien.impl.model.NearestNeighbors;
import dev.mien.impl.model.NetworkClassifier;
import dev.mien.impl.model.PairwiseSvm;
import dev.mien.impl.model.RandomForest;
import dev.mien.impl.model.SmileClassifier;
import dev.mien.impl.model.Voters;
import dev.mien.impl.model.VotingClassifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.zip.CRC32;
import smile.classification.SVM;

/** Reads and writes classifiers. Invalid input is an {@link IllegalArgumentException}. */
public final class ClassifierCodec {
  private static final String SVM_KIND = "svm";
  private static final String KNN_KIND = "knn";
  private static final String FOREST_KIND = "forest";
  private static final String NETWORK_KIND = "network";
  private static final String BLEND_KIND = "blend";

  private ClassifierCodec() {}

  /** Returns the contents of a classifier's part of a model file. */
  public static byte[] encode(Classifier classifier) {
    BinaryWriter out = new BinaryWriter();
    write(classifier, out);
    return out.toBytes();
  }

  /** Reads what {@link #encode} returned. */
  public static Classifier decode(byte[] bytes) {
    return BinaryReader.readFully(
        bytes,
        in -> {
          String kind = in.readString();
          return switch (kind) {
            case NETWORK_KIND -> readNetwork(in);
            case BLEND_KIND -> readEnsemble(in);
            default -> readSimple(kind, in);
          };
        });
  }

  private static void write(Classifier classifier, BinaryWriter out) {
    switch (classifier) {
      case PairwiseSvm svm -> {
        out.writeString(SVM_KIND)
            .writeLabels(svm.labels())
            .writeInt(svm.inputLength())
            .writeFloat(svm.kernelWidth());
        for (SVM<double[]> machine : svm.machines()) {
          out.writeMatrix(machine.instances())
              .writeVector(machine.weights())
              .writeFloat(machine.intercept());
        }
        out.writeMatrix(svm.calibrationWeights());
      }
      case VotingClassifier(var labels, Voters voters, double floor, double power) -> {
        switch (voters) {
          case NearestNeighbors knn -> {
            out.writeString(KNN_KIND).writeLabels(labels).writeInt(knn.inputLength());
            Arrays.stream(knn.rowsByClass()).forEach(out::writeMatrix);
            out.writeInt(knn.neighborCount());
          }
          case RandomForest forest ->
              ForestCodec.write(forest, out.writeString(FOREST_KIND).writeLabels(labels));
        }
        out.writeFloat(floor).writeFloat(power);
      }
      case LogLinearEnsemble ensemble -> {
        write(ensemble.trained(), out.writeString(BLEND_KIND));
        write(ensemble.prior(), out);
        out.writeFloat(ensemble.weight())
            .writeVector(ensemble.factors())
            .writeInt(ensemble.priorDecidesNeutral() ? 1 : 0);
      }
      case NetworkClassifier network ->
          out.writeString(NETWORK_KIND)
              .writeLabels(network.labels())
              .writeInt(network.inputLength())
              .writeBytes(network.onnx())
              .writeInt(computeChecksum(network));
    }
  }

  /** Reads a kind that an ensemble may hold. */
  private static SmileClassifier readSimple(String kind, BinaryReader in) {
    return switch (kind) {
      case SVM_KIND -> readSvm(in);
      case KNN_KIND -> readVoting(in, ClassifierCodec::readNeighbors);
      case FOREST_KIND -> readVoting(in, ForestCodec::read);
      case NETWORK_KIND, BLEND_KIND ->
          throw new IllegalArgumentException("a blend cannot hold a " + kind);
      default -> throw new IllegalArgumentException("a classifier is of the unknown kind " + kind);
    };
  }

  private static PairwiseSvm readSvm(BinaryReader in) {
    List<String> labels = in.readLabels();
    int inputLength = in.readInt();
    double kernelWidth = in.readFloat();
    List<SVM<double[]>> machines = new ArrayList<>();
    for (int pair = 0; pair < labels.size() * (labels.size() - 1) / 2; pair++) {
      double[][] vectors = in.readMatrix(inputLength);
      machines.add(
          new SVM<>(
              PairwiseSvm.createKernel(kernelWidth),
              vectors,
              in.readVector(vectors.length),
              in.readFloat()));
    }
    double[][] calibration = in.readMatrix(machines.size() + 1);
    require(
        calibration.length == labels.size() - 1,
        "the calibration has %d rows, but must have %d"
            .formatted(calibration.length, labels.size() - 1));
    return new PairwiseSvm(labels, kernelWidth, machines, calibration);
  }

  private static VotingClassifier readVoting(
      BinaryReader in, BiFunction<BinaryReader, Integer, Voters> readVoters) {
    List<String> labels = in.readLabels();
    return new VotingClassifier(
        labels, readVoters.apply(in, labels.size()), in.readFloat(), in.readFloat());
  }

  private static NearestNeighbors readNeighbors(BinaryReader in, int classCount) {
    int inputLength = in.readInt();
    double[][][] rowsByClass = new double[classCount][][];
    Arrays.setAll(rowsByClass, _ -> in.readMatrix(inputLength));
    return new NearestNeighbors(rowsByClass, in.readInt());
  }

  private static LogLinearEnsemble readEnsemble(BinaryReader in) {
    SmileClassifier trained = readSimple(in.readString(), in);
    SmileClassifier prior = readSimple(in.readString(), in);
    return new LogLinearEnsemble(
        trained, prior, in.readFloat(), in.readVector(trained.labels().size()), in.readInt() != 0);
  }

  private static NetworkClassifier readNetwork(BinaryReader in) {
    var network = new NetworkClassifier(in.readLabels(), in.readInt(), in.readBytes());
    require(in.readInt() == computeChecksum(network), "a classifier's network fails its checksum");
    return network;
  }

  /** Native code is the first to parse the network, so this is the reader's only check of it. */
  private static int computeChecksum(NetworkClassifier network) {
    CRC32 crc = new CRC32();
    crc.update(
        new BinaryWriter().writeInt(network.inputLength()).writeBytes(network.onnx()).toBytes());
    return (int) crc.getValue();
  }
}

package dev.mien.impl.model.io;

import static dev.mien.impl.model.Checks.requireInRange;
import static dev.mien.impl.model.Checks.requirePositive;

import dev.mien.impl.model.RandomForest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import smile.base.cart.DecisionNode;
import smile.base.cart.Node;
import smile.base.cart.OrdinalNode;

/** Reads and writes the trees of a random forest, in preorder. */
final class ForestCodec {
  private static final int LEAF = -1;
  private static final int MAX_ROWS_IN_LEAF = 1 << 24;

  private ForestCodec() {}

  static void write(RandomForest forest, BinaryWriter out) {
    out.writeInt(forest.inputLength()).writeInt(forest.trees().size());
    forest.trees().forEach(tree -> writeNode(tree, out));
  }

  static RandomForest read(BinaryReader in, int classCount) {
    int inputLength = in.readInt();
    List<Node> trees = new ArrayList<>();
    for (int remaining = in.readCount(Integer.BYTES); remaining > 0; remaining--) {
      trees.add(readNode(in, inputLength, classCount, 0));
    }
    return new RandomForest(inputLength, classCount, trees);
  }

  private static void writeNode(Node node, BinaryWriter out) {
    if (node instanceof OrdinalNode split) {
      out.writeInt(split.feature()).writeFloat(RandomForest.findThreshold(split));
      writeNode(split.trueChild(), out);
      writeNode(split.falseChild(), out);
    } else {
      out.writeInt(LEAF);
      Arrays.stream(((DecisionNode) node).count()).forEach(out::writeInt);
    }
  }

  private static Node readNode(BinaryReader in, int inputLength, int classCount, int depth) {
    int feature = in.readInt();
    if (feature == LEAF) {
      int[] counts = new int[classCount];
      for (int i = 0; i < classCount; i++) {
        counts[i] = in.readInt();
        requireInRange("a leaf's count for one class", counts[i], 0, MAX_ROWS_IN_LEAF);
      }
      requirePositive("a leaf's total count", Arrays.stream(counts).sum());
      return new DecisionNode(counts);
    }
    requireInRange("a tree's feature index", feature, 0, inputLength - 1L);
    requireInRange("a tree's depth", depth + 1, 0, RandomForest.MAX_DEPTH);
    double threshold = in.readFloat();
    Node lower = readNode(in, inputLength, classCount, depth + 1);
    Node upper = readNode(in, inputLength, classCount, depth + 1);
    return new OrdinalNode(feature, threshold, 0, 0, lower, upper);
  }
}

package dev.mien.deep.nn.optim;

import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import dev.mien.deep.nn.layers.Torch;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.internal.AtomicFile;
import dev.mien.training.Networks;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * The state of a run after a whole epoch.
 *
 * @param file the checkpoint file
 */
public record Checkpoint(Path file) {
  /**
   * Returns the checkpoint in {@code directory} whose file name is a hash of {@code description}.
   */
  public static Checkpoint of(Path directory, String description) {
    UUID name = UUID.nameUUIDFromBytes(description.getBytes(StandardCharsets.UTF_8));
    return new Checkpoint(directory.resolve(name + Networks.CHECKPOINT_SUFFIX));
  }

  void save(NDList arrays, int completedEpochs) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    AtomicFile.write(
        file,
        temporaryFile -> {
          try (var out =
              new DataOutputStream(
                  new BufferedOutputStream(Files.newOutputStream(temporaryFile)))) {
            out.writeInt(completedEpochs);
            arrays.encode(out);
          }
        });
  }

  /**
   * Restores {@code arrays} and returns the number of completed epochs, or 0 if there is no file.
   */
  int restore(NDList arrays) throws IOException {
    if (!Files.exists(file)) {
      return 0;
    }
    try (var in = new DataInputStream(Files.newInputStream(file));
        NDManager manager = Torch.newManager()) {
      int completedEpochs = in.readInt();
      NDList saved = NDList.decode(manager, in.readAllBytes());
      arrays.forEach(array -> Weights.overwrite(array, saved.get(array.getName())));
      return completedEpochs;
    } catch (IOException | RuntimeException e) {
      throw new IOException(
          "Cannot read the checkpoint " + file + ": delete it to restart training", e);
    }
  }
}

package dev.mien.dlib;

import dev.mien.MienException;
import dev.mien.dlib.Dlib.ShapePredictor;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the user's shape predictor, and loads it once for all finders. */
final class PredictorFile {
  static final String PROPERTY = "mien.dlib.predictor";
  private static final String ENVIRONMENT_VARIABLE = "MIEN_DLIB_PREDICTOR";
  private static final String DEBIAN_PATH = "/usr/share/dlib/shape_predictor_68_face_landmarks.dat";
  private static final String INSTALL_HINT =
      "Install Debian's libdlib-data, or unpack shape_predictor_68_face_landmarks.dat.bz2 from"
          + " https://github.com/davisking/dlib-models and give its path in the system property "
          + PROPERTY
          + " or the environment variable "
          + ENVIRONMENT_VARIABLE
          + ". That file's terms exclude commercial use.";

  private static final Map<Path, ShapePredictor> loaded = new HashMap<>();

  private PredictorFile() {}

  static Path resolvePath() {
    return Path.of(
            Stream.of(System.getProperty(PROPERTY), System.getenv(ENVIRONMENT_VARIABLE))
                .filter(setting -> setting != null && !setting.isBlank())
                .findFirst()
                .orElse(DEBIAN_PATH))
        .toAbsolutePath();
  }

  static synchronized ShapePredictor load() {
    return loaded.computeIfAbsent(resolvePath(), file -> NativeObjects.create(() -> read(file)));
  }

  private static ShapePredictor read(Path file) {
    String messagePrefix = "Cannot load dlib's shape predictor from " + file + ": ";
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new MienException(messagePrefix + "no readable file is there. " + INSTALL_HINT);
    }
    try (FileChannel channel = FileChannel.open(file)) {
      if (channel.size() == 0) {
        throw new EOFException("it is empty");
      }
      return new ShapePredictor(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
    } catch (IOException | RuntimeException e) {
      throw new MienException(messagePrefix + e.getMessage() + ". " + INSTALL_HINT, e);
    }
  }
}

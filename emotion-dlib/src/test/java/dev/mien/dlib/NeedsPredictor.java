package dev.mien.dlib;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips a test on a machine that has dlib's headers, but not its shape predictor. */
final class NeedsPredictor implements BeforeEachCallback {
  @Override
  public void beforeEach(ExtensionContext context) {
    assumeTrue(Files.exists(PredictorFile.resolvePath()), "Needs libdlib-data");
  }
}

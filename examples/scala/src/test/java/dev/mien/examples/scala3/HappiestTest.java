package dev.mien.examples.scala3;

import static dev.mien.examples.fixtures.Portraits.NEUTRAL;
import static dev.mien.examples.fixtures.Portraits.SMILING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.examples.fixtures.Portraits;
import dev.mien.examples.fixtures.Program;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HappiestTest {
  @Test
  void ranksSmileFirstAndImageWithoutFaceLast(@TempDir Path directory) throws Exception {
    Path empty = directory.resolve("empty.png");
    ImageIO.write(Portraits.renderEmptyFrame(), "png", empty.toFile());

    assertThat(Program.run("dev.mien.examples.scala3.happiest", NEUTRAL, empty, SMILING))
        .satisfiesExactly(
            line -> assertThat(line).endsWith("%  " + SMILING),
            line -> assertThat(line).endsWith("%  " + NEUTRAL),
            line -> assertThat(line).endsWith(empty + " has no readable face"));
  }
}

package dev.mien.examples.basics;

import static dev.mien.examples.fixtures.Portraits.NEUTRAL;
import static dev.mien.examples.fixtures.Portraits.SMILING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.examples.fixtures.Portraits;
import dev.mien.examples.fixtures.Program;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BasicsTest {
  @Test
  void photoPrintsTheExpressionInEachFile() throws Exception {
    assertThat(Program.run("Photo", SMILING, NEUTRAL))
        .satisfiesExactly(
            line -> assertThat(line).startsWith(SMILING + ": [HAPPINESS"),
            line -> assertThat(line).startsWith(NEUTRAL + ": [NEUTRAL"));
  }

  @Test
  void watchPrintsTheTimestampOfEachFrame(@TempDir Path directory) throws Exception {
    Path file =
        Portraits.writeVideo(
            Portraits.renderTwoVisits().subList(0, 2), directory.resolve("short.mp4"));

    assertThat(Program.run("Watch", file))
        .map(line -> line.substring(0, line.lastIndexOf(' ')))
        .containsExactly("0 ms: NEUTRAL", "100 ms: NEUTRAL");
  }

  @Test
  void clipDerivesTimestampsFromFrameRate() throws Exception {
    assertThat(Program.run("Clip", 25, SMILING, SMILING, SMILING))
        .map(line -> line.substring(0, line.lastIndexOf(' ')))
        .containsExactly("0 ms: HAPPINESS", "40 ms: HAPPINESS", "80 ms: HAPPINESS");
  }
}

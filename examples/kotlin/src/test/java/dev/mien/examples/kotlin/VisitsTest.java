package dev.mien.examples.kotlin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.examples.fixtures.Portraits;
import dev.mien.examples.fixtures.Program;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VisitsTest {
  @Test
  void summarizesEachVisit(@TempDir Path directory) throws Exception {
    Path video = Portraits.writeVideo(Portraits.renderTwoVisits(), directory.resolve("visits.mp4"));

    assertThat(Program.run("dev.mien.examples.kotlin.VisitsKt", video))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("Person 1 stayed").endsWith("mostly neutral"),
            line -> assertThat(line).startsWith("Person 2 stayed").endsWith("mostly happiness"));
  }
}

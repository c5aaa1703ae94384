package dev.mien.examples.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.examples.fixtures.Portraits;
import dev.mien.examples.fixtures.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KioskWindowTest {
  @Test
  void showsVisitSwitchesWrapperAndCloses(@TempDir Path directory) throws Exception {
    Path video = Portraits.writeVideo(Portraits.renderTwoVisits(), directory.resolve("visits.mp4"));
    List<String> command =
        new ArrayList<>(List.of("xvfb-run", "-a", "-s", "-screen 0 1280x800x24"));
    command.addAll(
        Program.createJavaCommand(
            KioskRobot.class.getName(), video, Path.of("target", "kiosk.png")));

    assertThat(Program.run(new ProcessBuilder(command)))
        .containsExactly("saw a smile", "saw a fresh timeline", "saw a smile", "closed");
  }
}

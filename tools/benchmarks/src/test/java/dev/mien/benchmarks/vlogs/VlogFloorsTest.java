package dev.mien.benchmarks.vlogs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.benchmarks.TestInputs;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.benchmarks.vlogs.VlogProtocol.Condition;
import dev.mien.benchmarks.vlogs.VlogProtocol.Split;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The bundled model on ordinary speech. The held-out clips are never used here. */
class VlogFloorsTest {
  private List<Path> files;

  @BeforeEach
  void listTuningClips() throws IOException {
    files = Split.TUNING.select(TestInputs.assumeData().listFiles("vlogs"));
  }

  private static Map<Condition, VlogResults> run(List<Path> clips, Condition... conditions) {
    Map<Condition, VlogResults> results = new EnumMap<>(Condition.class);
    VlogProtocol.run(BenchmarkRunner.of(new ModelOption(), List.of()), clips, Set.of(conditions))
        .forEach((condition, bySystem) -> results.put(condition, bySystem.getFirst()));
    return results;
  }

  @Test
  void speechGivesFewFalseAlarmsAndOneIdForEachPerson() {
    var results = run(files.subList(0, 12), Condition.FULL_RATE, Condition.LOW_RATE);

    assertThat(results.values())
        .allSatisfy(result -> {
          assertThat(result.getFalseAlarmRate()).isLessThanOrEqualTo(0.04);
          assertThat(result.getAnsweredFraction()).isGreaterThanOrEqualTo(0.97);
          assertThat(result.getLabelFraction(Emotion.HAPPINESS)).isGreaterThanOrEqualTo(0.12);
          assertThat(result.getIdsPerPerson()).isLessThanOrEqualTo(1.2);
        });
    assertThat(results.get(Condition.FULL_RATE).getChangesPerMinute(Vlog.FRAME_RATE))
        .isLessThanOrEqualTo(16);
  }

  @Test
  void falseAlarmsDoNotGrowWithTime() {
    assertThat(run(files.subList(12, 16), Condition.DRIFT).get(Condition.DRIFT).getFalseAlarmRate())
        .isLessThanOrEqualTo(0.04);
  }

  @Test
  void idsSurviveNoiseButNotAChangeOfPerson() {
    var results = run(files.subList(16, 20), Condition.DIM, Condition.SWAP, Condition.GRAY_SWAP);

    assertThat(results.get(Condition.DIM).getIdsPerPerson()).isLessThanOrEqualTo(1.5);
    assertThat(results.get(Condition.SWAP).getNewIdFraction()).isOne();
    assertThat(results.get(Condition.GRAY_SWAP).getNewIdFraction()).isGreaterThanOrEqualTo(0.75);
  }
}

package dev.mien.training.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.spi.FeatureHistory;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.measure.MeasuredFace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SyntheticSequenceGeneratorTest {
  private static final double[] AVERAGE_NEUTRAL = {0, 0};
  private static final List<MeasuredFace> FACES =
      List.of(createFace(Label.of("neutral"), 0, 0), createFace(Label.of("surprise"), 1, 0));

  @Test
  void drawsAllLabelsEquallyOftenByDefault() {
    assertThat(draw(SequenceRecipe.DEFAULT))
        .hasSize(200)
        .filteredOn(it -> it.label().equals("neutral"))
        .hasSize(100);
  }

  @Test
  void startsPairsFromTheirOwnRestingFace() {
    var pair = new SequenceRecipe.Pair(new double[] {0, 5}, createFace(Label.of("surprise"), 1, 5));

    List<FeatureHistory> histories = drawSurprise(pair);

    assertThat(histories)
        .filteredOn(history -> history.stepsAgo(0)[1] == 5)
        .hasSizeBetween(35, 65)
        .allSatisfy(history -> assertThat(history.stepsAgo(0)[0]).isBetween(0.7, 1.0))
        .filteredOn(history -> history.resting()[1] == 5)
        .hasSizeGreaterThan(20);
  }

  @Test
  void skipsPairsWhoseVotesContradictTheirLabel() {
    var contradicted = new Label(Map.of("anger", 1.0), Optional.empty(), "surprise");

    assertThat(
            drawSurprise(
                new SequenceRecipe.Pair(new double[] {0, 5}, createFace(contradicted, 1, 5))))
        .hasSize(100)
        .allSatisfy(history -> assertThat(history.stepsAgo(0)[1]).isZero());
  }

  @Test
  void keepsPairsOutOfHeldOutEpisodes() {
    var pair = new SequenceRecipe.Pair(new double[] {0, 5}, createFace(Label.of("surprise"), 1, 5));
    var recipe = new SequenceRecipe(1, 1, 0.7, List.of(pair), 1);

    assertThat(
            new SyntheticSequenceGenerator(FACES, "neutral", AVERAGE_NEUTRAL, recipe)
                .drawHeldOut(FACES, 1))
        .hasSize(2)
        .allSatisfy(episode -> assertThat(episode.history().get().stepsAgo(0)[1]).isZero());
  }

  private static List<FeatureHistory> drawSurprise(SequenceRecipe.Pair pair) {
    return draw(new SequenceRecipe(1, 1, 0.7, List.of(pair), 0.5)).stream()
        .filter(episode -> episode.label().equals("surprise"))
        .map(episode -> episode.history().get())
        .toList();
  }

  private static List<Episode> draw(SequenceRecipe recipe) {
    return new SyntheticSequenceGenerator(FACES, "neutral", AVERAGE_NEUTRAL, recipe)
        .draw(FACES, 200, 1);
  }

  private static MeasuredFace createFace(Label label, double... features) {
    var sample = new Sample(label.original(), Optional.empty(), label, () -> null);
    return new MeasuredFace(sample, features, features, new double[3]);
  }
}

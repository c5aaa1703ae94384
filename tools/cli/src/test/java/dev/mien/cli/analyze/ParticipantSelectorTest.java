package dev.mien.cli.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.EmotionScores;
import dev.mien.cli.TestScores;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ParticipantSelectorTest {
  private final ParticipantSelector selector = new ParticipantSelector();

  @Test
  void ignoresBystanderWhoIsBrieflyTheMainFace() {
    for (int i = 0; i < 5; i++) {
      assertThat(update(1, 1, 2)).hasValue(1);
    }
    assertThat(update(2, 2)).isEmpty();
    assertThat(update(1, 1, 2)).hasValue(1);
    assertThat(selector.isParticipant(2)).isFalse();
  }

  @Test
  void acceptsParticipantWhoReturnsUnderNewId() {
    update(1, 1);
    assertThat(update(3, 3)).hasValue(3);
    assertThat(selector.isParticipant(1)).isTrue();
  }

  private OptionalLong update(long mainFaceId, long... visibleIds) {
    return selector.update(
        LongStream.of(visibleIds)
            .mapToObj(id -> EmotionScores.builder().face(TestScores.createFace(id)).build())
            .toList(),
        OptionalLong.of(mainFaceId));
  }
}

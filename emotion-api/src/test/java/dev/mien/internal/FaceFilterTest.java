package dev.mien.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mien.EmotionRecognizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaceFilterTest {
  @Test
  void acceptsOnlyLargeEnoughFaceCenteredInRegion() {
    var filter = new FaceFilter(0.5, 0, 0.5, 0.5, 0.1);

    assertThat(filter.accepts(330, 230, 65, 640, 480)).isTrue();
    assertThat(filter.accepts(650, -5, 65, 640, 480)).isTrue();
    assertThat(filter.accepts(310, 230, 65, 640, 480)).isFalse();
    assertThat(filter.accepts(330, 250, 65, 640, 480)).isFalse();
    assertThat(filter.accepts(330, 230, 63, 640, 480)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"-0.1,0,1,1", "0,0,0,1", "0.5,0,0.6,1", "0,NaN,1,1", "100,50,320,240"})
  void builderRejectsInvalidRegion(double x, double y, double width, double height) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EmotionRecognizer.builder().region(x, y, width, height))
        .withMessageContaining("fractions of the frame");
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.1, 80, Double.NaN})
  void builderRejectsInvalidMinFaceSize(double fraction) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EmotionRecognizer.builder().minFaceSize(fraction))
        .withMessageEndingWith("but was " + fraction);
  }
}

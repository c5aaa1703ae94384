package dev.mien.benchmarks.faces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.benchmarks.TestInputs;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.support.ModelOption;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The bundled model on people in real masks. */
class MaskFloorsTest {
  private static final double MAX_LABELLED_FRACTION = 0.06;

  @Test
  void fewMaskedFacesGetALabel() throws IOException {
    var masks = TestInputs.assumeData().listFiles("masks");

    var results =
        BenchmarkRunner.of(new ModelOption(), List.of()).runPhotos(masks, Images::read).getFirst();

    assertThat(results).hasSize(200);
    assertThat(Masks.computeLabelledFraction(results)).isLessThanOrEqualTo(MAX_LABELLED_FRACTION);
  }
}

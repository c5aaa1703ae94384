package dev.mien;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class RestingFaceTest {
  @Test
  void writesNewestFormatEvenWithoutFinderAndActions() {
    var restingFace = RestingFace.of(42, "", new double[] {0.5});
    byte[] bytes = restingFace.toBytes();

    assertThat(ByteBuffer.wrap(bytes).getInt(Long.BYTES)).isEqualTo(2);
    assertThat(RestingFace.fromBytes(bytes)).isEqualTo(restingFace);
  }
}

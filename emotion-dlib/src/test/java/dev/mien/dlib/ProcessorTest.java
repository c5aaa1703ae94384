package dev.mien.dlib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.EmotionRecognizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
@ExtendWith(NeedsPredictor.class)
class ProcessorTest {
  @Test
  void usesAvx2WhereTheProcessorHasIt() throws IOException {
    boolean hasAvx2 = Files.readString(Path.of("/proc/cpuinfo")).contains(" avx2");
    assertThat(analyzeSmilingPortrait()).contains("HAPPINESS", "AVX2 " + hasAvx2);
  }

  @Test
  void runsWithoutAvx2() throws IOException {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dmien.root=" + Portraits.ROOT,
            "-D" + PredictorFile.PROPERTY + "=" + PredictorFile.resolvePath(),
            "-cp",
            System.getProperty("java.class.path"),
            ProcessorTest.class.getName());
    java.environment().put("OPENCV_CPU_DISABLE", "AVX2");
    byte[] output = java.redirectErrorStream(true).start().getInputStream().readAllBytes();
    assertThat(new String(output, UTF_8)).contains("HAPPINESS", "AVX2 false");
  }

  public static void main(String[] args) throws IOException {
    System.out.println(analyzeSmilingPortrait());
  }

  private static String analyzeSmilingPortrait() throws IOException {
    try (EmotionRecognizer recognizer = Portraits.withDlib().build()) {
      return recognizer.push(Portraits.SMILING).top()
          + ", AVX2 "
          + Files.readString(Path.of("/proc/self/maps")).contains("-avx2/libjniDlib");
    }
  }
}

package dev.mien.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A forked JVM, for testing start-up, other JVM options and standard error. */
final class ForkedJvm {
  private static final String NATIVE_JAR_SUFFIX = "-[\\d.-]+-(linux|macosx|windows)-\\w+\\.jar";

  private final List<String> options =
      new ArrayList<>(
          List.of(
              "-XX:TieredStopAtLevel=1",
              "-XX:+UseSerialGC",
              // Newer JDKs, and SLF4J without a provider, print notices of their own.
              "--enable-native-access=ALL-UNNAMED",
              "-Dslf4j.internal.verbosity=ERROR",
              "-Djava.awt.headless=true",
              "-D" + ImageSamples.OLD_CODECS + "=" + Boolean.getBoolean(ImageSamples.OLD_CODECS),
              "-Dmien.root=" + System.getProperty("mien.root")));
  private String classPath = System.getProperty("java.class.path");
  private Duration timeout = Duration.ofMinutes(5);
  private boolean requiresEmptyStandardError = true;

  ForkedJvm withOptions(String... jvmOptions) {
    options.addAll(List.of(jvmOptions));
    return this;
  }

  ForkedJvm withTimeout(Duration timeout) {
    this.timeout = timeout;
    return this;
  }

  ForkedJvm allowingStandardError() {
    requiresEmptyStandardError = false;
    return this;
  }

  ForkedJvm withoutNatives() {
    classPath =
        Arrays.stream(classPath.split(File.pathSeparator))
            .filter(entry -> !entry.matches(".*" + NATIVE_JAR_SUFFIX))
            .collect(joining(File.pathSeparator));
    return this;
  }

  ForkedJvm replacingNatives(String preset, Path jar) {
    classPath =
        Arrays.stream(classPath.split(File.pathSeparator))
            .map(entry -> entry.matches(".*" + preset + NATIVE_JAR_SUFFIX) ? jar.toString() : entry)
            .collect(joining(File.pathSeparator));
    return this;
  }

  /**
   * Runs {@code mainClass}, asserts exit status 0 and by default an empty standard error, and
   * returns its output lines.
   */
  List<String> run(Class<?> mainClass, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-cp", classPath, mainClass.getName()));
    Arrays.stream(arguments).map(Object::toString).forEach(command::add);
    Path out = Files.createTempFile("mien", ".out");
    Path err = Files.createTempFile("mien", ".err");
    var builder =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    // The launcher announces these on standard error.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    Process process = builder.start();
    try {
      assertThat(process.waitFor(timeout.toSeconds(), TimeUnit.SECONDS)).as("ended").isTrue();
      String standardOutput = new String(Files.readAllBytes(out), UTF_8);
      String standardError = new String(Files.readAllBytes(err), UTF_8);
      assertThat(process.exitValue())
          .as("exit status after %s%s", standardOutput, standardError)
          .isZero();
      if (requiresEmptyStandardError) {
        assertThat(standardError).as("standard error").isEmpty();
      }
      return standardOutput.lines().toList();
    } finally {
      process.destroyForcibly().waitFor();
      Files.delete(out);
      Files.delete(err);
    }
  }
}

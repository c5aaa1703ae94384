package dev.mien.benchmarks.speed;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Runs other programs, and chooses their cores. Needs Linux's {@code taskset}. */
final class Processes {
  private Processes() {}

  /** Every JVM and peer started afterwards inherits the cores. */
  static void setCpuAffinity(String cores) throws IOException {
    runCommand(
        "taskset",
        "--all-tasks",
        "--cpu-list",
        "--pid",
        cores,
        Long.toString(ProcessHandle.current().pid()));
  }

  /** Returns what a class's {@code main} prints in a new JVM. */
  static String runJava(Class<?> main, String argument) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return runCommand(java, "-cp", System.getProperty("java.class.path"), main.getName(), argument);
  }

  private static String runCommand(String... command) throws IOException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String output =
        new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(command[0] + " exited with status " + process.exitValue());
    }
    return output;
  }
}

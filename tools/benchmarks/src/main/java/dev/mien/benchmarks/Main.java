package dev.mien.benchmarks;

import dev.mien.benchmarks.accuracy.AccuracyCommand;
import dev.mien.benchmarks.clips.ClipsCommand;
import dev.mien.benchmarks.faces.FacesCommand;
import dev.mien.benchmarks.papers.CompareMethodsCommand;
import dev.mien.benchmarks.papers.CompareWrappersCommand;
import dev.mien.benchmarks.papers.PapersCommand;
import dev.mien.benchmarks.server.ServerCommand;
import dev.mien.benchmarks.signals.SignalsCommand;
import dev.mien.benchmarks.speed.SpeedCommand;
import dev.mien.benchmarks.stream.StreamsCommand;
import dev.mien.benchmarks.vlogs.VlogsCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code mien benchmark}. */
@Command(
    name = "mien benchmark",
    description = "Measures Mien beside its peers, and prints the manual's tables.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      AccuracyCommand.class,
      StreamsCommand.class,
      VlogsCommand.class,
      ClipsCommand.class,
      FacesCommand.class,
      SignalsCommand.class,
      SpeedCommand.class,
      ServerCommand.class,
      CompareMethodsCommand.class,
      CompareWrappersCommand.class,
      PapersCommand.class
    })
public final class Main {
  private Main() {}

  /** Runs one of the benchmarks. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "error");
    System.exit(
        new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }
}

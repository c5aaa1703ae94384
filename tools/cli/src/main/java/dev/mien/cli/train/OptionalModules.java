package dev.mien.cli.train;

import dev.mien.training.internal.fit.NetworkMethod;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * Tells the launcher which optional modules a command needs. PyTorch is a large download and dlib
 * is slow to compile, so each is built only on demand.
 */
public final class OptionalModules {
  @Option(names = "--method")
  String method = "";

  @Option(names = "--finder")
  String finder = "";

  private OptionalModules() {}

  /** Prints the Maven profile of each module that {@code mien} needs for {@code args}. */
  public static void main(String[] args) {
    findRequiredProfiles(args).forEach(System.out::println);
  }

  static List<String> findRequiredProfiles(String... args) {
    var options = new OptionalModules();
    CommandLine parser = new CommandLine(options).setExpandAtFiles(false);
    // The command itself reports invalid arguments.
    parser.getCommandSpec().parser().collectErrors(true).unmatchedArgumentsAllowed(true);
    parser.parseArgs(args);
    List<String> profiles = new ArrayList<>();
    NetworkMethod.named(options.method).ifPresent(_ -> profiles.add("deep"));
    if (options.finder.equalsIgnoreCase("dlib")) {
      profiles.add("dlib");
    }
    return profiles;
  }
}

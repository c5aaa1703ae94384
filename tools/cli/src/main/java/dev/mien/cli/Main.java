package dev.mien.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mien.Wrapper;
import java.io.PrintWriter;
import java.util.ResourceBundle;
import java.util.ServiceLoader;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code mien} command. */
@Command(
    name = "mien",
    description = "Reads facial expressions in photos and videos.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Main.VersionProvider.class,
    sortOptions = false,
    scope = ScopeType.INHERIT)
public final class Main {
  /** 128 + SIGPIPE, as a shell reports it. */
  private static final int SIGPIPE_EXIT_STATUS = 141;

  private Main() {}

  /** The POM's version, which the build writes into a resource. */
  static final class VersionProvider implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "Mien " + ResourceBundle.getBundle("dev.mien.cli.build").getString("version")
      };
    }
  }

  /** Runs the command, and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(StandardOutput.open(), new PrintWriter(System.err, true, UTF_8), args));
  }

  /** Runs the command, and returns 0 on success, 1 on failure and 2 for invalid arguments. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    CommandLine commandLine = new CommandLine(new Main());
    ServiceLoader.load(Subcommand.class).forEach(commandLine::addSubcommand);
    commandLine
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Wrapper.class, Main::parseWrapper)
        .setParameterExceptionHandler((e, _) -> handleUsageError(e, err))
        .setExecutionExceptionHandler((e, _, _) -> handleFailure(e, err));
    try {
      if (args.length == 0) {
        commandLine.usage(err);
        return ExitCode.USAGE;
      }
      int status = commandLine.execute(args);
      out.flush();
      return status;
    } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
      return handleFailure(e, err);
    } finally {
      err.flush();
    }
  }

  private static Wrapper parseWrapper(String name) {
    try {
      return Wrapper.named(name);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  private static int handleUsageError(ParameterException e, PrintWriter err) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    err.println(
        Messages.formatError(Messages.describeFailure(e) + " (see " + command + " --help)"));
    return ExitCode.USAGE;
  }

  private static int handleFailure(Throwable failure, PrintWriter err) {
    if (failure instanceof StandardOutput.PipeClosedException) {
      return SIGPIPE_EXIT_STATUS;
    }
    err.println(Messages.formatError(Messages.describeFailure(failure)));
    if (Boolean.getBoolean("mien.debug")) {
      failure.printStackTrace(err);
    }
    return ExitCode.SOFTWARE;
  }
}

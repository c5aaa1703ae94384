package dev.mien.cli.train;

import dev.mien.cli.Messages;
import dev.mien.training.Report;
import picocli.CommandLine;

/** Prints the report of a training run or an evaluation. */
final class ReportPrinter {
  private static final int MAX_LISTED_FILES = 50;

  private ReportPrinter() {}

  /** Prints the scores on standard output, and the skipped files on standard error. */
  static void printReport(Report report, CommandLine command) {
    report
        .skippedByReason()
        .forEach((reason, files) -> {
          command.getErr().println(files.size() + " " + reason + ":");
          files.stream()
              .limit(MAX_LISTED_FILES)
              .forEach(file ->
                  command.getErr().println("  " + Messages.escapeControls(file.toString())));
          if (files.size() > MAX_LISTED_FILES) {
            command.getErr().println("  and more: the --report page lists them all");
          }
        });
    report.lines().forEach(line -> command.getOut().println(Messages.escapeControls(line)));
    command.getOut().flush();
  }
}

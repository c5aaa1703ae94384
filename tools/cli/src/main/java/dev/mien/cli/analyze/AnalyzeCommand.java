package dev.mien.cli.analyze;

import static java.util.stream.Collectors.joining;

import dev.mien.EmotionRecognizer;
import dev.mien.RestingFace;
import dev.mien.cli.Messages;
import dev.mien.cli.OpenCvThreads;
import dev.mien.cli.OutputFiles;
import dev.mien.cli.ProgressBar;
import dev.mien.cli.RecognizerOptions;
import dev.mien.cli.Subcommand;
import dev.mien.cli.report.Report;
import dev.mien.cli.rows.Format;
import dev.mien.cli.rows.RowFormatter;
import dev.mien.cli.rows.RowOptions;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.StudyTags;
import dev.mien.video.MediaKind;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mien analyze}. */
@Command(name = "analyze", description = "Reads the expressions in photos, videos and directories.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class AnalyzeCommand implements Subcommand, Callable<Integer> {
  // Higher than the library's default, because a recording has no real-time deadline.
  private static final int MAX_FACES = 64;

  /** The options that affect the results, which the report lists. */
  private static final Set<String> RESULT_OPTIONS =
      Set.of(
          "--fps",
          "--from",
          "--to",
          "--model",
          "--wrapper",
          "--finder",
          "--region",
          "--min-face-size",
          "--study",
          "--resting-face");

  private enum Grouping {
    FRAME,
    VISIT,
    INTERVAL
  }

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..*",
      paramLabel = "FILE|DIRECTORY",
      description = "What to read. Default: the files that --study lists.")
  private List<Path> arguments = new ArrayList<>();

  @Option(names = "--format", paramLabel = "table|csv|jsonl", description = "Default: table.")
  private Format format = Format.TABLE;

  @Option(
      names = "--by",
      paramLabel = "frame|visit|interval",
      description =
          "A row for each face in each frame (the default), for each visit, or for each visit within each interval of --study.")
  private Grouping grouping = Grouping.FRAME;

  @Option(
      names = "--landmarks",
      description = "Adds each face's 68 points to the frames' rows, in csv and jsonl.")
  private boolean landmarks;

  @Mixin private VideoOptions videoOptions;
  @Mixin private FaceFilterOptions faceFilter;
  @Mixin private StudyOptions study;
  @Mixin private RecognizerOptions recognizer;

  @Option(
      names = "--annotate",
      paramLabel = "FILE|DIRECTORY",
      description = "Writes copies with the results drawn on.")
  private @Nullable Path annotationTarget;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Writes one HTML page that compares conditions, intervals, files and visits.")
  private @Nullable Path reportFile;

  @Mixin private OutputFiles outputs;

  private final List<String> errors = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    checkArguments();
    EmotionRecognizer.Builder builder = recognizer.createBuilder().maxFaces(MAX_FACES);
    faceFilter.configure(builder, spec.commandLine());
    try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr())) {
      List<Recording> recordings = findRecordings(bar);
      if (!recordings.isEmpty()) {
        analyze(recordings, reserveOutputs(recordings), builder, bar);
      }
    }
    return errors.isEmpty() ? 0 : 1;
  }

  private void checkArguments() {
    CommandLine command = spec.commandLine();
    videoOptions.validate(command);
    if (arguments.isEmpty() && !study.hasTable()) {
      throw new ParameterException(command, "Name a file or directory to read, or give --study");
    } else if (landmarks && (format == Format.TABLE || grouping != Grouping.FRAME)) {
      throw new ParameterException(
          command, "--landmarks needs --format csv or jsonl, and rows by frame");
    } else if (grouping == Grouping.INTERVAL && !study.hasTable()) {
      throw new ParameterException(command, "--by interval needs --study");
    }
  }

  private List<Recording> findRecordings(ProgressBar bar) throws IOException {
    Consumer<String> onError = message -> reportError(message, bar);
    Consumer<String> onWarning = warning -> printMessage("warning: " + warning, bar);
    List<Recording> recordings =
        arguments.isEmpty()
            ? study.listRecordings(onError, onWarning)
            : study.describeInputs(
                new InputFinder(annotationTarget, onError).findFiles(arguments),
                onError,
                onWarning);
    if (grouping == Grouping.INTERVAL
        && recordings.stream().allMatch(each -> each.intervals().isEmpty())) {
      throw new IOException("--by interval needs intervals, but --study names none for the inputs");
    }
    return recordings;
  }

  /**
   * Reserves all outputs, and returns the path of each annotated copy; none without {@code
   * --annotate}.
   */
  private List<Path> reserveOutputs(List<Recording> recordings) throws IOException {
    if (reportFile == null && annotationTarget == null) {
      return List.of();
    }
    List<Path> files = recordings.stream().map(Recording::file).toList();
    outputs.addInputs(files);
    outputs.addInputs(study.listInputFiles(recordings));
    outputs.addInputs(recognizer.getModelFile().stream().toList());
    if (reportFile != null) {
      if (!Set.of("html", "htm").contains(MediaKind.extension(reportFile))) {
        throw OutputFiles.createError(reportFile, "the name given to --report must end in .html");
      }
      outputs.reserve(reportFile);
    }
    return annotationTarget == null
        ? List.of()
        : AnnotatedFiles.reserveFiles(files, annotationTarget, outputs);
  }

  private void analyze(
      List<Recording> recordings,
      List<Path> annotatedFiles,
      EmotionRecognizer.Builder builder,
      ProgressBar bar)
      throws IOException {
    OpenCvThreads.disable();
    int processorCount = Runtime.getRuntime().availableProcessors();
    MemoryBudget memory = new MemoryBudget(Runtime.getRuntime().maxMemory());
    List<EmotionRecognizer> recognizers =
        Stream.generate(builder::build)
            .limit(
                Math.min(recordings.size(), Math.min(processorCount, memory.getMaxWorkerCount())))
            .toList();
    List<String> labels = recognizers.getFirst().model().labels();
    RowFormatter rows = createRows(recordings, labels);
    // The extra thread uses a processor while other workers wait, or after they have finished.
    int decoderThreadCount = processorCount == 1 ? 1 : processorCount / recognizers.size() + 1;
    var settings = new Worker.Settings(rows, videoOptions, decoderThreadCount, memory);
    List<Worker> workers = recognizers.stream().map(each -> new Worker(each, settings)).toList();
    PrintWriter out = spec.commandLine().getOut();
    Consumer<String> printRows = text -> bar.hideDuring(() -> out.append(text).flush());
    try (BatchRunner batch = new BatchRunner(workers, bar);
        Report report = reportFile == null ? null : new Report(reportFile, recordings, labels)) {
      Map<Recording, RestingFace> restingFaces =
          study.measureRestingFaces(recordings, recognizers.getFirst());
      printRows.accept(rows.formatHeader());
      batch.run(
          recordings.size(),
          i ->
              new Job(
                  recordings.get(i),
                  restingFaces.get(recordings.get(i)),
                  annotatedFiles.isEmpty() ? null : annotatedFiles.get(i),
                  report == null ? null : report.createFileReport(recordings.get(i))),
          printRows,
          job -> {
            job.errors().forEach(message -> reportError(message, bar));
            if (report != null && job.report() != null) {
              report.add(job.report(), job.errors());
            }
          });
      if (report != null) {
        report.write(formatResultOptions(), errors);
      }
    }
  }

  private RowFormatter createRows(List<Recording> recordings, List<String> labels) {
    List<StudyTags> studyTags =
        study.hasTable() ? recordings.stream().flatMap(Recording::listTags).toList() : List.of();
    var options = new RowOptions(format, labels, landmarks, studyTags);
    return switch (grouping) {
      case FRAME -> RowFormatter.byFrame(options);
      case VISIT -> RowFormatter.byVisit(options);
      case INTERVAL -> RowFormatter.byInterval(options);
    };
  }

  private String formatResultOptions() {
    return spec.commandLine().getParseResult().matchedOptionsSet().stream()
        .filter(option -> RESULT_OPTIONS.contains(option.longestName()))
        .map(option -> option.longestName() + " " + option.originalStringValues().getFirst())
        .collect(joining(" "));
  }

  private void reportError(String message, ProgressBar bar) {
    errors.add(message);
    printMessage(message, bar);
  }

  private void printMessage(String message, ProgressBar bar) {
    bar.hideDuring(() -> spec.commandLine().getErr().println(Messages.formatError(message)));
  }
}

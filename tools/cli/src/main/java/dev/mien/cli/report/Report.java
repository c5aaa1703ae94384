package dev.mien.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.mien.Emotion;
import dev.mien.cli.Messages;
import dev.mien.cli.OutputFiles;
import dev.mien.cli.Spool;
import dev.mien.cli.study.Recording;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.owasp.encoder.Encode;

/**
 * The HTML report, which contains no image and loads nothing. Each file adds to several parts of
 * the page, so each part is buffered in its own spool.
 */
public final class Report implements Closeable {
  private static final Set<Emotion> EMOTIONS_WITHOUT_VALENCE =
      Set.of(Emotion.NEUTRAL, Emotion.SURPRISE);

  private final Mustache.Compiler compiler =
      Mustache.compiler()
          .zeroIsFalse(true)
          .emptyStringIsFalse(true)
          .withEscaper(text -> Encode.forHtml(Messages.escapeControls(text)))
          .withLoader(Report::openTemplate);
  private final SpooledTemplate videoRows = new SpooledTemplate("video-rows");
  private final SpooledTemplate photoRows = new SpooledTemplate("photo-rows");
  private final SpooledTemplate sections = new SpooledTemplate("section");
  private final Path file;
  private final Palette palette;
  private final Path directory;
  private final Map<String, Object> context = new HashMap<>();
  private final StudyComparisons comparisons = new StudyComparisons();
  private long fileCount;
  private long visitCount;

  /** A template, and its accumulated output. */
  private final class SpooledTemplate implements Mustache.Lambda {
    private final Template template;
    private final Spool html = new Spool();
    private long count;

    SpooledTemplate(String name) {
      template = compiler.compile(openTemplate(name));
    }

    void add(Object view) throws IOException {
      StringWriter text = new StringWriter();
      template.execute(view, context, text);
      html.append(text.toString());
      count++;
    }

    @Override
    public void execute(Template.Fragment fragment, Writer out) throws IOException {
      html.copyTo(out);
    }
  }

  /** Starts a report on {@code recordings}, scored by a model with {@code labels}. */
  public Report(Path file, List<Recording> recordings, List<String> labels) {
    this.file = file;
    palette = new Palette(labels);
    directory = findCommonDirectory(recordings.stream().map(Recording::file).toList());
    context.put("directory", directory.toString());
    context.put(
        "legend",
        palette.labels().stream()
            .map(label -> ExpressionSummary.createFraction(label, 0, palette))
            .toList());
    boolean hasValence =
        labels.stream()
            .flatMap(label -> Emotion.ofLabel(label).stream())
            .anyMatch(emotion -> !EMOTIONS_WITHOUT_VALENCE.contains(emotion));
    context.put("hasValence", hasValence);
    context.put(
        "hasStudy",
        recordings.stream()
            .anyMatch(each -> each.participant() != null || each.joinConditions() != null));
    List<String> countHeadings = Signals.listHeadings("");
    context.put("countHeadings", countHeadings);
    context.put("rateHeadings", Signals.listHeadings(Signals.RATE_SUFFIX));
    context.put("totalsColumnCount", countHeadings.size() + (hasValence ? 4 : 3));
  }

  /** Returns an empty report on {@code recording}, which another thread may fill. */
  public FileReport createFileReport(Recording recording) {
    Path file = recording.file();
    Path name =
        directory.toString().isEmpty()
            ? file
            : file.subpath(directory.getNameCount(), file.getNameCount());
    return new FileReport(++fileCount, name.toString(), recording, palette);
  }

  /** Adds a finished file, which is incomplete if there are {@code errors}. */
  public void add(FileReport file, List<String> errors) throws IOException {
    FileReport.Photo photo = file.getPhoto().orElse(null);
    if (photo != null) {
      photoRows.add(photo);
    }
    FileReport.Video video = file.createVideo(errors).orElse(null);
    if (video != null) {
      videoRows.add(video);
      sections.add(video);
      visitCount += video.visitViews().size();
      file.addTo(comparisons);
    }
  }

  /**
   * Writes the page.
   *
   * @param settings the options that the results depend on, as they were typed
   */
  public void write(String settings, List<String> errors) throws IOException {
    List<String> contents = new ArrayList<>();
    if (videoRows.count > 0) {
      int participantCount = comparisons.getParticipantCount();
      contents.add(
          ValueFormat.formatCount(visitCount, "visit")
              + " in "
              + ValueFormat.formatCount(videoRows.count, "video")
              + (participantCount == 0
                  ? ""
                  : " of " + ValueFormat.formatCount(participantCount, "participant")));
    }
    if (photoRows.count > 0) {
      contents.add(ValueFormat.formatCount(photoRows.count, "photo"));
    }
    context.put("contents", contents.isEmpty() ? "Nothing read" : String.join(", and ", contents));
    List<Comparison.View> tables = comparisons.createViews(palette);
    context.putAll(Map.of("comparisons", tables, "hasComparisons", !tables.isEmpty()));
    context.put("settings", settings);
    context.put("errors", errors);
    context.put(
        "errorSummary", errors.isEmpty() ? "" : ValueFormat.formatCount(errors.size(), "problem"));
    context.putAll(Map.of("videos", videoRows.count, "photos", photoRows.count));
    context.putAll(Map.of("videoRows", videoRows, "photoRows", photoRows, "sections", sections));
    OutputFiles.writeAtomically(
        file,
        temporaryFile -> {
          try (Writer out = Files.newBufferedWriter(temporaryFile)) {
            compiler.compile(openTemplate("page")).execute(context, out);
          }
        });
  }

  @Override
  public void close() throws IOException {
    for (SpooledTemplate spooled : List.of(videoRows, photoRows, sections)) {
      spooled.html.close();
    }
  }

  /** Returns the longest common directory of {@code files}, or else the empty path. */
  private static Path findCommonDirectory(List<Path> files) {
    for (Path directory = files.getFirst().getParent();
        directory != null;
        directory = directory.getParent()) {
      Path candidate = directory;
      if (files.stream().allMatch(file -> file.startsWith(candidate) && !file.equals(candidate))) {
        return directory;
      }
    }
    return Path.of("");
  }

  private static Reader openTemplate(String template) {
    return new InputStreamReader(
        requireNonNull(Report.class.getResourceAsStream(template + ".html")), UTF_8);
  }
}

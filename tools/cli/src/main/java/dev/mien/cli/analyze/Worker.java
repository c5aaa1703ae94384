package dev.mien.cli.analyze;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.cli.OutputFiles;
import dev.mien.cli.report.FileReport;
import dev.mien.cli.rows.RowFormatter;
import dev.mien.cli.study.Interval;
import dev.mien.video.MediaKind;
import dev.mien.video.Photos;
import dev.mien.video.Video;
import dev.mien.video.internal.VideoWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Reads one file at a time, with a recognizer of its own. */
final class Worker implements AutoCloseable {
  private final EmotionRecognizer recognizer;
  private final Settings settings;

  /** The settings that all workers share. */
  record Settings(
      RowFormatter rows, VideoOptions videoOptions, int decoderThreadCount, MemoryBudget memory) {}

  Worker(EmotionRecognizer recognizer, Settings settings) {
    this.recognizer = recognizer;
    this.settings = settings;
  }

  /** Runs {@code job}, and passes the completed fraction to {@code progress}. */
  void run(Job job, DoubleConsumer progress) throws IOException {
    if (MediaKind.of(job.file()) == MediaKind.PHOTO) {
      readPhoto(job);
      return;
    }
    var session = new VideoSession(job, recognizer);
    try {
      readVideo(job, session, progress);
    } finally {
      // The visits so far are reported even if decoding failed.
      job.rows().append(settings.rows.formatVisits(job.recording(), session.finish()));
    }
  }

  @Override
  public void close() {
    recognizer.close();
  }

  private void readPhoto(Job job) throws IOException {
    try (var _ = settings.memory.acquireForPhoto(job.file())) {
      ImageFrame photo = Photos.read(job.file());
      List<EmotionScores> faces = recognizer.analyze(photo);
      job.rows().append(settings.rows.formatPhoto(job.recording(), faces));
      FileReport report = job.report();
      if (report != null) {
        report.addPhoto(photo, faces);
      }
      Path annotatedFile = job.annotatedFile();
      if (annotatedFile != null) {
        byte[] encoded = new Overlay().encode(photo, faces, MediaKind.extension(annotatedFile));
        OutputFiles.writeAtomically(
            annotatedFile, temporaryFile -> Files.write(temporaryFile, encoded));
      }
    }
  }

  private void readVideo(Job job, VideoSession session, DoubleConsumer progress)
      throws IOException {
    Video.Builder videoBuilder =
        settings
            .videoOptions
            .createBuilder()
            .threads(settings.decoderThreadCount)
            .onDamage(job::addError);
    try (MemoryBudget.Lease lease = settings.memory.acquireForVideo();
        Video video = videoBuilder.open(job.file())) {
      video.duration().ifPresent(duration -> checkIntervals(job, duration));
      Path annotatedFile = job.annotatedFile();
      if (annotatedFile == null) {
        readFrames(job, session, video, lease, null, progress);
      } else {
        OutputFiles.writeAtomically(
            annotatedFile,
            temporaryFile -> {
              try (var writer =
                  VideoWriter.create(temporaryFile, settings.videoOptions.getFrameRate(video))) {
                readFrames(job, session, video, lease, writer, progress);
              }
            });
      }
    }
  }

  /** Catches, among other errors, a spreadsheet that has read minutes as hours. */
  private static void checkIntervals(Job job, Duration videoDuration) {
    for (Interval interval : job.recording().intervals()) {
      if (interval.start().compareTo(videoDuration) > 0) {
        job.addError(
            "the interval '%s' starts at %s s, but the video ends at %s s"
                .formatted(
                    interval.name(),
                    interval.start().toMillis() / 1e3,
                    videoDuration.toMillis() / 1e3));
      }
    }
  }

  private void readFrames(
      Job job,
      VideoSession session,
      Video video,
      MemoryBudget.Lease lease,
      @Nullable VideoWriter writer,
      DoubleConsumer progress)
      throws IOException {
    Overlay overlay = new Overlay();
    for (ImageFrame frame : video) {
      lease.acquireForFrames(frame);
      Duration time = frame.time().orElseThrow();
      VideoSession.FrameResult result = session.push(frame);
      List<EmotionScores> faces = result.faces();
      job.rows()
          .append(
              settings.rows.formatFrame(
                  job.recording(), video.frameNumber(), time, faces, result.participantFaceId()));
      if (writer != null) {
        writer.write(overlay.draw(frame, faces).at(time.minus(settings.videoOptions.getStart())));
      }
      progress.accept(settings.videoOptions.computeProgress(video, time));
    }
    if (video.frameNumber() < 0) {
      throw new IOException("the video has no frame between --from and --to");
    }
  }
}

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.video.Video;

/** Prints the main face's expression in each frame of a file, a URL or, by default, the webcam. */
void main(String[] args) throws IOException {
  try (EmotionRecognizer recognizer = EmotionRecognizer.create();
      Video video = args.length == 0 ? Video.webcam() : openVideo(args[0])) {
    for (ImageFrame frame : video) {
      EmotionScores scores = recognizer.push(frame);
      IO.println(scores.time().toMillis() + " ms: " + scores);
    }
  }
}

Video openVideo(String source) throws IOException {
  return source.contains("://") ? Video.connect(URI.create(source)) : Video.open(Path.of(source));
}

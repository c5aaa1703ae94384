import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.video.Photos;

/** Prints the main face's expression in an image sequence, given its frame rate and its files. */
void main(String[] args) throws IOException {
  if (args.length < 2) {
    System.err.println("Usage: clip FRAME_RATE FRAME...");
    System.exit(2);
  }
  double frameRate = Double.parseDouble(args[0]);
  try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
    for (int i = 1; i < args.length; i++) {
      // Without `at`, the timestamp is the system clock's, so scores would depend on CPU speed.
      Duration time = Duration.ofMillis(Math.round(1000 * (i - 1) / frameRate));
      EmotionScores scores = recognizer.push(Photos.read(Path.of(args[i])).at(time));
      IO.println(scores.time().toMillis() + " ms: " + scores);
    }
  }
}

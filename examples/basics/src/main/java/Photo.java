import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.video.Photos;

/** Prints the expression of every face in each of the image {@code files}. */
void main(String[] files) throws IOException {
  try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
    for (String file : files) {
      List<EmotionScores> faces = recognizer.analyze(Photos.read(Path.of(file)));
      IO.println(file + ": " + (faces.isEmpty() ? "no face" : faces));
    }
  }
}

package app;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.training.TrainedModel;
import dev.mien.training.Trainer;
import dev.mien.training.data.DataSets;
import dev.mien.video.Video;
import java.io.IOException;
import java.nio.file.Path;

/** Trains a model, reads a video with it, then runs the manual's program, in one process. */
public final class WithOptionalModules {
  private WithOptionalModules() {}

  /** Takes a finder's name, a video file, a data set's directory and an image file. */
  public static void main(String[] args) throws IOException {
    TrainedModel model = new Trainer().finder(args[0]).train(DataSets.read(Path.of(args[2])));
    model.report().save(Path.of("report.html"));
    int frameCount = 0;
    try (EmotionRecognizer recognizer = model.recognizer().build();
        Video video = Video.open(Path.of(args[1]))) {
      for (ImageFrame frame : video) {
        recognizer.push(frame);
        frameCount++;
      }
    }
    if (frameCount == 0) {
      throw new IOException(args[1] + " gave no frames");
    }
    Hello.main(new String[] {args[3]});
  }
}

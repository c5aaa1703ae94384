package dev.mien.benchmarks.papers;

import dev.mien.Emotion;
import dev.mien.Wrapper;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.Table;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.training.Evaluation;
import dev.mien.training.Progress;
import dev.mien.training.data.DataSets;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints the table of the wrappers on the methods page. */
@Command(
    name = "wrappers",
    description = "Cross-validate the five wrappers on RAVDESS, with and without the resting face.")
public final class CompareWrappersCommand implements Callable<Void> {
  private static final double FRAME_RATE = 3;

  @Mixin private Inputs inputs = new Inputs();

  @Override
  public Void call() throws IOException {
    List<Sample> clips =
        DataSets.reader()
            .foldersAsClips()
            .frameRate(FRAME_RATE)
            .read(inputs.resolveData("ravdess"))
            .forTraining();
    var comparison = new ClipComparison(clips, Progress.NONE);
    var table =
        new Table(
            "Wrappers",
            "Wrapper",
            List.of(
                "Whole clip, a stranger",
                "Whole clip, with the resting face",
                "Peak, a stranger",
                "Peak, with the resting face"));
    for (Wrapper wrapper : Wrappers.NAMES) {
      List<Evaluation> trials =
          List.of(
              comparison.evaluateMean(wrapper, false),
              comparison.evaluateMean(wrapper, true),
              comparison.evaluatePeak(wrapper, false),
              comparison.evaluatePeak(wrapper, true));
      table.printRow(wrapper.name(), trials, CompareWrappersCommand::formatCell);
    }
    int answered = comparison.evaluatePeak(Wrapper.STATIC, false).answered().size();
    System.out.printf("%n%d of %d clips were answered.%n", answered, clips.size());
    return null;
  }

  private static String formatCell(Evaluation scores) {
    double neutral = scores.recall(Emotion.NEUTRAL);
    return String.format(Locale.ROOT, "%.1f%%", 100 * scores.meanRecall())
        + (Double.isNaN(neutral) ? "" : String.format(Locale.ROOT, " (%.0f%%)", 100 * neutral));
  }
}

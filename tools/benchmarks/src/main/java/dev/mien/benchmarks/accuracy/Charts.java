package dev.mien.benchmarks.accuracy;

import static dev.mien.benchmarks.support.Plot.TEXT_COLOR;
import static dev.mien.benchmarks.support.Table.formatEmotion;

import dev.mien.Emotion;
import dev.mien.benchmarks.support.Plot;
import dev.mien.training.Evaluation;
import java.util.Arrays;

/** Draws an evaluation as SVG. */
final class Charts {
  private Charts() {}

  static String drawConfusion(Evaluation result) {
    Plot chart = new Plot("Answer", "Label");
    int[][] counts = result.confusion();
    double cell = 1.0 / counts.length;
    for (Emotion truth : Emotion.values()) {
      int row = truth.ordinal();
      chart.drawText(-0.085, (row + 0.5) * cell, TEXT_COLOR, formatEmotion(truth));
      chart.drawText((row + 0.5) * cell, 1.04, TEXT_COLOR, formatEmotion(truth));
      for (int column = 0; column < counts.length; column++) {
        double fraction = (double) counts[row][column] / Math.max(1, sumCounts(counts[row]));
        chart.drawSquare(column * cell, row * cell, cell, 0.03 + 0.97 * fraction);
        chart.drawText(
            (column + 0.5) * cell,
            (row + 0.5) * cell,
            fraction > 0.55 ? "white" : TEXT_COLOR,
            Integer.toString(counts[row][column]));
      }
    }
    return chart.toSvg();
  }

  static String drawCalibration(Evaluation result) {
    Plot chart =
        new Plot("Score of the top expression (each point with its count of photos)", "Accuracy");
    chart.drawPercentAxes(0, 20);
    chart.drawLine(0, 1, 1, 0, "gray");
    for (Evaluation.Bin bin : result.calibration()) {
      chart.drawPoint(bin.confidence(), 1 - bin.accuracy(), 5, Plot.BLUE);
      chart.drawText(
          bin.confidence(), 1.04 - bin.accuracy(), TEXT_COLOR, Integer.toString(bin.count()));
    }
    return chart.toSvg();
  }

  static int sumCounts(int[] counts) {
    return Arrays.stream(counts).sum();
  }
}

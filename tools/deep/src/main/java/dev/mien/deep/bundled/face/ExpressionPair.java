package dev.mien.deep.bundled.face;

import dev.mien.Emotion;
import dev.mien.training.data.Label;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Two images of one person.
 *
 * @param resting a photo that the expression teacher classifies as neutral
 * @param expression a morph of that photo, labeled with the emotion of its donor
 */
public record ExpressionPair(AnnotatedFace resting, AnnotatedFace expression) {
  /**
   * Returns the donor's emotion as the original label, with the teacher's scores as the votes. A
   * yawn is neutral.
   */
  public Label getModelLabel() {
    if (Target.isYawn(expression)) {
      return Label.of(Emotion.NEUTRAL);
    }
    Label donorLabel = expression.label().orElseThrow();
    double[] scores = expression.getTeacherProbabilities();
    Map<String, Double> votes = new HashMap<>();
    Emotion.LABELS.forEach(name -> votes.put(name, scores[votes.size()]));
    return new Label(votes, Optional.empty(), donorLabel.original());
  }
}

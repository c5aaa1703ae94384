package dev.mien;

import dev.mien.internal.JsonObject;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shape of scores in JSON. Every key is always there. */
final class ScoresJson {
  private ScoresJson() {}

  static Map<String, @Nullable Object> write(EmotionScores scores) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("time", JsonObject.toSeconds(scores.time()));
    json.put("face", scores.face().map(Face::id).orElse(null));
    json.put("status", scores.status().name());
    json.put("top", scores.label().orElse(null));
    json.put("scores", writeScores(scores));
    json.put("box", scores.face().map(face -> writeBox(face.box())).orElse(null));
    json.put("valence", scores.valence());
    json.put("actions", writeActions(scores));
    json.put("pose", scores.face().map(face -> writePose(face.pose())).orElse(null));
    json.put("looking", scores.isLookingAtCamera());
    json.put("talking", scores.isTalking());
    json.put("gesture", scores.gesture().map(Gesture::label).orElse(null));
    json.put("arousal", scores.arousal());
    return json;
  }

  /** Ignores valence and arousal, which are derived. Earlier releases wrote no gesture. */
  static EmotionScores read(JsonObject json) {
    Duration time = json.getDuration("time");
    Status status = json.getEnum("status", Status.values());
    JsonObject byLabel = json.getObject("scores");
    List<String> labels = byLabel.getKeys();
    if (status == Status.NO_FACE) {
      return EmotionScores.noFace(time, labels);
    }
    Face face = readFace(json);
    if (status != Status.OK) {
      return EmotionScores.unread(time, face, status, labels);
    }
    double[] weights = labels.stream().mapToDouble(byLabel::getDouble).toArray();
    double[] actions =
        Arrays.stream(Action.values())
            .map(Action::label)
            .mapToDouble(json.getObject("actions")::getDouble)
            .toArray();
    EmotionScores scores =
        EmotionScores.of(time, face, labels, weights)
            .withTop(json.getString("top"))
            .withSignals(actions, json.getBoolean("looking"), json.getBoolean("talking"));
    return json.has("gesture")
        ? scores.withGesture(json.getEnum("gesture", Gesture.values()))
        : scores;
  }

  private static Face readFace(JsonObject json) {
    JsonObject box = json.getObject("box");
    JsonObject pose = json.getObject("pose");
    return new Face(
        json.getLong("face"),
        new Face.Box(box.getInt("x"), box.getInt("y"), box.getInt("width"), box.getInt("height")),
        List.of(),
        new Face.Pose(pose.getDouble("yaw"), pose.getDouble("pitch"), pose.getDouble("roll")));
  }

  private static Map<String, Double> writeScores(EmotionScores scores) {
    Map<String, Double> json = new LinkedHashMap<>();
    scores.labels().forEach(label -> json.put(label, scores.get(label)));
    return json;
  }

  private static Map<String, Double> writeActions(EmotionScores scores) {
    Map<String, Double> json = new LinkedHashMap<>();
    for (Action action : Action.values()) {
      json.put(action.label(), scores.get(action));
    }
    return json;
  }

  private static Map<String, Integer> writeBox(Face.Box box) {
    Map<String, Integer> json = new LinkedHashMap<>();
    json.put("x", box.x());
    json.put("y", box.y());
    json.put("width", box.width());
    json.put("height", box.height());
    return json;
  }

  private static Map<String, Double> writePose(Face.Pose pose) {
    Map<String, Double> json = new LinkedHashMap<>();
    json.put("yaw", pose.yaw());
    json.put("pitch", pose.pitch());
    json.put("roll", pose.roll());
    return json;
  }
}

package dev.mien.cli.rows;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.mien.cli.Messages;

/** One JSON object on each line. */
final class JsonLinesLayout<R extends Row> implements Layout<R> {
  private static final JsonSerializer<Double> DECIMAL =
      (value, type, context) -> new JsonPrimitive(Decimals.round(value));

  private final Gson gson =
      new GsonBuilder()
          .serializeNulls()
          .disableHtmlEscaping()
          .registerTypeAdapter(Double.class, DECIMAL)
          .create();

  @Override
  public String formatHeader() {
    return "";
  }

  @Override
  public String formatRow(R row) {
    // A Unicode escape is also valid in a JSON string.
    return Messages.escapeControls(gson.toJson(row.asJson())) + "\n";
  }
}

package dev.mien.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The exit status and output of one run of {@code mien} in this process. */
public record CommandResult(int status, String out, String err) {
  public static CommandResult runMien(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] args = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), args);
    return new CommandResult(status, out.toString(), err.toString());
  }

  public static CommandResult runAnalyze(String format, Object... arguments) {
    return runMien(
        Stream.concat(Stream.of("analyze", "--format", format), Arrays.stream(arguments))
            .toArray());
  }

  /** Parses the output as JSON lines. */
  public List<JsonObject> parseRows() {
    return out.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  /** Returns each row's value of {@code key} as text, without quotation marks. */
  public List<String> getColumn(String key) {
    return parseRows().stream().map(row -> row.get(key).toString().replace("\"", "")).toList();
  }
}

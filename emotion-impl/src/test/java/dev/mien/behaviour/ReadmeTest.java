package dev.mien.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
  private static final Pattern JAVA_BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

  @Test
  void javaSnippetsCompile(@TempDir Path directory) throws IOException {
    String readme = Files.readString(Path.of(System.getProperty("mien.root"), "README.md"));
    // The examples module, which depends on emotion-video, compiles the video snippets.
    List<String> snippets =
        JAVA_BLOCK
            .matcher(readme)
            .results()
            .map(block -> block.group(1))
            .filter(it -> !it.contains("Video"))
            .toList();
    Path source = directory.resolve("Snippets.java");
    Files.writeString(
        source,
        """
        import dev.mien.*;

        class Snippets {
          void run(java.awt.image.BufferedImage bufferedImage) throws Exception {
            {%s}
          }
        }
        """
            .formatted(String.join("} {", snippets)));
    var errors = new ByteArrayOutputStream();

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-cp",
                System.getProperty("java.class.path"),
                source.toString());

    assertThat(snippets).isNotEmpty();
    assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
  }
}

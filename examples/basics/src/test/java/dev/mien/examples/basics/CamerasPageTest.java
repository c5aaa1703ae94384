package dev.mien.examples.basics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imread;

import dev.mien.ImageFrame;
import dev.mien.examples.fixtures.Portraits;
import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.bytedeco.javacv.Frame;
import org.bytedeco.javacv.Java2DFrameConverter;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the snippets of docs/cameras.md and the README's on video, and runs those that need no
 * camera or display.
 */
class CamerasPageTest {
  private static final Pattern JAVA_BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

  @TempDir static Path directory;
  private static List<String> snippets;

  @BeforeAll
  static void compileSnippets() throws Exception {
    String page = Files.readString(Portraits.ROOT.resolve("docs/cameras.md"));
    String readme = Files.readString(Portraits.ROOT.resolve("README.md"));
    snippets =
        Stream.concat(
                findJavaBlocks(page), findJavaBlocks(readme).filter(it -> it.contains("Video")))
            .toList();
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
    for (int i = 0; i < snippets.size(); i++) {
      String result = snippets.get(i).contains("ImageFrame frame =") ? "frame" : "null";
      String source = generateSource(i, snippets.get(i), result);
      arguments.add(
          Files.writeString(directory.resolve("Snippet" + i + ".java"), source).toString());
    }
    var errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }

  private static String generateSource(int index, String snippet, String resultExpression) {
    return """
    import dev.mien.*;
    import dev.mien.video.*;
    import java.net.URI;
    import java.nio.ByteBuffer;
    import java.nio.file.Path;
    import java.time.Duration;

    public class Snippet%d {
      static EmotionRecognizer recognizer;
      static javafx.scene.image.Image image;
      public static org.bytedeco.javacv.Frame grabbed;
      public static org.bytedeco.opencv.opencv_core.Mat mat;

      public static ImageFrame run() throws Exception {
        %s
        return %s;
      }
    }
    """
        .formatted(index, snippet, resultExpression);
  }

  private static Stream<String> findJavaBlocks(String page) {
    return JAVA_BLOCK.matcher(page).results().map(block -> block.group(1));
  }

  @Test
  void wrapsJavaCvFrame() throws Exception {
    var image = ImageIO.read(Portraits.NEUTRAL.toFile());
    try (var converter = new Java2DFrameConverter()) {
      Frame grabbed = converter.convert(image);

      assertThat(hashRows(runSnippet("grabbed", grabbed)))
          .isEqualTo(hashRows(ImageFrame.of(image)));
    }
  }

  @Test
  void wrapsMatRegion() throws Exception {
    var image = ImageIO.read(Portraits.SMILING.toFile());
    try (Mat whole = imread(Portraits.SMILING.toString());
        Mat part = new Mat(whole, new Rect(10, 20, 301, 200))) {
      assertThat(hashRows(runSnippet("mat", part)))
          .isEqualTo(hashRows(ImageFrame.of(image.getSubimage(10, 20, 301, 200))));
    }
  }

  /** Runs the snippet that uses a variable. */
  private static ImageFrame runSnippet(String variable, Object value) throws Exception {
    String snippet =
        snippets.stream()
            .filter(each -> each.contains(" " + variable + "."))
            .findFirst()
            .orElseThrow();
    try (var loader =
        new URLClassLoader(
            new URL[] {directory.toUri().toURL()}, CamerasPageTest.class.getClassLoader())) {
      Class<?> type = loader.loadClass("Snippet" + snippets.indexOf(snippet));
      type.getField(variable).set(null, value);
      return (ImageFrame) type.getMethod("run").invoke(null);
    }
  }

  private static List<Integer> hashRows(ImageFrame frame) {
    List<Integer> hashes = new ArrayList<>();
    frame.pixels().forEachRow((row, y) -> hashes.add(Arrays.hashCode(row)));
    return hashes;
  }
}

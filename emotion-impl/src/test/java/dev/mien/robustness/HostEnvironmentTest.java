package dev.mien.robustness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import dev.mien.Wrapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_dnn;
import org.bytedeco.opencv.global.opencv_imgcodecs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In an unusual host environment, Mien either works or reports the remedy. */
class HostEnvironmentTest {
  private static final Path PHOTO = TestImages.getPath("plain.png");

  @TempDir Path directory;

  @Test
  void namesTheDependencyForAMissingNative() throws Exception {
    assertFailsWith(
        new ForkedJvm().withoutNatives(), "add the dependency dev.mien:emotion-platform");
  }

  @Test
  void listsThePlatformsOnAnUnsupportedOne() throws Exception {
    ForkedJvm jvm = new ForkedJvm().withOptions("-Dorg.bytedeco.javacpp.platform=solaris-sparc");
    assertFailsWith(jvm, "solaris-sparc", "not supported", "linux-x86_64");
  }

  @Test
  void namesTheSettingWhenNoDirectoryIsWritable() throws Exception {
    ForkedJvm jvm =
        new ForkedJvm()
            .withOptions(
                "-Duser.home=" + createUnwritablePath(),
                "-Djava.io.tmpdir=" + createUnwritablePath());
    assertFailsWith(jvm.allowingStandardError(), "-Dorg.bytedeco.javacpp.cachedir");
  }

  @Test
  void namesTheSettingWhenTheProcessIsPastJavaCppsMemoryLimit() throws Exception {
    ForkedJvm jvm =
        new ForkedJvm()
            .withOptions("-Dorg.bytedeco.javacpp.maxPhysicalBytes=1M")
            .withOptions("-Dorg.bytedeco.javacpp.maxRetries=0");
    assertFailsWith(jvm, "raise -Xmx", "-Dorg.bytedeco.javacpp.maxPhysicalBytes=0");
  }

  /** Some hosts lack a library that the codecs link to. */
  @Test
  void readsRawPixelsWithoutLoadingTheCodecs() throws Exception {
    assertThat(new ForkedJvm().run(ListLibraries.class))
        .contains("HAPPINESS", "jniopencv_dnn")
        .noneMatch(library -> library.contains("imgcodecs"));
  }

  @Test
  void namesBothVersionsOfAMixedJavaCpp() throws Exception {
    // An empty library, in a jar that is named as another release's.
    String platform = Loader.getPlatform();
    Path jar = directory.resolve("opencv-4.7.0-1.5.9-" + platform + ".jar");
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      String library = System.mapLibraryName("jniopencv_core");
      zip.putNextEntry(new ZipEntry("org/bytedeco/opencv/" + platform + "/" + library));
    }
    ForkedJvm jvm =
        new ForkedJvm().replacingNatives("opencv", jar).withOptions("-Duser.home=" + directory);

    assertFailsWith(jvm.allowingStandardError(), "mixes", "1.5.9", Loader.getVersion());
  }

  /** The libraries must be extracted again here, which is when an interrupt can break loading. */
  @Test
  void worksWithAReadOnlyHomeAndThroughInterrupts() throws Exception {
    ForkedJvm jvm =
        new ForkedJvm()
            .withOptions("-Duser.home=" + createUnwritablePath(), "-Djava.io.tmpdir=" + directory);
    assertThat(jvm.run(UnderInterrupts.class, PHOTO)).containsOnly("HAPPINESS");
  }

  @Test
  void worksInTurkish() throws Exception {
    assertWorks(new ForkedJvm().withOptions("-Duser.language=tr", "-Duser.country=TR"));
  }

  @Test
  void worksInASmallHeapWithoutAwt() throws Exception {
    assertWorks(
        new ForkedJvm().withOptions("-Xmx48m", "--limit-modules=java.base,jdk.unsupported"));
  }

  @Test
  void reportsModelStreamLargerThanHeap() throws Exception {
    assertThat(new ForkedJvm().withOptions("-Xmx32m").run(ReadEndlessModel.class))
        .containsExactly("The model is too large for the Java heap: raise -Xmx");
  }

  @Test
  void leavesGlobalJavaCppAndOpenCvStateUnchanged() throws Exception {
    List<String> expected = new ForkedJvm().run(DescribeProcess.class);

    assertThat(new ForkedJvm().run(DescribeProcess.class, PHOTO)).isNotEmpty().isEqualTo(expected);
  }

  /** Returns a path below a regular file, because permissions would not stop root. */
  private Path createUnwritablePath() throws IOException {
    return Files.createTempFile(directory, "plain", "").resolve("directory");
  }

  private static void assertWorks(ForkedJvm jvm) throws Exception {
    assertThat(jvm.run(ReadTwice.class, PHOTO)).containsExactly("HAPPINESS", "HAPPINESS");
  }

  private static void assertFailsWith(ForkedJvm jvm, String... expectedTexts) throws Exception {
    assertThat(jvm.run(ReadTwice.class, PHOTO))
        .hasSize(2)
        .allSatisfy(message -> assertThat(message).contains(expectedTexts));
  }

  /** Tries twice, as the second failure must be as clear as the first. */
  static final class ReadTwice {
    public static void main(String[] photo) throws IOException {
      for (int attempt = 0; attempt < 2; attempt++) {
        try (EmotionRecognizer recognizer =
            EmotionRecognizer.builder().wrapper(Wrapper.named("STATIC_DIFFERENTIAL")).build()) {
          ImageFrame frame = ImageFrame.read(Path.of(photo[0]));
          System.out.println(recognizer.push(frame).top().orElseThrow());
        } catch (MienException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }

  static final class ListLibraries {
    public static void main(String[] args) {
      try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
        System.out.println(
            recognizer.push(ImageFrame.of(TestImages.REFERENCE)).top().orElseThrow());
      }
      Loader.getLoadedLibraries().keySet().forEach(System.out::println);
    }
  }

  static final class ReadEndlessModel {
    public static void main(String[] args) {
      InputStream endless =
          new InputStream() {
            @Override
            public int read() {
              return 0;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
              return length;
            }
          };
      try {
        EmotionRecognizer.builder().model(endless);
      } catch (MienException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  static final class UnderInterrupts {
    public static void main(String[] photo) throws IOException {
      Thread main = Thread.currentThread();
      Thread interrupter =
          new Thread(() -> {
            while (main.isAlive()) {
              main.interrupt();
              LockSupport.parkNanos(1_000_000);
            }
          });
      interrupter.start();
      ReadTwice.main(photo);
    }
  }

  /** Runs Mien on any photos in the arguments, then loads OpenCV as an application would. */
  static final class DescribeProcess {
    public static void main(String[] photos) throws IOException {
      for (String photo : photos) {
        try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
          recognizer.analyze(ImageFrame.read(Path.of(photo)));
        }
      }
      Loader.load(opencv_dnn.class);
      Loader.load(opencv_imgcodecs.class);
      System.out.println(opencv_core.getNumThreads() + " " + Pointer.maxPhysicalBytes());
      System.out.println(new TreeMap<>(Loader.getLoadedLibraries()));
      System.out.println(new TreeMap<>(Loader.loadProperties()));
      System.getProperties().stringPropertyNames().stream()
          .filter(name -> name.startsWith("org.bytedeco"))
          .forEach(System.out::println);
    }
  }
}

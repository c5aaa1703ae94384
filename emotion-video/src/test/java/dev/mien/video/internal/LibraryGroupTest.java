package dev.mien.video.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryGroupTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /c/libjniavutil.so: libva.so.2: cannot open shared object file | needs libva.so.2, so install these packages: libva2
          /lib/libm.so.6: version `GLIBC_2.35' not found (required by /c/libavutil.so.60) | lacks GLIBC_2.35
          /c/libjniavutil.so: failed to map segment from shared object | noexec
          Symbol not found: _x Referenced from: a.dylib (built for macOS 15.0 which is newer | needs macOS 15.0
          something else | something else
          """)
  void reportsLinkerErrorOnEveryCall(String linker, String expected) {
    LibraryGroup libraries =
        new LibraryGroup(
            "libva2",
            List.of(),
            () -> {
              throw new ExceptionInInitializerError(new UnsatisfiedLinkError(linker));
            });
    for (String source : List.of("one.mp4", "two.mp4")) {
      assertThatIOException()
          .isThrownBy(() -> libraries.load(source))
          .withMessageStartingWith(source + ": cannot load FFmpeg for ")
          .withMessageContaining(expected);
    }
  }

  @Test
  void loadsOnInterruptedThread() throws IOException {
    LibraryGroup libraries =
        new LibraryGroup("", List.of(), () -> assertThat(Thread.interrupted()).isFalse());
    Thread.currentThread().interrupt();

    libraries.load("clip.mp4");

    assertThat(Thread.interrupted()).isTrue();
  }
}

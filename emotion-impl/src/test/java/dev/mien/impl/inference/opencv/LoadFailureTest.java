package dev.mien.impl.inference.opencv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.internal.LinkFailure;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadFailureTest {
  private static final String OUTER_MESSAGE = "no jniopencv_core in java.library.path: /usr/lib";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          /c/a.so: /lib/libc.so.6: version `GLIBC_2.34' not found (required by /c/a.so) | lacks GLIBC_2.34
          /c/a.so: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.30' not found            | emotion-compat
          /c/a.so: /c/a.so: failed to map segment from shared object                    | noexec
          /c/a.so: libstdc++.so.6: cannot open shared object file: No such file         | library libstdc++.so.6,
          /c/a.so: Error loading shared library ld-linux-x86-64.so.2: No such file      | library ld-linux-x86-64.so.2,
          dlopen(/c/a.dylib, 1): Library not loaded: /opt/libavif.16.dylib Referenced   | library /opt/libavif.16.dylib,
          Symbol not found: _x Referenced from: a.dylib (built for macOS 15.0 which is  | macOS 15.0
          Something that nobody foresaw                                                 | nobody foresaw
          """)
  void reportsRootCause(String linkerMessage, String expectedText) {
    assertThat(
            LoadFailure.explainLinkFailure(
                new LinkFailure(List.of(OUTER_MESSAGE, linkerMessage)), Long.MAX_VALUE))
        .contains(expectedText)
        .doesNotContain("full");
  }

  @Test
  void reportsFullDiskInsteadOfMissingLibrary() {
    String linkerMessage = "/c/a.so: libopenblas_nolapack.so.0: cannot open shared object file";

    assertThat(
            LoadFailure.explainLinkFailure(
                new LinkFailure(List.of(OUTER_MESSAGE, linkerMessage)), 8 << 20))
        .contains("too full", "cachedir");
  }
}

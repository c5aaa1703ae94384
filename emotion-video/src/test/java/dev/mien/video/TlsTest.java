package dev.mien.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mien.video.MockServer.Client;
import dev.mien.video.MockServer.Script;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TlsTest {
  private static final String PASSWORD = "for-tests";

  @TempDir static Path directory;

  @BeforeAll
  static void createCertificates() throws Exception {
    createKeyStore("trusted", "dns:localhost");
    createKeyStore("misnamed", "dns:camera.invalid");
    createKeyStore("unknown", "dns:localhost");
    KeyStore trust = KeyStore.getInstance("JKS");
    trust.load(null, null);
    for (String name : List.of("trusted", "misnamed")) {
      trust.setCertificateEntry(name, loadKeyStore(name).getCertificate("mykey"));
    }
    try (OutputStream out = Files.newOutputStream(directory.resolve("trust"))) {
      trust.store(out, PASSWORD.toCharArray());
    }
    System.setProperty("javax.net.ssl.trustStore", directory.resolve("trust").toString());
  }

  @AfterAll
  static void clearTrustStoreProperty() {
    System.clearProperty("javax.net.ssl.trustStore");
  }

  @ParameterizedTest
  @ValueSource(strings = {"https", "rtsps"})
  void readsFromTrustedServer(String scheme) throws Exception {
    try (MockServer server = startCamera(scheme, "trusted");
        Video video =
            Video.builder()
                .timeout(Duration.ofSeconds(30))
                .connect(server.getLocalhostUri(scheme))) {
      assertThat(video.iterator().next().height()).isEqualTo(32);
    }
  }

  @ParameterizedTest
  @CsvSource({"https, unknown", "https, misnamed", "rtsps, unknown", "rtsps, misnamed"})
  void rejectsUntrustedOrMismatchedCertificate(String scheme, String certificate) throws Exception {
    try (MockServer server = startCamera(scheme, certificate)) {
      assertThatIOException()
          .isThrownBy(() -> Video.connect(server.getLocalhostUri(scheme)).close())
          .withMessageContaining("certificate");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"https", "rtsps"})
  void rejectsIpAddressAsHost(String scheme) throws Exception {
    try (MockServer server = startCamera(scheme, "misnamed")) {
      assertThatIllegalArgumentException().isThrownBy(() -> Video.connect(server.getUri(scheme)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"https", "rtsps"})
  void ignoresProxyInEnvironment(String scheme) throws Exception {
    try (MockServer proxy = new MockServer(MockCameras.DISCONNECT);
        MockServer server = startCamera(scheme, "trusted")) {
      String trustStore = "-Djavax.net.ssl.trustStore=" + directory.resolve("trust");
      ProcessBuilder process =
          ChildJvm.createProcess(
              ReadFrame.class, trustStore, server.getLocalhostUri(scheme).toString());
      process.environment().keySet().removeIf("no_proxy"::equalsIgnoreCase);
      process.environment().put("http_proxy", proxy.getOrigin("http"));

      assertThat(ChildJvm.run(process)).contains("height 32").doesNotContain("no_proxy");
      assertThat(proxy.getConnectionCount()).isZero();
    }
  }

  static final class ReadFrame {
    static void main(String[] arguments) throws Exception {
      URI address = URI.create(arguments[0]);
      try (Video video = Video.builder().timeout(Duration.ofSeconds(30)).connect(address)) {
        System.out.println("height " + video.iterator().next().height());
      }
      if (!OS.WINDOWS.isCurrentOs()) {
        // Unlike System.getenv, a child process shows the current native environment.
        new ProcessBuilder("sh", "-c", "echo ${no_proxy+no_proxy is set}")
            .inheritIO()
            .start()
            .waitFor();
      }
    }
  }

  private static MockServer startCamera(String scheme, String certificate) throws Exception {
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(loadKeyStore(certificate), PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    Script script =
        scheme.equals("rtsps")
            ? MockCameras.streamRtsp(Client::stall)
            : MockCameras.streamMjpeg(5, Client::stall);
    return new MockServer(tls.getServerSocketFactory(), script);
  }

  private static KeyStore loadKeyStore(String name) throws Exception {
    return KeyStore.getInstance(directory.resolve(name).toFile(), PASSWORD.toCharArray());
  }

  private static void createKeyStore(String name, String host) throws Exception {
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    Process process =
        new ProcessBuilder(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-keystore",
                name,
                "-storepass",
                PASSWORD,
                "-dname",
                "CN=" + name,
                "-ext",
                "san=" + host)
            .directory(directory.toFile())
            .start();
    assertThat(process.waitFor()).isZero();
  }
}

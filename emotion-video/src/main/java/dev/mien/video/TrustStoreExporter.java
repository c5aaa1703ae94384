package dev.mien.video;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.Base64;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/**
 * Exports Java's trust store for FFmpeg, which has none and reads certificates only from a file.
 */
final class TrustStoreExporter {
  private static @Nullable Path pemFile;

  private TrustStoreExporter() {}

  static synchronized Path getPemFile() throws IOException {
    if (pemFile == null || !Files.exists(pemFile)) {
      String certificates = encodeTrustStore();
      pemFile = Files.writeString(Files.createTempFile("mien-trusted", ".pem"), certificates);
      pemFile.toFile().deleteOnExit();
    }
    return pemFile;
  }

  private static String encodeTrustStore() throws IOException {
    try {
      var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      factory.init((KeyStore) null);
      var trustManager = (X509TrustManager) factory.getTrustManagers()[0];
      Base64.Encoder base64 = Base64.getMimeEncoder(64, new byte[] {'\n'});
      StringBuilder pem = new StringBuilder();
      for (X509Certificate certificate : trustManager.getAcceptedIssuers()) {
        pem.append("-----BEGIN CERTIFICATE-----\n")
            .append(base64.encodeToString(certificate.getEncoded()))
            .append("\n-----END CERTIFICATE-----\n");
      }
      return pem.toString();
    } catch (GeneralSecurityException e) {
      throw new IOException("Cannot read Java's trust store", e);
    }
  }
}

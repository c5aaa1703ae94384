package dev.mien.spring;

import static dev.mien.spring.TestServer.parseJson;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.spring.TestServer.Client;
import dev.mien.stream.StreamRegistry;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;

/** Spring Boot's default security: a login for every path, and CSRF protection. */
@Timeout(120)
class SpringSecurityTest {
  @EnableAutoConfiguration
  static class Application {}

  @Test
  void enforcesLoginCsrfTokenAndRateUntilLogout() throws Exception {
    try (var server =
        TestServer.start(
            Application.class,
            "--spring.security.user.password=secret",
            "--server.servlet.context-path=/app",
            "--mien.upload.enabled=true",
            "--mien.upload.max-frame-rate=2",
            "--mien.upload.path=/api/camera")) {
      StreamRegistry registry = server.context().getBean(StreamRegistry.class);
      Client user = server.createClient();
      assertThat(user.send("GET", "/app/api/camera/config").statusCode()).isEqualTo(401);

      JsonNode csrf =
          parseJson(user.send(addCredentials(user.createRequest("GET", "/app/api/camera/config"))))
              .get("csrf");
      HttpRequest.Builder open =
          addCredentials(user.createRequest("PUT", "/app/api/camera/session"));
      assertThat(user.send(open).statusCode()).isIn(401, 403);
      assertThat(registry.sessionCount()).isZero();
      assertThat(user.send(addToken(open, csrf)).statusCode()).isEqualTo(204);

      HttpRequest.Builder upload =
          addCredentials(user.createUpload("/app/api/camera/frames", TestServer.readPortrait()));
      assertThat(user.send(upload).statusCode()).isIn(401, 403);
      HttpResponse<String> response = user.send(addToken(upload, csrf));
      assertThat(parseJson(response).at("/0/status").asString()).isEqualTo("OK");

      do {
        response = user.send(open);
      } while (response.statusCode() == 204);
      assertThat(response.statusCode()).isEqualTo(429);
      assertThat(parseJson(response).get("reason").asString()).isEqualTo("max-frame-rate");

      user.send(addToken(user.createRequest("POST", "/app/logout"), csrf));
      assertThat(registry.sessionCount()).isZero();
    }
  }

  private static HttpRequest.Builder addCredentials(HttpRequest.Builder request) {
    return request.header(
        "Authorization", "Basic " + HttpHeaders.encodeBasicAuth("user", "secret", UTF_8));
  }

  private static HttpRequest.Builder addToken(HttpRequest.Builder request, JsonNode csrf) {
    return request.header(csrf.get("headerName").asString(), csrf.get("token").asString());
  }
}

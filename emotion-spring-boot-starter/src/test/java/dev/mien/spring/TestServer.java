package dev.mien.spring;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An application on a free port of the loopback address. */
record TestServer(ConfigurableApplicationContext context) implements AutoCloseable {
  static TestServer start(Class<?> application, String... arguments) {
    return new TestServer(SpringApplication.run(application, arguments));
  }

  /** Returns a neutral face of 512x600 pixels. */
  static byte[] readPortrait() throws IOException {
    return Files.readAllBytes(
        Path.of(System.getProperty("mien.root"), "portraits/grace_hopper.jpg"));
  }

  static JsonNode parseJson(HttpResponse<String> response) {
    return JsonMapper.shared().readTree(response.body());
  }

  int getPort() {
    return context.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
  }

  Client createClient() {
    var cookies = new CookieManager();
    return new Client(
        URI.create("http://127.0.0.1:" + getPort()),
        cookies,
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .cookieHandler(cookies)
            .build());
  }

  @Override
  public void close() {
    context.close();
  }

  /** A user with their own cookies. */
  record Client(URI root, CookieManager cookies, HttpClient http) {
    HttpRequest.Builder createRequest(String method, String path) {
      return HttpRequest.newBuilder(root.resolve(path)).method(method, BodyPublishers.noBody());
    }

    HttpRequest.Builder createUpload(String path, byte[] body) {
      return createRequest("POST", path)
          .header("Content-Type", "image/jpeg")
          .POST(BodyPublishers.ofByteArray(body));
    }

    HttpResponse<String> send(String method, String path) throws Exception {
      return send(createRequest(method, path));
    }

    HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
      return http.send(request.build(), BodyHandlers.ofString());
    }

    HttpResponse<String> postFrame(byte[] body) throws Exception {
      return send(createUpload("/mien/frames", body));
    }

    String getSessionId() {
      return cookies.getCookieStore().getCookies().getFirst().getValue();
    }
  }
}

package dev.mien.examples.chatbot;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import javax.imageio.ImageIO;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One visitor of a server on loopback, with their own session cookie and CSRF token. */
final class ChatClient {
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  private final URI root;
  private final String cookie;
  private final JsonNode csrf;

  ChatClient(int port) throws Exception {
    root = URI.create("http://127.0.0.1:" + port);
    HttpResponse<String> config =
        HTTP.send(
            HttpRequest.newBuilder(root.resolve("/mien/config")).build(), BodyHandlers.ofString());
    cookie = config.headers().firstValue("Set-Cookie").orElseThrow().replaceFirst(";.*", "");
    csrf = parseJson(config).get("csrf");
  }

  HttpResponse<String> openSession() throws Exception {
    return sendRequest("PUT", "/mien/session", "text/plain", BodyPublishers.noBody());
  }

  HttpResponse<String> postFrame(byte[] jpeg) throws Exception {
    return sendRequest("POST", "/mien/frames", "image/jpeg", BodyPublishers.ofByteArray(jpeg));
  }

  HttpResponse<String> postMessage(String message) throws Exception {
    return sendRequest("POST", "/messages", "text/plain", BodyPublishers.ofString(message));
  }

  JsonNode fetchReply(String message) throws Exception {
    HttpResponse<String> response = postMessage(message);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return parseJson(response);
  }

  static JsonNode parseJson(HttpResponse<String> response) {
    return JsonMapper.shared().readTree(response.body());
  }

  static byte[] encodeJpeg(BufferedImage image) throws IOException {
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "jpeg", bytes);
    return bytes.toByteArray();
  }

  private HttpResponse<String> sendRequest(
      String method, String path, String contentType, BodyPublisher body) throws Exception {
    return HTTP.send(
        HttpRequest.newBuilder(root.resolve(path))
            .method(method, body)
            .header("Content-Type", contentType)
            .header("Cookie", cookie)
            .header(csrf.get("headerName").asString(), csrf.get("token").asString())
            .build(),
        BodyHandlers.ofString());
  }
}

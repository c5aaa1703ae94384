package dev.mien.examples.chatbot;

import static dev.mien.examples.fixtures.Portraits.SMILING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.mien.examples.fixtures.Portraits;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;

@Timeout(120)
class ChatbotTest {
  private static final List<ChatRequest> modelRequests = new CopyOnWriteArrayList<>();
  private static ConfigurableApplicationContext context;
  private static int port;

  @BeforeAll
  static void startServer() {
    ChatModel recordingModel =
        new ChatModel() {
          @Override
          public ChatResponse doChat(ChatRequest request) {
            modelRequests.add(request);
            return new StubChatModel().doChat(request);
          }
        };
    context =
        new SpringApplicationBuilder(Chatbot.class)
            .initializers(
                initial -> initial.getBeanFactory().registerSingleton("model", recordingModel))
            .run("--server.port=0");
    port = context.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
  }

  @AfterAll
  static void stopServer() {
    context.close();
  }

  @Test
  void toolDescribesOnlyTheSendersFace() throws Exception {
    var smiling = new ChatClient(port);
    var withoutCamera = new ChatClient(port);
    byte[] frame = ChatClient.encodeJpeg(Portraits.renderFrame(ImageIO.read(SMILING.toFile()), 0));
    smiling.fetchReply("Hello");
    smiling.openSession();
    for (int i = 0; i < 3; i++) {
      assertThat(smiling.postFrame(frame).statusCode()).isEqualTo(200);
    }

    JsonNode reply = smiling.fetchReply("Grüß dich");
    assertThat(reply.at("/toolResults/0").asString()).matches("The user (smiled|is smiling).*");
    assertThat(reply.get("text").asString()).contains("Grüß dich", "smile");

    reply = withoutCamera.fetchReply("Hello");
    assertThat(reply.at("/toolResults/0").asString()).startsWith("No face is in view");
    assertThat(reply.get("text").asString()).contains("cannot see you");
    assertThat(modelRequests.getLast().messages().toString()).doesNotContain("Grüß dich");
  }

  @Test
  void offersTheModelOneToolWithoutParameters() throws Exception {
    new ChatClient(port).fetchReply("Hello");

    assertThat(modelRequests.getLast().toolSpecifications())
        .singleElement()
        .satisfies(tool -> {
          assertThat(tool.name()).isEqualTo("describeFace");
          assertThat(tool.parameters()).isNull();
        });
  }

  @Test
  void doesNotExpandTemplateVariablesInMessage() throws Exception {
    String message = "{{it}} {{current_date}} {{unknown}}";

    assertThat(new ChatClient(port).fetchReply(message).get("text").asString()).contains(message);
  }

  @Test
  void rejectsBlankAndOversizedMessages() throws Exception {
    var client = new ChatClient(port);
    assertThat(client.postMessage(" ").statusCode()).isEqualTo(400);

    HttpResponse<String> response = client.postMessage("x".repeat(2001));
    assertThat(response.statusCode()).isEqualTo(413);
    assertThat(response.body()).contains("2000 bytes");
  }
}

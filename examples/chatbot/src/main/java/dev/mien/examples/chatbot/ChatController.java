package dev.mien.examples.chatbot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.langchain4j.service.Result;
import dev.langchain4j.service.tool.ToolExecution;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Answers the chat page's messages. */
@RestController
class ChatController {
  private static final int MAX_MESSAGE_BYTES = 2_000;

  record Reply(String text, List<String> toolResults) {}

  private final Conversation conversation;

  ChatController(Conversation conversation) {
    this.conversation = conversation;
  }

  @PostMapping("/messages")
  Reply postMessage(InputStream body) throws IOException {
    byte[] bytes = body.readNBytes(MAX_MESSAGE_BYTES + 1);
    if (bytes.length > MAX_MESSAGE_BYTES) {
      throw new ResponseStatusException(
          HttpStatus.CONTENT_TOO_LARGE,
          "The message exceeds the limit of " + MAX_MESSAGE_BYTES + " bytes");
    }
    String message = new String(bytes, UTF_8).strip();
    if (message.isEmpty()) {
      throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "The message is blank");
    }
    Result<String> result = conversation.sendMessage(message);
    return new Reply(
        result.content(), result.toolExecutions().stream().map(ToolExecution::result).toList());
  }
}

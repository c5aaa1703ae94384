package dev.mien.examples.chatbot;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.util.UUID;

/** An offline model: it calls its first tool, and selects a fixed reply by the result. */
final class StubChatModel implements ChatModel {
  @Override
  public ChatResponse doChat(ChatRequest request) {
    AiMessage response;
    if (request.messages().getLast() instanceof ToolExecutionResultMessage result) {
      String message = UserMessage.findLast(request.messages()).orElseThrow().singleText();
      response = AiMessage.from("You wrote “" + message + "”. " + selectReply(result.text()));
    } else {
      response =
          AiMessage.from(
              ToolExecutionRequest.builder()
                  .id(UUID.randomUUID().toString())
                  .name(request.toolSpecifications().getFirst().name())
                  .arguments("{}")
                  .build());
    }
    return ChatResponse.builder().aiMessage(response).build();
  }

  private static String selectReply(String description) {
    if (!description.startsWith("The user")) {
      return "I cannot see you, so I will go by your words.";
    } else if (description.contains("shook") || description.contains("frown")) {
      return "Shall we try another way?";
    } else if (description.contains("smil")) {
      return "That came with a smile. Shall we carry on?";
    } else if (description.contains("nodded")) {
      return "I saw you nod. Shall we carry on?";
    }
    return "Tell me more.";
  }
}

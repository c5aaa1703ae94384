package dev.mien.examples.chatbot;

import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.Result;
import dev.langchain4j.service.UserMessage;
import dev.langchain4j.service.tool.ToolArgumentsErrorHandler;
import dev.langchain4j.service.tool.ToolExecutionErrorHandler;
import dev.mien.spring.UserFace;
import java.time.Instant;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import org.springframework.web.context.annotation.SessionScope;

/** One user's messages. Define a {@link ChatModel} bean to replace the stub model. */
@Component
@SessionScope
class Conversation {
  private static final int MAX_MESSAGE_COUNT = 20;

  interface Assistant {
    /** LangChain4j would expand a {@code String} as a template. */
    Result<String> chat(@UserMessage TextContent message);
  }

  private final ChatModel model;
  private final UserFace userFace;
  private final ChatMemory memory = MessageWindowChatMemory.withMaxMessages(MAX_MESSAGE_COUNT);
  private Instant previousMessageTime = Instant.EPOCH;

  Conversation(ObjectProvider<ChatModel> models, UserFace userFace) {
    this.model = models.getIfAvailable(StubChatModel::new);
    this.userFace = userFace;
  }

  synchronized Result<String> sendMessage(String message) {
    var tool = new FaceTool(userFace, previousMessageTime);
    previousMessageTime = Instant.now();
    return AiServices.builder(Assistant.class)
        .chatModel(model)
        .chatMemory(memory)
        .tools(tool)
        .toolArgumentsErrorHandler(ToolArgumentsErrorHandler.sendExceptionMessageToLlm())
        .toolExecutionErrorHandler(ToolExecutionErrorHandler.failInvocationUnlessVisibleToLlm())
        .build()
        .chat(TextContent.from(message));
  }
}

package dev.mien.examples.chatbot;

import dev.langchain4j.agent.tool.Tool;
import dev.mien.spring.UserFace;
import java.time.Instant;

/** The model's tool. It has no parameter, so the model cannot ask about another user. */
record FaceTool(UserFace userFace, Instant previousMessageTime) {
  @Tool("Describes the user's face since their previous message. It may not be how they feel.")
  String describeFace() {
    return userFace.describeSince(previousMessageTime);
  }
}

/** A Spring Boot chat whose language model has a tool that describes the user's face. */
@NullMarked
package dev.mien.examples.chatbot;

import org.jspecify.annotations.NullMarked;

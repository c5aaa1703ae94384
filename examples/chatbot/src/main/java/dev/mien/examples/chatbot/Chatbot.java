package dev.mien.examples.chatbot;

import java.util.List;
import org.springframework.boot.DefaultApplicationArguments;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;

/** Starts the server. {@link FaceTool} holds all of the Java code that uses Mien. */
@SpringBootApplication(exclude = UserDetailsServiceAutoConfiguration.class)
public class Chatbot {
  /** Takes an optional port, then an optional host, and any {@code --property=value}. */
  static void main(String[] args) {
    List<String> positional = new DefaultApplicationArguments(args).getNonOptionArgs();
    if (!positional.isEmpty()) {
      System.setProperty("server.port", positional.getFirst());
    }
    if (positional.size() > 1) {
      System.setProperty("server.address", positional.get(1));
    }
    Environment environment = SpringApplication.run(Chatbot.class, args).getEnvironment();
    System.out.println(
        environment.resolvePlaceholders("Open http://${server.address}:${local.server.port}/"));
  }

  /** Requires no login, and keeps the default CSRF protection. */
  @Bean
  SecurityFilterChain securityFilterChain(HttpSecurity http) {
    return http.headers(headers ->
            headers.contentSecurityPolicy(policy -> policy.policyDirectives("default-src 'self'")))
        .build();
  }
}
